import type { Vec2 } from '../math/vector';

/**
 * For each cell of a grid, row by row, the last polygon that covers its
 * centre, or −1. The polygons are measured in cells.
 */
export function scanConvert(
  polygons: readonly (readonly Vec2[])[],
  columns: number,
  rows: number,
): number[][] {
  const grid = Array.from({ length: rows }, () =>
    new Array<number>(columns).fill(-1),
  );
  polygons.forEach((polygon, index) => {
    // Where its edges cross the middle of each row.
    const crossings: number[][] = [];
    for (let i = 0; i < polygon.length; i++) {
      const from = polygon[i];
      const to = polygon[(i + 1) % polygon.length];
      const first = Math.max(0, Math.ceil(Math.min(from[1], to[1]) - 0.5));
      const end = Math.min(rows, Math.max(from[1], to[1]) - 0.5);
      for (let row = first; row < end; row++) {
        const share = (row + 0.5 - from[1]) / (to[1] - from[1]);
        const x = from[0] + share * (to[0] - from[0]);
        (crossings[row] ??= []).push(Math.max(0, Math.round(x)));
      }
    }
    crossings.forEach((xs, row) => {
      xs.sort((a, b) => a - b);
      for (let i = 0; i < xs.length; i += 2)
        grid[row].fill(index, xs[i], xs[i + 1]);
    });
  });
  return grid;
}
