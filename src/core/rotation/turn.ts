import { multiply, transpose, type Matrix } from '../math/matrix';
import { length } from '../math/vector';
import {
  matrixFromQuaternion,
  quaternionFromMatrix,
  slerp,
} from './quaternion';

/** The angle of the one turn that takes `from` to `to`, between 0 and π. */
export function angleBetweenRotations(from: Matrix, to: Matrix): number {
  // Its trace is 1 + 2 cos θ, and its skew part is 2 sin θ long.
  const m = multiply(to, transpose(from));
  const skew = [m[2][1] - m[1][2], m[0][2] - m[2][0], m[1][0] - m[0][1]];
  return Math.atan2(length(skew), m[0][0] + m[1][1] + m[2][2] - 1);
}

/** A fraction `t` of the shortest turn: one axis, at constant speed. */
export function directTurn(from: Matrix, to: Matrix, t: number): Matrix {
  return matrixFromQuaternion(
    slerp(quaternionFromMatrix(from), quaternionFromMatrix(to), t),
  );
}
