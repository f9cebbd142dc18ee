// The occlusion of ../contact/shaders.ts, on a coarse grid, so that a figure does not darken as it wakes.
import { clamp, lerp } from '../../../core/math/scalar';
import { dot, normalize, type Vector } from '../../../core/math/vector';
import { LIGHT } from '../light';
import type { SceneData } from '../scene';
import type { Raster } from './raster';

const [MOST_ROWS, TAPS] = [140, 32];
const SPIRAL = Float64Array.from({ length: 2 * TAPS }, (_, i) => {
  const nth = i >> 1;
  return ((nth + 0.5) / TAPS) * (i % 2 ? Math.sin : Math.cos)(2.4 * nth);
});

const nearest = (place: number, count: number): number =>
  Math.max(0, Math.min(count - 1, (place + 0.5) | 0));

/**
 * How hidden, from 0 to 1, the surface at any place in the picture is by those near it. `normalAt`
 * is asked for pixels that a solid covers.
 */
export function occlusionOf(
  { camera, ground }: SceneData,
  { width, height, nearness, owners }: Raster,
  normalAt: (x: number, y: number) => Vector,
): (x: number, y: number) => number {
  const { eye, right, up, back, spread } = camera;
  const step = Math.max(3, height / MOST_ROWS);
  const [columns, rows] = [Math.ceil(width / step), Math.ceil(height / step)];
  const reach = LIGHT.contactReach * camera.distance;
  // Each cell's point from the eye, in reaches. `solid` says which of them hide others.
  const points = new Float64Array(3 * columns * rows);
  const solid = new Uint8Array(columns * rows);
  const receivers: { cell: number; depth: number; normal: Vector }[] = [];
  for (let cell = 0; cell < solid.length; cell++) {
    const x = Math.min(width - 1, Math.floor(((cell % columns) + 0.5) * step));
    const y = Math.min(height - 1, Math.floor((Math.floor(cell / columns) + 0.5) * step));
    const across = ((2 * x + 1) / width - 1) * spread[0];
    const rise = (1 - (2 * y + 1) / height) * spread[1];
    const ray = [0, 1, 2].map((i) => right[i] * across + up[i] * rise - back[i]);
    solid[cell] = +(owners[y * width + x] >= 0);
    const depth = solid[cell] ? 1 / nearness[y * width + x] : (ground.centre[1] - eye[1]) / ray[1];
    if (!(depth > 0 && depth < Infinity)) continue;
    const fromCentre = (i: number): number => eye[i] + ray[i] * depth - ground.centre[i];
    if (!solid[cell] && fromCentre(0) ** 2 + fromCentre(2) ** 2 > ground.radius ** 2) continue;
    for (let i = 0; i < 3; i++) points[3 * cell + i] = (ray[i] * depth) / reach;
    const normal = solid[cell] ? normalize(normalAt(x, y), back) : [0, 1, 0];
    const turned = solid[cell] && dot(normal, ray) > 0.2;
    receivers.push({ cell, depth, normal: turned ? normal.map((along) => -along) : normal });
  }

  // With a spare row, which the last one is blended with.
  const hidden = new Float32Array(solid.length + columns + 1);
  function occlude(cell: number, depth: number, normal: Vector): void {
    const column = cell % columns;
    const row = (cell / columns) | 0;
    const radius = (Math.min(0.3, reach / depth / spread[1]) * rows) / 2;
    const flatten = LIGHT.contactAhead * Math.max(0, normal[1]) * (1 - Math.abs(back[1]));
    const above = points[3 * cell + 1] + (eye[1] - ground.centre[1]) / reach;
    let sum = Math.max(0, 1 - 2 * Math.abs(above)) ** 2 * (1 - normal[1]) * 0.15;
    for (let i = 0; i < SPIRAL.length; i += 2) {
      const tap =
        nearest(row + radius * SPIRAL[i + 1], rows) * columns +
        nearest(column + radius * SPIRAL[i], columns);
      if (!solid[tap]) continue;
      const x = points[3 * tap] - points[3 * cell];
      const y = points[3 * tap + 1] - points[3 * cell + 1];
      const z = points[3 * tap + 2] - points[3 * cell + 2];
      const beyond = Math.min(0, x * back[0] + y * back[1] + z * back[2]);
      const apart = x * x + y * y + z * z - beyond * beyond * flatten * (2 - flatten);
      if (apart >= 1) continue;
      const rise = (x * normal[0] + y * normal[1] + z * normal[2]) / Math.sqrt(apart + 0.002);
      sum += (Math.max(0, rise - LIGHT.contactBias) * (1 - apart) * 2) / TAPS;
    }
    hidden[cell] = (LIGHT.contactMost * sum) / (sum + LIGHT.contactHalf);
  }
  for (const { cell, depth, normal } of receivers) occlude(cell, depth, normal);

  return (x, y) => {
    const u = clamp(x / step - 0.5, 0, columns - 1);
    const v = clamp(y / step - 0.5, 0, rows - 1);
    const cell = Math.floor(v) * columns + Math.floor(u);
    const upper = lerp(hidden[cell], hidden[cell + 1], u - Math.floor(u));
    const lower = lerp(hidden[cell + columns], hidden[cell + columns + 1], u - Math.floor(u));
    return lerp(upper, lower, v - Math.floor(v));
  };
}
