import type { Vec2 } from '../math/vector';

/**
 * The one polynomial of degree below n through n points, in barycentric form.
 * Null if there are no points, or if two share an x.
 */
export function interpolatingPolynomial(
  points: readonly Vec2[],
): ((x: number) => number) | null {
  const weights = points.map(([xi], i) =>
    points.reduce((w, [xj], j) => (j === i ? w : w / (xi - xj)), 1),
  );
  if (points.length === 0 || !weights.every(Number.isFinite)) return null;

  return (x) => {
    // Unlike a ratio of two sums, this product cannot cancel to 0/0 when
    // points crowd together or x lies far outside them.
    let product = 1;
    let sum = 0;
    for (let i = 0; i < points.length; i++) {
      const xi = points[i][0];
      const yi = points[i][1];
      if (x === xi) return yi;
      product *= x - xi;
      sum += (weights[i] * yi) / (x - xi);
    }
    return product * sum;
  };
}
