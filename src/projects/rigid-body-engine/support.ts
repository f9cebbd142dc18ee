import { dot, scale, subtract, type Vec2 } from '../toolkit';
import type { Polygon } from './given';

/** The point of the Minkowski difference `a` − `b` that is farthest along a direction. */
export function support(a: Polygon, b: Polygon, direction: Vec2): Vec2 {
  const farthest = (corners: Polygon, along: Vec2): Vec2 =>
    corners.reduce((best, corner) => (dot(corner, along) > dot(best, along) ? corner : best));
  return subtract(farthest(a, direction), farthest(b, scale(direction, -1)));
}
