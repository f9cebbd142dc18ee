import { IDENTITY, type Pose } from '../../core/animation/pose';
import { deformRig, type Rig } from '../../core/animation/rig';
import type { Vec3 } from '../../core/math/vector';

/** The least and greatest corners of a box. */
export type Bounds = readonly [Vec3, Vec3];

/** Round a rig's surfaces in a local pose. With no surface it is a cube of one metre. */
export function boundsOf(rig: Rig, pose: Pose): Bounds {
  const [low, high] = [Infinity, -Infinity].map((far): [number, number, number] => [far, far, far]);
  for (const { positions: p, matrix } of deformRig(rig, pose))
    for (let axis = 0; axis < 3; axis++) {
      const [a, b, c, d] = matrix[axis];
      for (let i = 0; i < p.length; i += 3) {
        const value = a * p[i] + b * p[i + 1] + c * p[i + 2] + d;
        low[axis] = Math.min(low[axis], value);
        high[axis] = Math.max(high[axis], value);
      }
    }
  return low[0] <= high[0]
    ? [low, high]
    : [
        [-0.5, 0, -0.5],
        [0.5, 1, 0.5],
      ];
}

/** An actor's pose in the space of its own root. */
export const unplaced = (pose: Pose): Pose => pose.with(0, IDENTITY);
