import { add, scale, type Vec3 } from '~/core/math/vector';
import { ball3d, box3d, type Body3d } from '~/core/rigid3d/body';
import { joint3d, type JointOptions } from '~/core/rigid3d/joints';
import { rotateByQuaternion } from '~/core/rotation/quaternion';
import { degrees, radians } from '~/core/math/scalar';
import { choice, number, orbit, vector } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { defineSimulation } from '~/model/simulation/simulation';
import { heldField } from '~/model/simulation/softBody';
import {
  ANCHOR,
  drawnToys,
  FIRST_TOY,
  isAsleep,
  isSound,
  playroom,
  stepPlayroom,
  toysOf,
} from '~/model/simulation/playroom';

export const CEILING: Vec3 = [0, 2.75, 0];
/** How far below its joint a bar hangs, and a weight. */
const [BAR_DROP, WEIGHT_DROP] = [0.45, 0.6];
const [LONG, SHORT] = [1, 0.5];
const DOWN: Vec3 = [0, -1, 0];

const JOINTS: Record<string, JointOptions> = {
  ball: {},
  hinge: { hinge: [0, 0, 1] },
  limited: { limit: { middle: DOWN, bone: DOWN, swing: radians(20) } },
};

/** A thin bar rolls too easily for the solver to hang weights from, so it is as hard to roll as to turn. */
function bar(centre: Vec3, half: number): Body3d {
  const body = box3d(centre, [2 * half, 0.07, 0.07], { density: 800 });
  const [, least] = body.inverseMoments;
  return { ...body, inverseMoments: [least, least, least] };
}

const hook = (label: string, reach: number, opening: number): ReturnType<typeof number> =>
  number({ label, unit: 'm', min: -reach, max: reach, step: 0.01, default: opening });

export default defineSimulation({
  title: 'A mobile',
  summary: 'Choose where each bar hangs and by what joint, and set it swinging.',
  fields: {
    upper: hook('Upper hook', 0.6, 0.2),
    lower: hook('Lower hook', 0.35, 0),
    joint: choice({
      label: 'Joints',
      options: { ball: 'Ball', hinge: 'Hinge', limited: 'Limited' },
      default: 'ball',
    }),
    held: heldField(5),
    hand: vector({
      label: 'Hand',
      default: [0, 1, 0],
      min: [-2, 0.3, -1.5],
      max: [2, 2.7, 1.5],
      step: 0.01,
      stride: 0.1,
    }),
    view: orbit(14, 10),
  },
  inputs: ['held', 'hand'],
  setup: ['upper', 'lower', 'joint'],
  made: ['upper', 'lower'],
  opensAt: 20,
  init({ upper, lower, joint }) {
    const long = add(CEILING, [-upper, -BAR_DROP, 0]);
    const short = add(long, [LONG - lower, -BAR_DROP, 0]);
    const ends = [
      add(long, [-LONG, 0, 0]),
      add(long, [LONG, 0, 0]),
      add(short, [-SHORT, 0, 0]),
      add(short, [SHORT, 0, 0]),
    ];
    const under = (end: number): Vec3 => add(ends[end], scale(DOWN, WEIGHT_DROP));
    const toys = [
      bar(long, LONG),
      bar(short, SHORT),
      ball3d(under(0), 0.24, { density: 130, velocity: [0, 0, 1.6] }),
      box3d(under(2), [0.28, 0.28, 0.28], { density: 220 }),
      ball3d(under(3), 0.16, { density: 220, velocity: [0.6, 0, -1.2] }),
    ];
    // Each toy hangs from a point of its parent.
    const hung: [number, Vec3][] = [
      [ANCHOR, CEILING],
      [FIRST_TOY, ends[1]],
      [FIRST_TOY, ends[0]],
      [FIRST_TOY + 1, ends[2]],
      [FIRST_TOY + 1, ends[3]],
    ];
    const room = playroom(toys, (bodies) =>
      hung.map(([parent, at], i) => joint3d(bodies, parent, FIRST_TOY + i, at, JOINTS[joint])),
    );
    return { ...room, world: { ...room.world, iterations: 4 } };
  },
  step(room, inputs) {
    for (const { velocity, spin } of toysOf(room))
      for (let k = 0; k < 3; k++) {
        velocity[k] *= 0.992;
        spin[k] *= 0.992;
      }
    stepPlayroom(room, inputs, 5);
  },
  isStable: isSound,
  isAtRest: isAsleep,
  observe(room) {
    const toys = drawnToys(room);
    const hooks = toys.map(({ at, orientation }, i) => {
      const [x, y, z] = room.world.joints[i].anchors[1];
      return [
        rotateByQuaternion(orientation, [x, y, z]),
        rotateByQuaternion(orientation, [x, 0, z]),
      ].map((arm) => add(at, arm));
    });
    const tilt = degrees(
      Math.asin(Math.min(1, Math.abs(rotateByQuaternion(toys[0].orientation, [1, 0, 0])[1]))),
    );
    return { toys, hooks, tilt, sentence: `The upper bar is ${fixed(tilt, 0)}° from level.` };
  },
});
