import { clamp, dot, magnitude, mix, scale, subtract, type Vec2 } from '../toolkit';
import { wedge, type Polygon } from './given';
import { support } from './support';

/** The shortest move of `b` that makes it touch `a`, or [0, 0] if they overlap. */
export function gjk(a: Polygon, b: Polygon): Vec2 {
  const nearestOn = ([p, q]: Vec2[]): Vec2 => {
    const edge = subtract(q, p);
    return mix(p, q, clamp(-dot(p, edge) / dot(edge, edge), 0, 1));
  };
  let simplex = [support(a, b, [1, 0])];
  let nearest = simplex[0];
  for (let round = 0; round < 30; round++) {
    const next = support(a, b, scale(nearest, -1));
    if (dot(nearest, subtract(nearest, next)) < 1e-12) break;
    const [p, q] = simplex;
    if (q) {
      const sides = [wedge(p, q), wedge(q, next), wedge(next, p)];
      if (sides.every((side) => side > 0) || sides.every((side) => side < 0)) return [0, 0];
    }
    const edges = simplex.map((corner) => [corner, next]);
    [simplex] = edges.sort((u, v) => magnitude(nearestOn(u)) - magnitude(nearestOn(v)));
    nearest = nearestOn(simplex);
  }
  return nearest;
}
