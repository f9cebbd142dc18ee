import { subtract, type Vec2, type Vec3 } from '../toolkit';

/** A weight for each clip, where clip i is at `points[i]`. `at` is in one of the triangles, or on its edge. */
export function blendWeights(points: Vec2[], triangles: Vec3[], at: Vec2): number[] {
  const weights = points.map(() => 0);
  const area = (u: Vec2, v: Vec2): number => u[0] * v[1] - u[1] * v[0];
  for (const corners of triangles) {
    const [a, b, c] = corners.map((i) => subtract(points[i], at));
    const parts = [area(b, c), area(c, a), area(a, b)];
    const shares = parts.map((part) => part / (parts[0] + parts[1] + parts[2]));
    if (Math.min(...shares) < -1e-9) continue;
    corners.forEach((clip, k) => (weights[clip] = shares[k]));
    break;
  }
  return weights;
}
