// The rows of a joint that act only on how its two bodies are turned: limits and motors.
import {
  add,
  AXES,
  cross,
  dot,
  length,
  scale,
  type Vec3,
  type Vector,
} from '../math/vector';
import { turnOf } from '../rigid/turn';
import {
  quaternionConjugate,
  quaternionProduct,
  rotateByQuaternion,
  type Quaternion,
} from '../rotation/quaternion';
import type { RowSolver } from './RowSolver';

/** A cone for a bone to stay in, and how far it may twist. Angles are in radians. */
export interface Limit3d {
  /** The cone's middle in the first body's axes, and the bone in the second's. */
  readonly axes: readonly [Vec3, Vec3];
  /** The second body's orientation in the first's axes, where the twist is 0. */
  readonly rest: Quaternion;
  readonly swing: number;
  readonly twist?: number;
}

/** A stable PD controller in a joint. */
export interface Motor3d {
  /** The orientation that it wants for the second body, in the first's axes. */
  readonly target: Quaternion;
  /** Newton metres for each radian of error, and for each radian a second. Not both 0. */
  readonly kp: number;
  readonly kd: number;
  /** About each of the world's axes. */
  readonly maxTorque: number;
}

/** Two bodies' indices and orientations. */
interface Pair {
  a: number;
  b: number;
  first: Quaternion;
  second: Quaternion;
}

/** The share of a joint's error that is undone in each substep. */
export const EASING = 0.2;

/** The turn in the world, by the short way, that `second` has made from where `relative` would put it. */
function turnFrom({ first, second }: Pair, relative: Quaternion): Quaternion {
  const turn = quaternionProduct(
    second,
    quaternionConjugate(quaternionProduct(first, relative)),
  );
  return turn[3] < 0 ? scale(turn, -1) : turn;
}

/** The sine of the angle that is left below `most`. It stands in for that angle, up to a right angle. */
function leftOf(most: number, cos: number, sin: number): number {
  const [cosine, sine] = turnOf(most);
  return cos * cosine + sin * sine > 0
    ? sine * cos - cosine * sin
    : Math.sign(cos - cosine);
}

/** One row for the swing and one for any twist. Each lets the joint turn by no more than is left. */
export function addLimitRows(
  solver: RowSolver,
  pair: Pair,
  { axes, rest, swing, twist }: Limit3d,
  impulses: Vector,
  dt: number,
): void {
  const stop = (inward: Vec3, left: number, impulse: number): void => {
    solver.aimAbout(...inward);
    solver.add(
      pair.a,
      pair.b,
      (left > 0 ? -left : -EASING * left) / dt,
      impulse,
      0,
      Infinity,
    );
  };
  const middle = rotateByQuaternion(pair.first, axes[0]);
  const bone = rotateByQuaternion(pair.second, axes[1]);
  const inward = cross(bone, middle);
  const sin = length(inward);
  stop(
    scale(inward, sin > 0 ? 1 / sin : 0),
    leftOf(swing, dot(middle, bone), sin),
    impulses[0],
  );
  if (twist === undefined) return;

  // The twist changes with the spin about the line halfway between the bone and its place at rest.
  const home = rotateByQuaternion(quaternionProduct(pair.first, rest), axes[1]);
  const [x, y, z, w] = turnFrom(pair, rest);
  const along = dot([x, y, z], home);
  const size = Math.sqrt(along * along + w * w) || 1;
  const rate = scale(
    add(home, bone),
    (along > 0 ? -1 : 1) / Math.max(0.1, 1 + dot(home, bone)),
  );
  stop(
    rate,
    2 * leftOf(twist / 2, w / size, Math.abs(along) / size),
    impulses[1],
  );
}

/**
 * The torque is kp (e − ω dt) − kd ω, with the spin ω from the end of the
 * step. That is a row whose target is kp e / (kd + kp dt), and which gives way.
 */
export function addMotorRows(
  solver: RowSolver,
  pair: Pair,
  { target, kp, kd, maxTorque }: Motor3d,
  impulses: Vector,
  dt: number,
): void {
  const turn = turnFrom(pair, target);
  const damping = kd + kp * dt;
  AXES.forEach((axis, k) => {
    solver.aimAbout(...axis);
    solver.add(
      pair.a,
      pair.b,
      (-2 * turn[k] * kp) / damping,
      impulses[k],
      -maxTorque * dt,
      maxTorque * dt,
    );
    solver.soften(1 / (damping * dt));
  });
}
