// Smooth surfaces, modelled as lumps of clay that melt into each other.
import { makeTrack, sampleTrack } from '../core/curves/track';
import { clamp, evenlySpaced, lerp } from '../core/math/scalar';
import { subtract, type Vec2, type Vec3 } from '../core/math/vector';
import type { Mesh } from './solid';

/** Roughly how far a point is outside a shape; negative inside. */
export type Shape = (x: number, y: number, z: number) => number;

/** A round-ended cone between balls of two radii. */
export function limb(from: Vec3, to: Vec3, fromRadius: number, toRadius = fromRadius): Shape {
  const [[ax, ay, az], [dx, dy, dz]] = [from, subtract(to, from)];
  const square = dx * dx + dy * dy + dz * dz || 1;
  return (x, y, z) => {
    const t = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy + (z - az) * dz) / square));
    const u = x - ax - t * dx;
    const v = y - ay - t * dy;
    const w = z - az - t * dz;
    return Math.sqrt(u * u + v * v + w * w) - fromRadius - t * (toRadius - fromRadius);
  };
}

/** A limb whose radius follows [share of its length, radius] points, smoothly. */
export function spindle(from: Vec3, to: Vec3, radii: readonly Vec2[]): Shape {
  const profile = makeTrack(
    radii.map(([time, value]) => ({ time, value })),
    { tangents: 'monotone' },
  );
  const table = evenlySpaced(0, 1.01, 102).map((share) => sampleTrack(profile, share));
  const [axis, [dx, dy, dz]] = [limb(from, to, 0), subtract(to, from)];
  const square = dx * dx + dy * dy + dz * dz;
  return (x, y, z) => {
    const along = (x - from[0]) * dx + (y - from[1]) * dy + (z - from[2]) * dz;
    const place = clamp((100 * along) / square, 0, 100);
    return axis(x, y, z) - lerp(table[place | 0], table[(place | 0) + 1], place % 1);
  };
}

export function egg([cx, cy, cz]: Vec3, [a, b, c]: Vec3): Shape {
  return (x, y, z) => {
    const u = (x - cx) / a;
    const v = (y - cy) / b;
    const w = (z - cz) / c;
    const size = Math.sqrt(u * u + v * v + w * w);
    const rate = Math.sqrt((u * u) / (a * a) + (v * v) / (b * b) + (w * w) / (c * c));
    return rate > 0 ? (size * (size - 1)) / rate : -Math.min(a, b, c);
  };
}

/** The shapes as one, with fillets about `softness` wide where they meet. */
export function melt(softness: number, ...shapes: Shape[]): Shape {
  return (x, y, z) => {
    let near = shapes[0](x, y, z);
    for (let i = 1; i < shapes.length; i++) {
      const other = shapes[i](x, y, z);
      const overlap = Math.max(0, softness - Math.abs(near - other));
      near = Math.min(near, other) - (overlap * overlap) / (4 * softness);
    }
    return near;
  };
}

/** The shape with a softly edged hollow where `tool` is. */
export function carve(softness: number, shape: Shape, tool: Shape): Shape {
  const outside = melt(softness, (x, y, z) => -shape(x, y, z), tool);
  return (x, y, z) => -outside(x, y, z);
}

/**
 * The shape's surface, by surface nets: a vertex in each cell of a grid that it crosses, drawn onto the
 * surface, and a quad round each edge that it crosses. The box must hold the shape with a cell to spare.
 * It yields wherever it can pause.
 */
export function* sculpting(
  shape: Shape,
  low: Vec3,
  high: Vec3,
  cell: number,
): Generator<void, Mesh, void> {
  const [nx, ny, nz] = subtract(high, low).map((side) => Math.ceil(side / cell) + 1);
  const strides = [1, nx, nx * ny];
  const inside = new Uint8Array(nx * ny * nz);
  function fillRow(row: number): void {
    const [y, z] = [low[1] + cell * (row % ny), low[2] + cell * Math.floor(row / ny)];
    for (let i = 0; i < nx;) {
      const gap = shape(low[0] + cell * i, y, z);
      // Nothing changes sides within the distance to the surface, so those points are passed over.
      const run = Math.min(nx - i, Math.max(1, Math.floor((0.7 * Math.abs(gap)) / cell)));
      if (gap < 0) inside.fill(1, row * nx + i, row * nx + i + run);
      i += run;
    }
  }
  for (let row = 0; row < ny * nz; row++) {
    fillRow(row);
    if (row % 16 === 0) yield;
  }

  const [positions, normals, indices]: number[][] = [[], [], []];
  const vertices = new Map<number, number>();
  function vertexIn(corner: number): number {
    const known = vertices.get(corner);
    if (known !== undefined) return known;
    let x = low[0] + cell * ((corner % nx) + 0.5);
    let y = low[1] + cell * ((Math.floor(corner / nx) % ny) + 0.5);
    let z = low[2] + cell * (Math.floor(corner / (nx * ny)) + 0.5);
    const h = cell / 100;
    for (let pass = 0; pass < 3; pass++) {
      const gap = shape(x, y, z);
      const u = shape(x + h, y, z) - gap;
      const v = shape(x, y + h, z) - gap;
      const w = shape(x, y, z + h) - gap;
      const size = Math.sqrt(u * u + v * v + w * w) || 1;
      const move = Math.max(-cell, Math.min(cell, (gap * h) / size)) / size;
      x -= move * u;
      y -= move * v;
      z -= move * w;
      if (pass === 2) normals.push(u / size, v / size, w / size);
    }
    vertices.set(corner, vertices.size);
    return positions.push(x, y, z) / 3 - 1;
  }

  function meshRow(row: number): void {
    for (let at = row * nx; at < (row + 1) * nx; at++) {
      for (let axis = 0; axis < 3; axis++) {
        if (inside[at] === inside[at + strides[axis]]) continue;
        const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
        const quad = [at - u - v, at - v, at, at - u].map(vertexIn);
        const [a, b, c, d] = inside[at] ? quad : quad.reverse();
        indices.push(a, b, c, a, c, d);
      }
    }
  }
  for (let row = 0; row < ny * (nz - 1); row++) {
    meshRow(row);
    if (row % 4 === 0) yield;
  }
  if (vertices.size > 65536) throw new RangeError('Too fine a sculpture: use a larger cell.');
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    indices: new Uint16Array(indices),
  };
}
