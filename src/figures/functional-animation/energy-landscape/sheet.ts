import { packed } from '~/cast/meshes';
import type { Mesh } from '~/cast/solid';
import { vertexNormals } from '~/core/deform/triangles';
import { lerp } from '~/core/math/scalar';
import { COLUMNS, GRID } from './grid';
import { puddleDepths } from './puddles';

const FLAT = packed(GRID.map(([x, y]) => [x, 0, -y]));
const INDICES = Uint16Array.from(
  GRID.slice(COLUMNS).flatMap((_, at) =>
    (at + 1) % COLUMNS ? [0, 1, COLUMNS + 1, 0, COLUMNS + 1, COLUMNS].map((step) => at + step) : [],
  ),
);

/** A smooth surface through the points of `GRID` at these heights, with its hollows tinted. */
export function sheet(heights: Float64Array): Mesh {
  const depths = puddleDepths(heights, COLUMNS);
  const positions = FLAT.slice();
  const colours = new Float32Array(positions.length);
  for (let i = 0; i < heights.length; i++) {
    positions[3 * i + 1] = heights[i];
    tint(heights[i], depths[i], colours, 3 * i);
  }
  return { positions, normals: vertexNormals(positions, INDICES), colours, indices: INDICES };
}

const [VALLEY, SLOPE, PUDDLE] = [
  [0.93, 0.92, 0.88],
  [0.55, 0.57, 0.62],
  [0.3, 0.68, 0.92],
];

/** Pale in the valleys and dark on the slopes, in bands as on a map, and blue under a puddle. */
function tint(height: number, depth: number, colours: Float32Array, at: number): void {
  const band = 0.95 + 0.05 * Math.cos(28 * Math.sqrt(height));
  for (let i = 0; i < 3; i++) {
    const dry = band * lerp(VALLEY[i], SLOPE[i], Math.min(1, height / 2.2));
    colours[at + i] = lerp(dry, PUDDLE[i], Math.min(1, depth / 0.05));
  }
}
