// The hand's one smooth surface, and its weights.

import { applyRigid, worldPose, type Pose } from '../../core/animation/pose';
import { smoothstep } from '../../core/math/scalar';
import { dot, subtract, type Vec3 } from '../../core/math/vector';
import { rotateByQuaternion } from '../../core/rotation/quaternion';
import { carve, egg, limb, melt, sculpting, type Shape } from '../../scene/sculpt';
import { gradual } from '../gradual';
import { weighting } from '../weighting';
import { DIGITS, HAND, handPose } from './skeleton';

/** It is bound spread, so that no finger touches another, and a little bent. */
export const BIND_POSE: Pose = handPose(
  DIGITS.flatMap((_, d) => (d ? [14, 20, 12] : [16, 10, 12])),
  1,
);
export const BIND_WORLD: Pose = worldPose(HAND.parents, BIND_POSE);
/** The height at which the forearm ends. */
export const STUMP = -0.5;

const on = (joint: number, ...point: Vec3): Vec3 => applyRigid(BIND_WORLD[joint], point);

const digits = DIGITS.map(({ lengths, radii }, d) => {
  const bones = lengths.map((length, i) =>
    limb(on(3 * d + 1 + i, 0, 0, 0), on(3 * d + 1 + i, 0, length, 0), radii[i], radii[i + 1]),
  );
  return melt(0.006, ...bones);
});

const palm = carve(
  0.14,
  melt(
    0.09,
    ...DIGITS.slice(1).map(({ base: [x, y, z] }) =>
      limb([0.42 * x, 0.16, 0], [x, y - 0.02, z], 0.125, 0.098),
    ),
    egg([-0.22, 0.4, 0.07], [0.16, 0.33, 0.14]),
    limb([0.28, 0.95, 0.035], [0, 0.99, 0.02], 0.06),
    limb([0, 0.99, 0.02], [-0.28, 0.86, 0.05], 0.06),
  ),
  egg([0.02, 0.6, 0.3], [0.16, 0.22, 0.16]),
);
const round = limb([0, 0.02, 0], [0, STUMP - 0.3, 0], 0.175, 0.215);
const forearm: Shape = (x, y, z) => Math.max(round(0.7 * x, y, z), STUMP - y);
const thumb = melt(
  0.07,
  digits[0],
  egg([0.22, 0.34, 0.11], [0.17, 0.24, 0.14]),
  limb(on(2, 0, -0.04, 0), [0.27, 0.66, 0.01], 0.06, 0.07),
);
const body = melt(0.07, melt(0.13, palm, forearm), thumb);
// Each finger melts into the palm, and none into its neighbour.
const fingers = melt(0.015, ...digits.slice(1));
const whole = melt(0.035, body, fingers);

/**
 * Between each joint's bone and its parent's is a helper that turns half as far, so that a knuckle keeps
 * its bulk. Joint j's helper is bone `HELPERS + j`.
 */
const HELPERS = HAND.parents.length;

function weightsAt(point: Vec3): Map<number, number> {
  const gaps = digits.map((digit) => digit(...point));
  const nearness = gaps.map((gap, d) => (d ? Math.exp(-gap / 0.022) : 0));
  const total = nearness.reduce((a, b) => a + b);
  const thumbShare =
    smoothstep(0.5 + (palm(...point) - gaps[0]) / 0.36) *
    smoothstep(Math.min(...gaps.slice(1)) / 0.12);
  const weights = new Map<number, number>();
  const addWeight = (bone: number, weight: number): unknown =>
    weights.set(bone, (weights.get(bone) ?? 0) + weight);
  DIGITS.forEach((_, d) => {
    let share = d ? ((1 - thumbShare) * nearness[d]) / total : thumbShare;
    for (let i = 0, joint = 3 * d + 1; i < 3; i++, joint++) {
      const { position, rotation } = BIND_WORLD[joint];
      const beyond = dot(subtract(point, position), rotateByQuaternion(rotation, [0, 1, 0]));
      const passed = smoothstep(0.5 + beyond / (i ? 0.22 : 0.4));
      addWeight(HAND.parents[joint], share * Math.max(0, 1 - 2 * passed));
      addWeight(HELPERS + joint, share * (1 - Math.abs(1 - 2 * passed)));
      share *= Math.max(0, 2 * passed - 1);
    }
    addWeight(3 * d + 3, share);
  });
  return weights;
}

/** In the bind pose. */
export const handSurface = gradual(function* () {
  const mesh = yield* sculpting(whole, [-0.85, STUMP - 0.07, -0.3], [1.2, 2.05, 0.75], 0.031);
  return yield* weighting(mesh, 6, weightsAt);
});
