import type { Vec2 } from './vector';

/** The corners of the smallest convex shape round the points, anticlockwise. */
export function convexHull(points: readonly Vec2[]): Vec2[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  if (sorted.length < 2) return sorted;
  return [...lowerChain(sorted), ...lowerChain(sorted.toReversed())];
}

/** Keeps only left turns, and leaves the last point to the other chain. */
function lowerChain(points: readonly Vec2[]): Vec2[] {
  const chain: Vec2[] = [];
  for (const c of points) {
    while (chain.length > 1) {
      const a = chain[chain.length - 2];
      const b = chain[chain.length - 1];
      if ((b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])) break;
      chain.pop();
    }
    chain.push(c);
  }
  return chain.slice(0, -1);
}
