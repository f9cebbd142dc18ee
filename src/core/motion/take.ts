import type { Pose, Rigid, Skeleton } from '../kinematics/skeleton';
import { clamp, lerp } from '../math/scalar';
import { add, type Vec3 } from '../math/vector';
import { slerpNearby } from '../rotation/slerp-nearby';

/** A skeleton, and its pose at even steps of time. */
export interface Take {
  readonly skeleton: Skeleton;
  readonly frameTime: number;
  readonly frameCount: number;
  /** For a whole number below `frameCount`. Made when asked, so edits chain. */
  pose(frame: number): Pose;
}

export function takeSeconds({ frameCount, frameTime }: Take): number {
  return (frameCount - 1) * frameTime;
}

/** Joint by joint, a share `t` of the way from one pose to the other. */
export function blendPoses(from: Pose, to: Pose, t: number): Rigid[] {
  return from.map((joint, i) => ({
    rotation: slerpNearby(joint.rotation, to[i].rotation, t),
    position: [
      lerp(joint.position[0], to[i].position[0], t),
      lerp(joint.position[1], to[i].position[1], t),
      lerp(joint.position[2], to[i].position[2], t),
    ],
  }));
}

/** The pose at any time. Beyond its ends a take holds still. */
export function sampleTake(take: Take, time: number): Pose {
  const place = clamp(time / take.frameTime, 0, take.frameCount - 1);
  const frame = Math.floor(place + 1e-9);
  if (place - frame < 1e-9) return take.pose(frame);
  return blendPoses(take.pose(frame), take.pose(frame + 1), place - frame);
}

/** The same take, making each pose only once. */
export function remembered(take: Take): Take {
  const made: Pose[] = [];
  return { ...take, pose: (frame) => (made[frame] ??= take.pose(frame)) };
}

export function framesOf({ frameCount }: Take): number[] {
  return [...Array(frameCount).keys()];
}

/** The take with every pose changed. */
export function editTake(
  take: Take,
  edit: (pose: Pose, frame: number) => Pose,
): Take {
  return { ...take, pose: (frame) => edit(take.pose(frame), frame) };
}

/** A take of these joints alone, which must include the parent of each. */
export function someJoints(take: Take, joints: readonly number[]): Take {
  const { names, parents, offsets } = take.skeleton;
  const kept = <T>(all: readonly T[]): T[] => joints.map((i) => all[i]);
  const skeleton = {
    names: kept(names),
    parents: kept(parents).map((parent) => joints.indexOf(parent)),
    offsets: kept(offsets),
    tips: [],
  };
  return remembered({ ...editTake(take, kept), skeleton });
}

/** The pose with its root moved. */
export function movedPose(pose: Pose, by: Vec3): Pose {
  return pose.with(0, { ...pose[0], position: add(pose[0].position, by) });
}
