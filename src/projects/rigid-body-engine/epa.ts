import { dot, normalize, subtract, type Vec2 } from '../toolkit';
import { left, type Polygon } from './given';
import { support } from './support';

/** For shapes that overlap: the direction in which `b` gets clear soonest, and how far it must go. */
export function epa(a: Polygon, b: Polygon): { normal: Vec2; depth: number } {
  const corners = [support(a, b, [1, 0]), support(a, b, [-1, 0])];
  for (let round = 0; ; round++) {
    const edges = corners.map((corner, i) => {
      const normal = normalize(left(subtract(corner, corners[(i + 1) % corners.length])));
      return { i, normal, depth: dot(corner, normal) };
    });
    const { i, normal, depth } = edges.reduce((best, edge) =>
      edge.depth < best.depth ? edge : best,
    );
    const next = support(a, b, normal);
    if (dot(next, normal) - depth < 1e-9 || round > 30) return { normal, depth };
    corners.splice(i + 1, 0, next);
  }
}
