// A shape is one long vector: the coordinates of all its vertices, in an
// order that every shape of the same mesh shares.
import type { Vector } from '../math/vector';

/** What a sculpted shape adds to the neutral one. */
export function offsetOf(neutral: Vector, shape: Vector): Vector {
  return shape.map((value, i) => value - neutral[i]);
}

/** The neutral shape, plus each offset times its weight. */
export function addOffsets(
  neutral: Vector,
  offsets: readonly Vector[],
  weights: Vector,
): Vector {
  const blend = neutral.slice();
  offsets.forEach((offset, k) => {
    if (weights[k] === 0) return;
    for (let i = 0; i < blend.length; i++) {
      blend[i] += weights[k] * offset[i];
    }
  });
  return blend;
}

/** Whole shapes, weighted. It keeps its size only if the weights sum to 1. */
export function addShapes(shapes: readonly Vector[], weights: Vector): Vector {
  const sum = shapes[0].slice();
  for (let i = 0; i < sum.length; i++) {
    sum[i] *= weights[0];
    for (let k = 1; k < shapes.length; k++) sum[i] += weights[k] * shapes[k][i];
  }
  return sum;
}
