import { GRAVITY } from '../physics/free-flight';

/** Where a foot must go for a linear inverted pendulum at `x`, of this height, to come to rest above it. */
export function capturePoint(
  x: number,
  velocity: number,
  height: number,
): number {
  return x + velocity * Math.sqrt(height / GRAVITY);
}

/**
 * SIMBICON's balance rule: the swinging thigh's target in the world, given how
 * far the hips are ahead of the standing ankle, and their speed.
 */
export function swingTarget(
  usual: number,
  ahead: number,
  speed: number,
  cd: number,
  cv: number,
): number {
  return usual + cd * ahead + cv * speed;
}
