import { dot, subtract, type Vec2 } from '../toolkit';
import { wedge, type Body } from './given';

/**
 * The impulse along a unit `direction`, on `b` at the point `at` and the opposite on `a`, after
 * which they part there at the speed `target`. It is negative if they must be pulled together.
 */
export function rowImpulse(a: Body, b: Body, at: Vec2, direction: Vec2, target: number): number {
  const armA = wedge(subtract(at, a.centre), direction);
  const armB = wedge(subtract(at, b.centre), direction);
  const speed = dot(subtract(b.velocity, a.velocity), direction) + armB * b.spin - armA * a.spin;
  const turning = armA * armA * a.inverseInertia + armB * armB * b.inverseInertia;
  return (target - speed) / (a.inverseMass + b.inverseMass + turning);
}
