import { solveLinear } from '../../math/linear-system';
import {
  AXES,
  add,
  cross,
  distance,
  dot,
  length,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../../math/vector';
import {
  quaternionConjugate,
  quaternionProduct,
} from '../../rotation/quaternion';
import {
  quaternionFromVector,
  rotationVector,
} from '../../rotation/rotation-vector';
import { turnVector } from '../../rotation/shortest-arc';
import {
  applyTransform,
  composeTransforms,
  IDENTITY,
  type Pose,
  type Transform,
} from '../pose';
import type { Skeleton } from '../skeleton';
import {
  effectorOf,
  solveChain,
  turnLink,
  type Chain,
  type ChainGoal,
  type ChainSolution,
} from './chain';

/** One degree of freedom: its axis in its link's space, and its column of J. */
interface Freedom {
  readonly link: number;
  readonly axis: Vec3;
  readonly column: Vec3;
}

function freedomsOf({ links, tip }: Chain): Freedom[] {
  let last: Transform = IDENTITY;
  const placed = links.map((link) => (last = composeTransforms(last, link)));
  const effector = applyTransform(last, tip);
  return links.flatMap(({ limit }, link) => {
    const { rotation, position } = placed[link];
    const lever = subtract(effector, position);
    return (limit?.swing === 0 ? [limit.axis] : AXES).map((axis) => ({
      link,
      axis,
      column: cross(turnVector(rotation, axis), lever),
    }));
  });
}

/** Δθ = Jᵀ(JJᵀ + λ²I)⁻¹e, as a rotation vector for each link. */
function dampedTurns(
  count: number,
  freedoms: readonly Freedom[],
  error: Vec3,
  lambda: number,
): Vec3[] {
  const system = AXES.map((unit, i) =>
    freedoms.reduce(
      (row, { column }) => add(row, scale(column, column[i])),
      scale(unit, lambda * lambda),
    ),
  );
  const pull = solveLinear(system, error) ?? [0, 0, 0];
  const turns = Array<Vec3>(count).fill([0, 0, 0]);
  for (const { link, axis, column } of freedoms)
    turns[link] = add(turns[link], scale(axis, dot(column, pull)));
  return turns;
}

/** The freedoms, less a link's turn about a unit axis that its limit stops. */
function without(
  freedoms: readonly Freedom[],
  link: number,
  stopped: Vec3,
): Freedom[] {
  const lost = freedoms
    .filter((own) => own.link === link)
    .reduce<Vec3>(
      (sum, { axis, column }) => add(sum, scale(column, dot(axis, stopped))),
      [0, 0, 0],
    );
  return freedoms.map((own) => {
    if (own.link !== link) return own;
    const share = -dot(own.axis, stopped);
    const axis = add(own.axis, scale(stopped, share));
    return { link, axis, column: add(own.column, scale(lost, share)) };
  });
}

function step(chain: Chain): Vec3 {
  const { links, target } = chain;
  const start = effectorOf(chain);
  const error = subtract(target, start);
  const miss = length(error);
  const before = links.map(({ rotation }) => rotation);
  let freedoms = freedomsOf(chain);
  // The damping fades with the error. A step that gains little is
  // tried again with more, and without what the limits stopped.
  let lambda = 0.5 * miss + 1e-3 * chain.length;
  let best = { effector: start, miss, rotations: before };
  for (let tries = 0; tries < 6; tries++, lambda *= 1.5) {
    const turns = dampedTurns(links.length, freedoms, error, lambda);
    links.forEach((link, i) => {
      turnLink(
        link,
        quaternionProduct(before[i], quaternionFromVector(turns[i])),
      );
      if (!link.limit) return;
      const made = quaternionProduct(
        quaternionConjugate(before[i]),
        link.rotation,
      );
      const stopped = subtract(turns[i], rotationVector(made));
      if (length(stopped) > 0.3 * length(turns[i]) + 1e-9)
        freedoms = without(freedoms, i, normalize(stopped));
    });
    const effector = effectorOf(chain);
    const left = distance(effector, target);
    if (left < best.miss)
      best = {
        effector,
        miss: left,
        rotations: links.map(({ rotation }) => rotation),
      };
    if (left < 0.7 * miss) break;
  }
  links.forEach((link, i) => (link.rotation = best.rotations[i]));
  return best.effector;
}

/**
 * Damped least squares in space: every joint turns at once, within its limit.
 * It shares the bend along the chain, and stays calm where a limb is straight.
 */
export function jacobianIk(
  skeleton: Skeleton,
  local: Pose,
  goal: ChainGoal,
): ChainSolution {
  return solveChain(skeleton, local, goal, (chain) => () => step(chain));
}
