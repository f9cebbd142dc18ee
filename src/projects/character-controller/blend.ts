import { add, dot, normalize, scale, type Quaternion, type Vec3 } from '../toolkit';
import type { Pose } from './given';

/** The blend of any number of poses of one skeleton. The weights add up to 1. */
export function blendPoses(poses: Pose[], weights: number[]): Pose {
  return poses[0].map((first, joint) => {
    let position: Vec3 = [0, 0, 0];
    let sum: Quaternion = [0, 0, 0, 0];
    poses.forEach((pose, i) => {
      const own = pose[joint];
      const sign = dot(own.rotation, first.rotation) < 0 ? -1 : 1;
      position = add(position, scale(own.position, weights[i]));
      sum = add(sum, scale(own.rotation, sign * weights[i]));
    });
    return { position, rotation: normalize(sum) };
  });
}
