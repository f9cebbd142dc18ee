// An actor's lattice. It bends the posed surface, in the space of the actor's root.
import { undoTransform, type Transform } from '../../core/animation/pose';
import { restingLattice } from '../../core/deform/lattice';
import type { Surface } from '../../core/deform/skin';
import { multiply, transpose } from '../../core/math/matrix';
import { cross, dot, type Vec3 } from '../../core/math/vector';
import { turnVector } from '../../core/rotation/shortest-arc';
import { posedMesh } from '../../scene/posedMesh';
import { solidFrom, UNTURNED, type Solid } from '../../scene/solid';
import type { ActorLattice, Channel } from '../film';

export const latticeChannel = (point: number): Channel => `lattice:${point}`;

/** Its control points before any is moved: along x first, then y, then z. */
export const restingPoints = ({ min, max, counts }: ActorLattice): Vec3[] =>
  restingLattice(min, max, counts).controlPoints as Vec3[];

/** A control point's place in the grid, along each axis. */
export function gridPlace({ counts: [across, up] }: ActorLattice, point: number): Vec3 {
  return [point % across, Math.floor(point / across) % up, Math.floor(point / (across * up))];
}

/** Fills in the Bernstein basis at a coordinate, and its slopes. Beyond the box it keeps its value at the edge. */
function basisAt(
  { min, max, counts }: ActorLattice,
  axis: number,
  coordinate: number,
  values: Float64Array,
  slopes: Float64Array,
): void {
  const width = max[axis] - min[axis];
  const free = (coordinate - min[axis]) / width;
  const s = Math.min(1, Math.max(0, free));
  const degree = counts[axis] - 1;
  const rate = s === free ? degree / width : 0;
  values[0] = 1;
  for (let n = 1; n <= degree; n++)
    for (let i = n; i >= 0; i--) {
      const before = i > 0 ? values[i - 1] : 0;
      const own = i < n ? values[i] : 0;
      slopes[i] = rate * (before - own);
      values[i] = s * before + (1 - s) * own;
    }
}

/**
 * `freeFormDeform` for a whole solid, which is given in the lattice's space. `offsets` are those of the control
 * points. A vertex outside the box moves as the nearest point of the box does.
 */
export function latticeSurface(
  lattice: ActorLattice,
  offsets: readonly Vec3[],
  solid: Solid,
): Surface {
  const { positions: p, normals: n } = posedMesh(solid);
  const [positions, normals] = [new Float32Array(p.length), new Float32Array(p.length)];
  const [u, du, v, dv, w, dw] = [0, 0, 1, 1, 2, 2].map((i) => new Float64Array(lattice.counts[i]));
  const [r0, r1, r2] = solid.matrix as Vec3[];
  const side = dot(r0, cross(r1, r2)) < 0 ? -1 : 1;
  const m = Float64Array.from([r0, r1, r2].flat());
  const cofactors = Float64Array.from([cross(r1, r2), cross(r2, r0), cross(r0, r1)].flat());
  const shifts = Float64Array.from(offsets.flat());
  const [point, normal, jacobian] = [3, 3, 9].map((size) => new Float64Array(size));

  for (let at = 0; at < p.length; at += 3) {
    for (let i = 0, r = 0; i < 3; i++, r += 3) {
      point[i] = m[r] * p[at] + m[r + 1] * p[at + 1] + m[r + 2] * p[at + 2] + solid.at[i];
      normal[i] =
        cofactors[r] * n[at] + cofactors[r + 1] * n[at + 1] + cofactors[r + 2] * n[at + 2];
      for (let j = 0; j < 3; j++) jacobian[r + j] = i === j ? 1 : 0;
    }
    basisAt(lattice, 0, point[0], u, du);
    basisAt(lattice, 1, point[1], v, dv);
    basisAt(lattice, 2, point[2], w, dw);
    for (let k = 0, shift = 0; k < w.length; k++)
      for (let j = 0; j < v.length; j++)
        for (let i = 0; i < u.length; i++)
          for (let axis = 0; axis < 3; axis++) {
            const by = shifts[shift++];
            if (by === 0) continue;
            point[axis] += by * u[i] * v[j] * w[k];
            jacobian[3 * axis] += by * du[i] * v[j] * w[k];
            jacobian[3 * axis + 1] += by * u[i] * dv[j] * w[k];
            jacobian[3 * axis + 2] += by * u[i] * v[j] * dw[k];
          }
    // A normal is carried by the cofactors of the Jacobian.
    let squared = 0;
    for (let i = 0; i < 3; i++) {
      const a = 3 * ((i + 1) % 3);
      const b = 3 * ((i + 2) % 3);
      const part =
        normal[0] * (jacobian[a + 1] * jacobian[b + 2] - jacobian[a + 2] * jacobian[b + 1]) +
        normal[1] * (jacobian[a + 2] * jacobian[b] - jacobian[a] * jacobian[b + 2]) +
        normal[2] * (jacobian[a] * jacobian[b + 1] - jacobian[a + 1] * jacobian[b]);
      positions[at + i] = point[i];
      normals[at + i] = part;
      squared += part * part;
    }
    if (squared === 0) normals[at + 1] = 1;
    else for (let i = 0; i < 3; i++) normals[at + i] *= side / Math.sqrt(squared);
  }
  return { positions, normals };
}

/** An actor's solids in the world, bent by its lattice. */
export function latticed<Term extends string>(
  solids: readonly Solid<Term>[],
  root: Transform,
  lattice: ActorLattice,
  offsets: readonly Vec3[],
): Solid<Term>[] {
  const { rotation, position, scale: size = [1, 1, 1] } = root;
  const axes = UNTURNED as Vec3[];
  const out = transpose(axes.map((axis, i) => turnVector(rotation, axis).map((x) => x * size[i])));
  const back = transpose(axes.map((axis) => undoTransform({ ...root, position: [0, 0, 0] }, axis)));
  return solids.map((solid) => {
    const own = {
      ...solid,
      matrix: multiply(back, solid.matrix),
      at: undoTransform(root, solid.at),
    };
    const mesh = { ...solid.mesh, ...latticeSurface(lattice, offsets, own) };
    return solidFrom(mesh, out, position, solid, solid.pbr);
  });
}
