// Feet that stay where they are put: they roll on the heel or the ball, and never slide.
import { twoBoneIk } from '../../core/animation/ik/two-bone';
import type { Pose } from '../../core/animation/pose';
import { add, subtract, type Vec3 } from '../../core/math/vector';
import { rotateByQuaternion } from '../../core/rotation/quaternion';
import { JOINT, jointTurn, MANNEQUIN, sideSign, SOLE, type Side } from '../mannequin/skeleton';

export interface Foot {
  readonly ankle: Vec3;
  /** In degrees: positive points the toes down. */
  readonly pitch: number;
  /** In degrees, upward from the foot. */
  readonly toes: number;
}

export const TOE_OUT = 6;

/** A foot whose ankle would be above `place` if it were flat. */
export function planted(side: Side, [x, z]: readonly [number, number], pitch: number): Foot {
  const pivot = pitch > 0 ? SOLE.ball : SOLE.heel;
  const from = (tilt: number): Vec3 =>
    rotateByQuaternion(jointTurn([tilt, sideSign(side) * TOE_OUT, 0]), pivot);
  const ankle = add([x, SOLE.radius - pivot[1], z] as Vec3, subtract(from(0), from(pitch)));
  return { ankle, pitch, toes: Math.max(0, pitch) };
}

export function withFoot(pose: Pose, side: Side, { ankle, pitch, toes }: Foot): Pose {
  const toe = JOINT[`${side}Toe`];
  const rotation = jointTurn([pitch, sideSign(side) * TOE_OUT, 0]);
  return twoBoneIk(MANNEQUIN, pose, {
    end: JOINT[`${side}Ankle`],
    target: ankle,
    rotation,
  }).with(toe, {
    ...pose[toe],
    rotation: jointTurn([-toes, 0, 0]),
  });
}
