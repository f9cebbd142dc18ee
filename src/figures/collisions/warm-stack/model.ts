import type { Vec3 } from '~/core/math/vector';
import { GRAVITY } from '~/core/physics/free-flight';
import { box3d } from '~/core/rigid3d/body';
import { SUBSTEP_RATE } from '~/core/rigid3d/world';
import { number, orbit, toggle, vector } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { defineSimulation } from '~/model/simulation/simulation';
import { heldField } from '~/model/simulation/softBody';
import {
  drawnToys,
  FIRST_TOY,
  isAsleep,
  isSound,
  playroom,
  stepPlayroom,
} from '~/model/simulation/playroom';

export const TALL = 10;
const SIDE = 0.4;
/** How far each box is from square, in metres and in half radians. */
const CROOKED = [0, 2, -1, 1, -2, 1, 2, -1, 0, -2];

export default defineSimulation({
  title: 'Warm starts and sleeping',
  summary: 'A stack of ten needs the last step’s impulses. Once it is still, it needs nothing.',
  fields: {
    warm: toggle({ label: 'Warm start', default: true }),
    iterations: number({ label: 'Iterations', min: 1, max: 6, step: 1, whole: true, default: 2 }),
    held: heldField(TALL + 3),
    hand: vector({
      label: 'Hand',
      default: [0, 1, 0],
      min: [-2.6, 0.2, -1.5],
      max: [2.6, 4.3, 1.5],
      step: 0.01,
      stride: 0.1,
    }),
    view: orbit(20, 12),
  },
  inputs: ['held', 'hand'],
  setup: ['warm', 'iterations'],
  opensAt: 12,
  init({ warm, iterations }) {
    const cube = (x: number, level: number, n: number): ReturnType<typeof box3d> =>
      box3d([x + 0.008 * CROOKED[n], SIDE * (level + 0.5), 0], [SIDE, SIDE, SIDE], {
        orientation: [0, 0.07 * CROOKED[(n + 3) % TALL], 0, 1],
      });
    const room = playroom([
      ...CROOKED.map((_, n) => cube(-0.6, n, n)),
      ...[0, 1, 2].map((n) => cube(1, n, n)),
    ]);
    return { ...room, world: { ...room.world, warmStart: warm, iterations } };
  },
  step: (room, inputs) => stepPlayroom(room, inputs),
  isStable: isSound,
  isAtRest: isAsleep,
  observe(room) {
    const toys = drawnToys(room);
    const points = room.world.manifolds
      .flatMap((manifold) => manifold.points)
      .filter(({ impulse }) => impulse > 0);
    const overlap = 1000 * Math.max(0, ...points.map(({ gap }) => -gap));
    const awake = toys.filter(({ asleep }) => !asleep).length;
    /** In boxes' weights. An impulse is that of one substep. */
    const loads = Array.from({ length: TALL }, (_, n) =>
      room.world.manifolds
        .filter(({ a, b }) => b === FIRST_TOY + n && a === (n ? b - 1 : 0))
        .flatMap((manifold) => manifold.points)
        .reduce(
          (sum, { impulse }) =>
            sum + (SUBSTEP_RATE * impulse * room.world.bodies[FIRST_TOY].inverseMass) / GRAVITY,
          0,
        ),
    );
    return {
      toys,
      loads,
      contacts: points.map(({ x, y, z }): Vec3 => [x, y, z]),
      overlap,
      awake,
      sentence: `${awake} of ${toys.length} boxes are awake. The deepest overlap is ${fixed(overlap, 1)} mm.`,
    };
  },
});
