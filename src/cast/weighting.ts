import type { Skin } from '../core/deform/skin';
import type { Vec3 } from '../core/math/vector';
import type { Mesh } from '../scene/solid';
import type { Work } from './gradual';

export interface SkinnedMesh {
  readonly mesh: Mesh;
  readonly skin: Skin;
}

/** Binds each vertex to its strongest bones, by the weights that a function gives for its place. */
export function* weighting(
  mesh: Mesh,
  influences: number,
  weightsAt: (point: Vec3, vertex: number) => Iterable<[bone: number, weight: number]>,
): Work<SkinnedMesh> {
  const { positions: p } = mesh;
  const count = p.length / 3;
  const bones = new Uint16Array(influences * count);
  const weights = new Float32Array(influences * count);
  for (let vertex = 0; vertex < count; vertex++) {
    const strongest = [...weightsAt([p[3 * vertex], p[3 * vertex + 1], p[3 * vertex + 2]], vertex)]
      .sort((a, b) => b[1] - a[1])
      .slice(0, influences);
    const total = strongest.reduce((sum, bone) => sum + bone[1], 0);
    for (let i = 0; i < strongest.length; i++) {
      bones[influences * vertex + i] = strongest[i][0];
      weights[influences * vertex + i] = strongest[i][1] / total;
    }
    if (vertex % 64 === 0) yield;
  }
  return { mesh, skin: { influences, bones, weights } };
}
