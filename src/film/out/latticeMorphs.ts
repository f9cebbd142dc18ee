// glTF has no lattices. What one does to each frame is taken back through the skin, and written as
// a sum of a few morph targets, which are found by Gram–Schmidt.
import type { Pose } from '../../core/animation/pose';
import type { MorphTarget, Rig } from '../../core/animation/rig';
import { skinSurface } from '../../core/deform/skin';
import type { Vec3 } from '../../core/math/vector';
import { rigSolids } from '../../scene/rigSolids';
import type { Solid } from '../../scene/solid';
import type { ActorLattice } from '../film';
import { latticeSurface } from '../play/lattice';
import type { Performer } from '../play/Performer';
import { unplaced } from '../puppets/bounds';

const GOLDEN = (Math.sqrt(5) - 1) / 2;
const MOST_TARGETS = 48;
/** As a share of the lattice's longest side. It grows as the targets run out. */
const TOLERANCE = 0.0005;
/** A normal may be off by this many times the tolerance's share. */
const NORMAL_SLACK = 100;

/** Where each vertex's own x, y and z axes point once it is skinned. */
function skinnedAxes({ mesh, deformation }: Solid): Float32Array[] | undefined {
  const { skin, skinning } = deformation ?? {};
  if (!skin || !skinning) return undefined;
  return [0, 1, 2].map((axis) => {
    const normals = new Float32Array(mesh.positions.length);
    for (let at = axis; at < normals.length; at += 3) normals[at] = 1;
    return skinSurface({ positions: mesh.positions, normals }, skin, skinning).normals;
  });
}

/** Writes what must be added to a solid's mesh, before it is skinned and placed: positions, then normals. */
function writeOffsets(
  out: Float32Array,
  solid: Solid,
  lattice: ActorLattice,
  offsets: readonly Vec3[],
  normalWeight: number,
): void {
  const bent = latticeSurface(lattice, offsets, solid);
  const still = offsets.map((): Vec3 => [0, 0, 0]);
  const plain = latticeSurface({ ...lattice, counts: [2, 2, 2] }, still, solid);
  const axes = skinnedAxes(solid);
  const { length } = bent.positions;
  const m = Float64Array.from(solid.matrix.flat());
  const cofactor = (row: number, column: number): number => {
    const [a, b, c, d] = [(row + 1) % 3, (row + 2) % 3, (column + 1) % 3, (column + 2) % 3];
    return m[3 * a + c] * m[3 * b + d] - m[3 * a + d] * m[3 * b + c];
  };
  const inverse = new Float64Array(9);
  let size = 0;
  for (let at = 0; at < length; at += 3) {
    if (axes) for (let i = 0; i < 9; i++) m[i] = axes[i % 3][at + Math.floor(i / 3)];
    if (axes || at === 0) {
      for (let i = 0; i < 9; i++) inverse[i] = cofactor(i % 3, Math.floor(i / 3));
      const determinant = m[0] * inverse[0] + m[1] * inverse[3] + m[2] * inverse[6];
      for (let i = 0; i < 9; i++) inverse[i] = determinant && inverse[i] / determinant;
      size = Math.cbrt(Math.abs(determinant));
    }
    for (let i = 0; i < 3; i++)
      for (let j = 0; j < 3; j++) {
        const share = inverse[3 * i + j];
        out[at + i] += share * (bent.positions[at + j] - plain.positions[at + j]);
        out[length + at + i] +=
          share * size * normalWeight * (bent.normals[at + j] - plain.normals[at + j]);
      }
  }
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addTo(sum: Float32Array, run: Float32Array, times: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += times * run[i];
}

/** Orthonormal shapes, and each frame's weights, which give every frame to within a multiple of the tolerance. */
function factored(
  shapeAt: (frame: number) => Float32Array | undefined,
  frames: number,
  tolerance: number,
): { basis: Float32Array[]; weights: number[][] } {
  const [basis, weights]: [Float32Array[], number[][]] = [[], []];
  // Frames from all over the film come first, so that the first shapes serve them all.
  const scattered = Array.from({ length: frames + 1 }, (_, frame) => frame).sort(
    (a, b) => ((a * GOLDEN) % 1) - ((b * GOLDEN) % 1),
  );
  for (const frame of scattered) {
    const left = shapeAt(frame);
    const own: number[] = (weights[frame] = []);
    if (!left) continue;
    for (const shape of basis) {
      own.push(dot(left, shape));
      addTo(left, shape, -own[own.length - 1]);
    }
    const allowed = (tolerance * MOST_TARGETS) / (MOST_TARGETS - basis.length);
    if (!left.some((part) => Math.abs(part) > allowed)) continue;
    if (basis.length === MOST_TARGETS - 1) return factored(shapeAt, frames, 2 * tolerance);
    const size = Math.sqrt(dot(left, left));
    basis.push(left.map((part) => part / size));
    own.push(size);
  }
  return { basis, weights };
}

/** An actor's rig and poses, with morph targets in place of any lattice. Their weights stay from 0 to 1, as Blender needs. */
export function withLatticeBaked(
  performer: Performer,
  frames: number,
): { rig: Rig; pose: (frame: number) => Pose } {
  const { rig, pose, actor } = performer;
  const { lattice } = actor;
  if (!lattice) return { rig, pose };
  const longest = Math.max(...lattice.max.map((high, axis) => high - lattice.min[axis]));
  const normalWeight = longest / NORMAL_SLACK;
  let total = 0;
  const starts = rig.parts.map(
    ({ mesh }) => (total += 2 * mesh.positions.length) - 2 * mesh.positions.length,
  );

  function shapeAt(frame: number): Float32Array | undefined {
    const offsets = performer.latticeOffsets(frame);
    if (!offsets.flat().some(Boolean)) return undefined;
    const shape = new Float32Array(total);
    rigSolids(rig, unplaced(pose(frame))).forEach((solid, i) =>
      writeOffsets(
        shape.subarray(starts[i]),
        solid,
        lattice as ActorLattice,
        offsets,
        normalWeight,
      ),
    );
    return shape;
  }

  const { basis, weights } = factored(shapeAt, frames, TOLERANCE * longest);
  if (basis.length === 0) return { rig, pose };
  // One more target, always at weight 1, takes up each shape's least weight.
  const least = new Float32Array(total);
  const shares = basis.map((shape, k) => {
    const track = weights.map((own) => own[k] ?? 0);
    const low = Math.min(0, ...track);
    const range = Math.max(...track) - low;
    addTo(least, shape, low);
    basis[k] = shape.map((part) => part * range);
    return track.map((weight) => (weight - low) / range);
  });

  // The surfaces on a joint share its weights, so the new ones come after all of theirs.
  const taken = new Map<number, number>();
  for (const { joint, morphs } of rig.parts)
    taken.set(joint, Math.max(taken.get(joint) ?? 0, morphs.length));
  const padded = <Item>(list: readonly Item[], joint: number, fill: (i: number) => Item): Item[] =>
    Array.from({ length: taken.get(joint) ?? 0 }, (_, i) => list[i] ?? fill(i));
  const parts = rig.parts.map((part, i) => {
    const [start, { length }] = [starts[i], part.mesh.positions];
    const targets = [least, ...basis].map((shape, k): MorphTarget => ({
      name: `Lattice ${k + 1}`,
      positions: shape.slice(start, start + length),
      normals: shape.slice(start + length, start + 2 * length).map((x) => x / normalWeight),
    }));
    const own = padded(part.morphs, part.joint, (k) => ({ name: `Unused ${k + 1}` }));
    return { ...part, morphs: [...own, ...targets] };
  });
  const extended = (given: Pose, more: number[]): Pose =>
    given.map((own, joint) =>
      taken.has(joint)
        ? { ...own, weights: [...padded(own.weights ?? [], joint, () => 0), ...more] }
        : own,
    );
  const rest = extended(rig.skeleton.rest, Array(basis.length + 1).fill(0));
  return {
    rig: { ...rig, parts, skeleton: { ...rig.skeleton, rest } },
    pose: (frame) => extended(pose(frame), [1, ...shares.map((track) => track[frame])]),
  };
}
