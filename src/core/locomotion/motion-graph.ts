import type { Matrix } from '../math/matrix';
import type { Vec2, Vec3 } from '../math/vector';

/** The root mean square distance between the points of two poses, each in its character's space. */
export function poseDistance(a: readonly Vec3[], b: readonly Vec3[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) {
    const x = a[i][0] - b[i][0];
    const y = a[i][1] - b[i][1];
    const z = a[i][2] - b[i][2];
    sum += x * x + y * y + z * z;
  }
  return Math.sqrt(sum / a.length);
}

/**
 * The pairs of frames [from, to] whose distance is under `threshold`, and less
 * than that of all eight neighbours. Frames fewer than `apart` apart are left out.
 */
export function transitionPoints(
  distances: Matrix,
  threshold: number,
  apart: number,
): Vec2[] {
  const around = [-1, 0, 1];
  return distances.flatMap((row, i) =>
    row.flatMap((here, j): Vec2[] => {
      if (Math.abs(i - j) < apart || here >= threshold) return [];
      const beaten = around.some((di) =>
        around.some((dj) => (di || dj) && distances[i + di]?.[j + dj] <= here),
      );
      return beaten ? [] : [[i, j]];
    }),
  );
}
