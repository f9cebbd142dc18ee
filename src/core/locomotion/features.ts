import { composeRigid, invertRigid, type Rigid } from '../animation/pose';
import type { Vector } from '../math/vector';
import { turnVector } from '../rotation/shortest-arc';

/** The 27 features of a frame come in five groups, each from its first index up to its last. */
export const FEATURE_GROUPS = {
  feet: [0, 6],
  footVelocities: [6, 12],
  hipVelocity: [12, 15],
  path: [15, 21],
  facing: [21, 27],
} as const;

/** How much each kind of feature counts. The pose is the first three groups. */
export interface MatchWeights {
  readonly pose: number;
  readonly path: number;
  readonly facing: number;
}

/** A weight for each of the 27 features. */
export function featureWeights({ pose, path, facing }: MatchWeights): number[] {
  return Array.from({ length: FEATURE_GROUPS.facing[1] }, (_, k) =>
    k < FEATURE_GROUPS.path[0]
      ? pose
      : k < FEATURE_GROUPS.facing[0]
        ? path
        : facing,
  );
}

/** The last 12 features: every third point of a path of nine, and its facing, as (x, z) in the root's space. */
export function pathFeatures(root: Rigid, path: readonly Rigid[]): number[] {
  const back = invertRigid(root);
  const own = [2, 5, 8].map((i) => composeRigid(back, path[i]));
  return [
    ...own.map(({ position }) => position),
    ...own.map(({ rotation }) => turnVector(rotation, [0, 0, 1])),
  ].flatMap(([x, , z]) => [x, z]);
}

/** How badly a frame fits a query: the weighted sum of squared differences. */
export function matchCost(
  query: Vector,
  frame: Vector,
  weights: Vector,
): number {
  let cost = 0;
  for (let k = 0; k < query.length; k++) {
    const gap = query[k] - frame[k];
    cost += weights[k] * gap * gap;
  }
  return cost;
}
