import { packed } from '~/cast/meshes';
import type { Mesh } from '~/cast/solid';
import { vertexNormals } from '~/core/deform/triangles';
import { lerp } from '~/core/math/scalar';
import type { Vec3 } from '~/core/math/vector';
import { puddleDepths } from './puddles';

let indices: Uint16Array | undefined;

/** A smooth surface through a grid of points, with its hollows tinted. Every grid must have the same size. */
export function sheet(rows: readonly (readonly Vec3[])[]): Mesh {
  const width = rows[0].length;
  indices ??= Uint16Array.from(
    rows
      .slice(1)
      .flatMap((row, j) =>
        row
          .slice(1)
          .flatMap((_, i) =>
            [0, 1, width + 1, 0, width + 1, width].map((step) => j * width + i + step),
          ),
      ),
  );
  const heights = rows.map((row) => row.map((point) => point[1]));
  const depths = puddleDepths(heights);
  const positions = packed(([] as Vec3[]).concat(...rows));
  const colours = new Float32Array(positions.length);
  for (let j = 0; j < rows.length; j++)
    for (let i = 0; i < width; i++) tint(heights[j][i], depths[j][i], colours, 3 * (j * width + i));
  return { positions, normals: vertexNormals(positions, indices), colours, indices };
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
