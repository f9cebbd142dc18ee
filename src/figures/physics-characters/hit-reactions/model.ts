import { worldPose } from '~/core/animation/pose';
import { ragdollPose } from '~/core/control/ragdoll';
import { distance, scale, subtract, type Vec3 } from '~/core/math/vector';
import { GRAVITY } from '~/core/physics/free-flight';
import { ball3d, type Body3d } from '~/core/rigid3d/body';
import { stepWorld3d } from '~/core/rigid3d/world';
import { number, orbit, toggle, vector } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { drawnToys, FIRST_TOY, isSound, toysOf } from '~/model/simulation/playroom';
import { defineSimulation } from '~/model/simulation/simulation';
import { STEP_SECONDS } from '~/model/simulation/softBody';
import { DOLL } from '../doll';
import { dollRoom, PART_COUNT } from '../dollRoom';
import { targetAt, track } from './tracking';

const THROWER: Vec3 = [2.6, 1.3, 2.4];
/** Seconds in the air, and steps between throws. */
const [FLIGHT, EVERY] = [0.45, 110];
const BALLS = 2;

/** A medicine ball of 8 kg. */
function thrownAt([x, y]: readonly number[]): Body3d {
  const [vx, vy, vz] = scale(subtract<Vec3>([x, y, 0], THROWER), 1 / FLIGHT);
  return ball3d(THROWER, 0.12, { velocity: [vx, vy + (GRAVITY * FLIGHT) / 2, vz], density: 1105 });
}

export default defineSimulation({
  title: 'Tracking a clip, under fire',
  summary:
    'Aim balls at a character whose motors follow a generated wave, and change its strength.',
  fields: {
    strength: number({ label: 'Strength', unit: '%', min: 0, max: 100, step: 1, default: 20 }),
    help: toggle({ label: 'Hold the hips', default: true }),
    throwing: toggle({ label: 'Throw balls', default: true }),
    aim: vector({
      label: 'Aim',
      default: [0.05, 1.38],
      min: [-0.7, 0.2],
      max: [0.7, 1.9],
      step: 0.01,
      stride: 0.05,
    }),
    view: orbit(-8, 8),
  },
  inputs: ['strength', 'help', 'throwing', 'aim'],
  opensAt: 84,
  init: () => ({ ...dollRoom(targetAt(0).pose), clock: 0 }),
  step(room, { strength, help, throwing, aim }) {
    const { bodies } = room.world;
    room.clock++;
    if (throwing && room.clock % EVERY === 50) {
      const slot = FIRST_TOY + PART_COUNT + (Math.floor(room.clock / EVERY) % BALLS);
      bodies[Math.min(slot, bodies.length)] = thrownAt(aim);
    }
    track(room, targetAt(room.clock), strength / 100, help);
    for (const body of bodies) body.still = 0;
    stepWorld3d(room.world, STEP_SECONDS);
  },
  isStable: isSound,
  observe(room) {
    const pose = ragdollPose(DOLL, toysOf(room));
    const clip = targetAt(room.clock).pose;
    const [real, wanted] = [pose, clip].map((local) => worldPose(DOLL.skeleton.parents, local));
    const error =
      real.reduce((sum, { position }, i) => sum + distance(position, wanted[i].position), 0) /
      real.length;
    return {
      pose,
      clip,
      error,
      balls: drawnToys(room).slice(PART_COUNT),
      sentence: `Its joints are ${fixed(100 * error, 0)} cm from the clip’s, on average.`,
    };
  },
});
