import { armAngles, mannequinPose } from '~/cast/mannequin/skeleton';
import { localRotation, ragdollPose } from '~/core/control/ragdoll';
import { box3d, type Body3d } from '~/core/rigid3d/body';
import { number, orbit, toggle, vector } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { drawnToys, isAsleep, isSound, toysOf } from '~/model/simulation/playroom';
import { defineSimulation } from '~/model/simulation/simulation';
import { heldField } from '~/model/simulation/softBody';
import { DOLL } from '../doll';
import { dollRoom, PART_COUNT, stepDoll } from '../dollRoom';

const [STEPS, RISE, RUN] = [8, 0.2, 0.28];
const TOP = -1.4;

/** Each step is a slab, which reaches back under those above it. */
export const stair = (): Body3d[] =>
  Array.from({ length: STEPS }, (_, i) => {
    const depth = 0.8 + RUN * (STEPS - 1 - i);
    return box3d([TOP - 0.8 + depth / 2, RISE * (i + 0.5), 0], [depth, RISE, 1.7], {
      density: Infinity,
      friction: 0.2,
    });
  });

const STANDING = mannequinPose(
  {
    Hips: [8, 105, 0],
    LeftHip: [-38, 0, 4],
    LeftKnee: [30, 0, 0],
    RightHip: [-8, 0, -3],
    ...armAngles('Left', -25, 35, 30),
    ...armAngles('Right', 50, 40, 45),
  },
  [TOP - 0.15, 0.985 + STEPS * RISE, 0],
);

export default defineSimulation({
  title: 'A ragdoll on the stairs',
  summary: 'Push the mannequin down the stairs, and drag it back up by a foot.',
  fields: {
    push: number({ label: 'Push', unit: 'm/s', min: 0.5, max: 3, step: 0.1, default: 1.2 }),
    limits: toggle({ label: 'Joint limits', default: true }),
    boxes: toggle({ label: 'Show the bodies', default: false }),
    held: heldField(PART_COUNT),
    hand: vector({
      label: 'Hand',
      default: [0, 1, 0],
      min: [-2.2, 0.1, -1.5],
      max: [2.6, 3.4, 1.5],
      step: 0.01,
      stride: 0.1,
    }),
    view: orbit(24, 14),
  },
  inputs: ['held', 'hand'],
  setup: ['push', 'limits'],
  opensAt: 14,
  uses: { localRotation },
  init({ push, limits }) {
    const room = dollRoom(STANDING, { limits, props: stair() });
    // It trips: the higher the part, the faster it goes.
    for (const body of toysOf(room).slice(0, PART_COUNT)) {
      body.velocity[0] = (push * (body.position[1] - STEPS * RISE)) / 1.3;
      body.spin[2] = -push / 1.3;
    }
    return room;
  },
  step: (room, inputs) => stepDoll(room, inputs, 1100),
  isStable: isSound,
  isAtRest: isAsleep,
  observe(room, _, uses) {
    const toys = drawnToys(room);
    return {
      pose: ragdollPose(DOLL, toysOf(room), uses.localRotation),
      parts: toys.slice(0, PART_COUNT),

      sentence: `The ragdoll’s hips are ${fixed(toys[0].at[1], 1)} m above the floor.`,
    };
  },
});
