// The shapes of the cases and scenes.
import { add, type Vec2 } from '../toolkit';
import type { Polygon } from './given';

// prettier-ignore
export const PEBBLE: Polygon = [[-1, -0.5], [0.1, -0.9], [1.05, -0.3], [0.8, 0.6], [-0.1, 0.95], [-0.9, 0.4]];
// prettier-ignore
export const WEDGE: Polygon = [[-0.7, -0.4], [0.8, -0.35], [-0.2, 0.7]];

// prettier-ignore
export const slab = (x: number, y: number): Polygon => [[-x, -y], [x, -y], [x, y], [-x, y]];

/** Turned by so many radians, and then moved. */
export function put(corners: Polygon, at: Vec2, angle = 0): Polygon {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return corners.map(([x, y]) => add(at, [cos * x - sin * y, sin * x + cos * y]));
}
