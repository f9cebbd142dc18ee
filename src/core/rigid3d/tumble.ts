import { solveLinear } from '../math/linear-system';
import { transform, transpose, type Matrix } from '../math/matrix';
import {
  add,
  AXES,
  cross,
  length,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../math/vector';
import {
  quaternionConjugate,
  quaternionProduct,
  rotateByQuaternion,
  type Quaternion,
} from '../rotation/quaternion';

/** ω = R I⁻¹ Rᵀ L. The tensor is in the body's axes, and the vectors in the world's. */
export function angularVelocity(
  orientation: Quaternion,
  inverseInertia: Matrix,
  momentum: Vec3,
): Vec3 {
  const own = rotateByQuaternion(quaternionConjugate(orientation), momentum);
  return rotateByQuaternion(orientation, transform(inverseInertia, own));
}

/**
 * The orientation of a free body `dt` later. Its angular momentum is the state,
 * so that cannot drift. The implicit midpoint rule on Euler's equations, solved
 * by Newton's method, keeps its energy too.
 */
export function tumble(
  orientation: Quaternion,
  inverseInertia: Matrix,
  momentum: Vec3,
  dt: number,
): Quaternion {
  const halfTurn = (own: Vec3): Vec3 =>
    scale(transform(inverseInertia, own), dt / 2);
  const start = rotateByQuaternion(quaternionConjugate(orientation), momentum);
  const axisTurns = AXES.map(halfTurn);
  let middle = start;
  for (let round = 0; round < 8; round++) {
    const turn = halfTurn(middle);
    const miss = subtract(subtract(middle, start), cross(middle, turn));
    if (length(miss) <= 1e-14 * length(start)) break;
    const slopes = AXES.map((axis, i) =>
      subtract(axis, add(cross(axis, turn), cross(middle, axisTurns[i]))),
    );
    const [x, y, z] = solveLinear(transpose(slopes), miss) ?? [0, 0, 0];
    middle = subtract(middle, [x, y, z]);
  }
  return normalize(quaternionProduct(orientation, [...halfTurn(middle), 1]));
}
