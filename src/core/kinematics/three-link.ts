import { wrapAngle } from '../math/angle';
import {
  heading,
  length,
  polar,
  subtract,
  type Vec2,
  type Vec3,
  type Vector,
} from '../math/vector';
import { reachableRing } from './chain';
import type { AngleRange } from './limits';
import { solveTwoLink, twoLinkIk, type Bend } from './two-link';

/**
 * Three joints leave one free choice. Choosing the last link's direction, from
 * +x, fixes the wrist, and two links reach for that. Null if they cannot.
 */
export function threeLinkIk(
  [l1, l2, l3]: Vec3,
  target: Vec2,
  direction: number,
  bend: Bend,
): Vec3 | null {
  const wrist = subtract(target, polar(l3, direction));
  if (solveTwoLink([l1, l2], wrist).miss > 0) return null;
  const [theta1, theta2] = twoLinkIk([l1, l2], wrist, bend);
  return [theta1, theta2, wrapAngle(direction - theta1 - theta2)];
}

/**
 * The directions for which `threeLinkIk` has a solution: no range out of reach,
 * else one or two. A single range may be a whole turn.
 */
export function lastLinkRanges([l1, l2, l3]: Vec3, target: Vec2): AngleRange[] {
  const r = length(target);
  const whole = reachableRing([l1, l2, l3]);
  const rounding = 1e-13 * whole.outer;
  if (r > whole.outer + rounding || r < whole.inner - rounding) return [];

  // The wrist moves away from the base as the link turns away from `aim`.
  const aim = heading(target);
  const turnFor = (reach: number): number =>
    Math.PI - twoLinkIk([r, l3], [reach, 0], 1)[1];
  const { inner, outer } = reachableRing([l1, l2]);
  const least = inner <= Math.abs(r - l3) + rounding ? 0 : turnFor(inner);
  const most = outer >= r + l3 - rounding ? Math.PI : turnFor(outer);
  if (least === 0) return [[aim - most, aim + most]];
  if (most === Math.PI) return [[aim + least, aim + 2 * Math.PI - least]];
  return [
    [aim - most, aim - least],
    [aim + least, aim + most],
  ];
}

/** The weighted sum of squared turns from rest, each the short way. Weights default to 1. */
export function effort(
  angles: Vector,
  rest: Vector,
  weights: Vector = [],
): number {
  return angles.reduce((sum, angle, i) => {
    const turn = wrapAngle(angle - rest[i]);
    return sum + (weights[i] ?? 1) * turn * turn;
  }, 0);
}
