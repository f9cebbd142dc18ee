import { blendPoses } from '../animation/blend';
import type { Clip } from '../animation/clip';
import type { Pose } from '../animation/pose';
import { sampleClip } from '../animation/sample';
import { barycentricCoordinates } from '../deform/barycentric';
import type { Vec2, Vec3, Vector } from '../math/vector';

/**
 * A weight for each clip of a blend space, where clip i is at `points[i]`.
 * Outside the triangles, the nearest miss is used, less its negative weights.
 */
export function blendSpaceWeights(
  points: readonly Vec2[],
  triangles: readonly Vec3[],
  at: Vec2,
): number[] {
  const shares = triangles.map((corners) =>
    barycentricCoordinates(
      corners.map((i) => points[i]),
      at,
    ),
  );
  const least = shares.map((three) => Math.min(...three));
  const found = least.indexOf(Math.max(...least));
  const kept = shares[found].map((share) => Math.max(0, share));
  const total = kept[0] + kept[1] + kept[2];
  return points.map((_, i) => (kept[triangles[found].indexOf(i)] ?? 0) / total);
}

/** The blend of any number of local poses, by weights that are not all 0. */
export function blendMany(poses: readonly Pose[], weights: Vector): Pose {
  let total = 0;
  return poses.reduce((sofar, pose, i) => {
    if (!(weights[i] > 0)) return sofar;
    total += weights[i];
    return total === weights[i]
      ? pose
      : blendPoses(sofar, pose, weights[i] / total);
  }, poses[0]);
}

/** The blend of some loops, each at the same share `phase` of its own duration. */
export function blendLoops(
  loops: readonly Clip[],
  weights: Vector,
  phase: number,
): Pose {
  const share = phase - Math.floor(phase);
  const poses = loops.map((loop, i) =>
    weights[i] > 0
      ? sampleClip(loop, share * loop.duration)
      : loop.skeleton.rest,
  );
  return blendMany(poses, weights);
}
