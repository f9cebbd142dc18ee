import type { Pose } from '../kinematics/skeleton';
import { smoothstep } from '../math/scalar';
import { editTake, sampleTake, type Take } from '../motion/take';
import { NO_TURN, turnBetweenPoses } from '../rotation/axis-angle';
import { quaternionProduct, slerp } from '../rotation/quaternion';

/** Time warping: at each time, show the take as it was at `sourceTime`. */
export function warpTime(take: Take, sourceTime: (t: number) => number): Take {
  const pose = (frame: number): Pose =>
    sampleTake(take, sourceTime(frame * take.frameTime));
  return { ...take, pose };
}

/** 1 at the key, easing to 0 at `width` on either side of it. */
export function warpWeight(fromKey: number, width: number): number {
  return smoothstep(1 - Math.abs(fromKey) / width);
}

/**
 * Motion warping: makes the take pass through `wanted` at the frame `key`, by
 * adding a correction that fades out over `width` seconds on each side.
 */
export function warpMotion(
  take: Take,
  key: number,
  wanted: Pose,
  width: number,
): Take {
  const corrections = take
    .pose(key)
    .map(({ rotation }, joint) =>
      turnBetweenPoses(rotation, wanted[joint].rotation),
    );
  return editTake(take, (pose, frame) => {
    const weight = warpWeight((frame - key) * take.frameTime, width);
    return pose.map((own, joint) => {
      // Most joints need no correction, whose w is 1.
      if (!weight || corrections[joint][3] > 1 - 1e-15) return own;
      const share = slerp(NO_TURN, corrections[joint], weight);
      return { ...own, rotation: quaternionProduct(share, own.rotation) };
    });
  });
}

/** The flawed way: blends `joints` toward the pose, and so loses their detail. */
export function blendTowardPose(
  take: Take,
  key: number,
  wanted: Pose,
  width: number,
  joints: readonly number[],
): Take {
  return editTake(take, (pose, frame) => {
    const weight = warpWeight((frame - key) * take.frameTime, width);
    return pose.map((own, joint) => {
      if (!joints.includes(joint)) return own;
      const rotation = slerp(own.rotation, wanted[joint].rotation, weight);
      return { ...own, rotation };
    });
  });
}
