import { clamp } from '../math/scalar';
import type { Phase } from '../physics/integrators';

/** The numbers of a PD controller. */
export interface PdGains {
  /** Torque for each radian short of the target. */
  readonly kp: number;
  /** Torque against each radian a second. */
  readonly kd: number;
  /** The most that the motor gives, either way. */
  readonly maxTorque?: number;
}

/**
 * A proportional–derivative controller's torque on a joint. `feedForward` is
 * what the joint is known to need anyway, such as the torque that holds it up.
 */
export function pdTorque(
  { position, velocity }: Phase,
  target: number,
  { kp, kd, maxTorque = Infinity }: PdGains,
  feedForward = 0,
): number {
  const torque = kp * (target - position) - kd * velocity + feedForward;
  return clamp(torque, -maxTorque, maxTorque);
}

/**
 * Stable PD: the torque that the same rule would ask for at the end of the
 * step, once it has acted for `dt` on a joint of this moment of inertia.
 */
export function stablePdTorque(
  { position, velocity }: Phase,
  target: number,
  { kp, kd }: PdGains,
  inertia: number,
  dt: number,
): number {
  const ahead = position + velocity * dt;
  const torque = kp * (target - ahead) - kd * velocity;
  return torque / (1 + (kd * dt + kp * dt * dt) / inertia);
}
