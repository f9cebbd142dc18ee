import { gradual } from '~/cast/gradual';
import { MANNEQUIN } from '~/cast/mannequin/skeleton';
import { RUN_SPEED, WALK_SPEED } from '~/cast/takes/footsteps';
import type { Clip } from '~/core/animation/clip';
import { applyRigid, IDENTITY, placePose, type Pose, type Rigid } from '~/core/animation/pose';
import { blendLoops, blendSpaceWeights } from '~/core/locomotion/blend-space';
import { turnedBy } from '~/core/locomotion/trajectory';
import { radians } from '~/core/math/scalar';
import { dot, length, type Vec2, type Vec3 } from '~/core/math/vector';
import { orbit, vector } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { defineSimulation } from '~/model/simulation/simulation';
import { stamped, type Footprint } from '../floor';
import { loopOf } from '../loops';

const DT = 1 / 60;
/** Each clip's turning to the right, in degrees a second, and its speed. */
export const POINTS = [0, WALK_SPEED, RUN_SPEED].flatMap((speed) =>
  [-90, 0, 90].map((turning): Vec2 => [turning, speed]),
);
export const NAMES = ['Stand', 'Walk', 'Run'].flatMap((gait) => [
  `${gait} left`,
  gait,
  `${gait} right`,
]);
export const TRIANGLES = [0, 3].flatMap((i): Vec3[] => [
  [i, i + 1, i + 3],
  [i + 1, i + 4, i + 3],
  [i + 1, i + 5, i + 4],
  [i + 1, i + 2, i + 5],
]);

const loops = gradual(function* () {
  const clips: Clip[] = [];
  for (const [turning, speed] of POINTS) yield void clips.push(loopOf(speed, radians(-turning)));
  return clips;
});

/** The duration of the blended stride, and the turning and the speed that it gives. */
function strideOf(weights: number[]): { seconds: number; made: Vec2 } {
  const durations = loops().map(({ duration }) => duration);
  const seconds = dot(weights, durations);
  const made = (axis: number): number =>
    dot(
      weights,
      POINTS.map((point, i) => point[axis] * durations[i]),
    ) / seconds;
  return { seconds, made: [made(0), made(1)] };
}

const poseOf = (root: Rigid, weights: number[], phase: number): Pose =>
  placePose(MANNEQUIN.parents, blendLoops(loops(), weights, phase), root);

export default defineSimulation({
  title: 'A blend space of speed and turning',
  summary: 'Drag the point among nine generated loops. The three round it are blended.',
  fields: {
    at: vector({
      label: 'Wanted motion',
      parts: ['turning °/s', 'speed m/s'],
      min: [-90, 0],
      max: [90, 2.85],
      step: 0.05,
      default: [-55, 2.5],
    }),
    view: orbit(25, 18),
  },
  inputs: ['at'],
  uses: { blendSpaceWeights },
  opensAt: 75,
  init: () => ({ root: IDENTITY, phase: 0, prints: [] as readonly Footprint[] }),
  step(world, { at }, uses) {
    const weights = uses.blendSpaceWeights(POINTS, TRIANGLES, at);
    const {
      seconds,
      made: [turning, speed],
    } = strideOf(weights);
    const half = turnedBy(world.root, (radians(-turning) * DT) / 2);
    world.root = turnedBy(
      { ...half, position: applyRigid(half, [0, 0, speed * DT]) },
      (radians(-turning) * DT) / 2,
    );
    world.phase += DT / seconds;
    world.prints = stamped(world.prints, poseOf(world.root, weights, world.phase), 24);
  },
  isStable: ({ root, phase }) => length(root.position) + phase < 1e6,
  isAtRest: (_, { at }) => at[0] === 0 && at[1] === 0,
  observe({ root, phase, prints }, { at }, uses) {
    const weights = uses.blendSpaceWeights(POINTS, TRIANGLES, at);
    const shares = weights.flatMap((weight, i) =>
      weight >= 0.005 ? [`${NAMES[i].toLowerCase()} ${fixed(weight)}`] : [],
    );
    return {
      pose: poseOf(root, weights, phase),
      centre: root.position,
      prints,
      weights,
      ...strideOf(weights),
      sentence: `The weights are: ${shares.join(', ')}.`,
    };
  },
});
