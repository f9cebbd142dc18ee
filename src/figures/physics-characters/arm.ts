// One straight arm on a motor, with a weight in its hand. Angles are in radians above level.
import { GRAVITY } from '~/core/physics/free-flight';
import type { Phase } from '~/core/physics/integrators';

export const LENGTH = 0.6;
const MASS = 4;
export const HANGING = -Math.PI / 2;

export const inertiaWith = (load: number): number => (MASS / 3 + load) * LENGTH * LENGTH;

/** The torque that holds it still. */
export const holdingTorque = (load: number, angle: number): number =>
  (MASS / 2 + load) * GRAVITY * LENGTH * Math.cos(angle);

/** Its angle, its angular velocity and the motor's torque at each step, starting from hanging still. */
export function lift(
  load: number,
  steps: number,
  dt: number,
  motor: (now: Phase) => number,
): Record<'angles' | 'spins' | 'torques', number[]> {
  const [angles, spins, torques]: number[][] = [[], [], []];
  for (let i = 0, position = HANGING, velocity = 0; i <= steps; i++) {
    angles.push(position);
    spins.push(velocity);
    torques.push(motor({ position, velocity }));
    velocity += (dt * (torques[i] - holdingTorque(load, position))) / inertiaWith(load);
    position += dt * velocity;
  }
  return { angles, spins, torques };
}
