// Follow-through. A sprung part chases where its keys put it, by `lag`, so any frame can be found alone.
import {
  applyTransform,
  moveJoint,
  undoTransform,
  worldJoint,
  type Pose,
} from '../../core/animation/pose';
import { lookAt } from '../../core/animation/ik/look-at';
import type { Skeleton } from '../../core/animation/skeleton';
import { clamp, lerp } from '../../core/math/scalar';
import { add, length, scale, type Vec3 } from '../../core/math/vector';
import { lag } from '../../core/motion/lag';
import { RATE, type Spring } from '../film';
import type { Puppet } from '../puppets/puppet';
import { byFrame } from './byFrame';

/** The far end of a joint's bone, in its own space. */
export function boneEnd({ parents, rest, tips }: Skeleton, joint: number): Vec3 {
  const ends = [
    ...rest.flatMap(({ position }, child) => (parents[child] === joint ? [position] : [])),
    ...tips.flatMap(({ parent, offset }) => (parent === joint ? [offset] : [])),
  ];
  const mean = scale(
    ends.reduce((sum, end) => add(sum, end), [0, 0, 0]),
    1 / (ends.length || 1),
  );
  return length(mean) > 1e-6 ? mean : [0, length(rest[joint].position) || 0.1, 0];
}

/**
 * What a spring does to the pose at a frame. The root trails along behind, and any other part swings
 * about its joint. `keyed` is the pose before any spring.
 */
export function springOn(
  { rig: { skeleton }, parts }: Puppet,
  spring: Spring,
  keyed: (frame: number) => Pose,
): (pose: Pose, frame: number) => Pose {
  const joint = parts.get(spring.part);
  if (joint === undefined) return (pose) => pose;
  const { parents } = skeleton;
  const end: Vec3 = joint ? boneEnd(skeleton, joint) : [0, 0, 0];
  const tipIn = (pose: Pose): Vec3 => applyTransform(worldJoint(parents, pose, joint), end);
  const tip = byFrame((frame) => tipIn(keyed(frame)), 4000);

  return (pose, frame) => {
    const along = (axis: number): number => {
      const leader = (seconds: number): number => {
        // Rounding must not ask for a later frame, which may depend on this one.
        const at = clamp(seconds * RATE, 0, Math.max(0, frame));
        return lerp(tip(Math.floor(at))[axis], tip(Math.ceil(at))[axis], at % 1);
      };
      return spring.amount * lag(leader, spring, frame / RATE);
    };
    const offset: Vec3 = [along(0), along(1), along(2)];
    if (joint === 0) return moveJoint(parents, pose, 0, offset);
    const target = add(tipIn(pose), offset);
    const own = worldJoint(parents, pose, joint);
    return lookAt(skeleton, pose, {
      joint,
      target,
      forward: undoTransform({ ...own, scale: undefined }, tipIn(pose)),
    });
  };
}
