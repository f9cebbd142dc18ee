// A turn's offset is held as its axis times the tangent of a quarter of its angle (the modified
// Rodrigues parameters). That is nearly in proportion to the angle, and needs no trigonometry.
import type { Pose } from '../animation/pose';
import { decay } from '../math/decay';
import { add, scale, subtract, type Vec2, type Vector } from '../math/vector';
import { quaternionConjugate, quaternionProduct } from '../rotation/quaternion';

/**
 * An offset and its velocity, `time` seconds after a critically damped spring
 * began to draw it to 0. `rate` is the spring's natural frequency, in rad/s.
 */
export function decayOffset(
  offset: number,
  velocity: number,
  rate: number,
  time: number,
): Vec2 {
  const slope = velocity + rate * offset;
  const fade = decay(rate * time);
  return [
    (offset + slope * time) * fade,
    (velocity - rate * slope * time) * fade,
  ];
}

/** What a jump left between two poses: for each joint, three numbers of turn and three of position. */
export interface PoseOffset {
  readonly values: Vector;
  readonly velocities: Vector;
}

function difference(shown: Pose, target: Pose): number[] {
  return shown.flatMap((joint, i) => {
    const back = quaternionConjugate(target[i].rotation);
    const [x, y, z, w] = quaternionProduct(joint.rotation, back);
    const by = 1 / (w < 0 ? w - 1 : w + 1);
    return [
      x * by,
      y * by,
      z * by,
      ...subtract(joint.position, target[i].position),
    ];
  });
}

/**
 * The offset that hides a jump from the motion `shown` to the motion `target`.
 * Each is given as its local pose now, and `step` seconds later.
 */
export function transitionOffset(
  shown: readonly [Pose, Pose],
  target: readonly [Pose, Pose],
  step: number,
): PoseOffset {
  const values = difference(shown[0], target[0]);
  const later = difference(shown[1], target[1]);
  return { values, velocities: scale(subtract(later, values), 1 / step) };
}

/** A local pose of the new motion, with what is left of the offset `time` seconds after the jump. */
export function inertialize(
  pose: Pose,
  { values, velocities }: PoseOffset,
  rate: number,
  time: number,
  spring: typeof decayOffset = decayOffset,
): Pose {
  // The spring is linear, so two solutions serve for every number.
  const [ofValue] = spring(1, 0, rate, time);
  const [ofVelocity] = spring(0, 1, rate, time);
  const left = (k: number): number =>
    ofValue * values[k] + ofVelocity * velocities[k];
  return pose.map((joint, i) => {
    const [x, y, z] = [left(6 * i), left(6 * i + 1), left(6 * i + 2)];
    const by = 2 / (1 + x * x + y * y + z * z);
    return {
      ...joint,
      rotation: quaternionProduct(
        [x * by, y * by, z * by, by - 1],
        joint.rotation,
      ),
      position: add(joint.position, [
        left(6 * i + 3),
        left(6 * i + 4),
        left(6 * i + 5),
      ]),
    };
  });
}
