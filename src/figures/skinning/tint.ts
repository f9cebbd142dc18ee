import type { Vec3 } from '~/core/math/vector';
import type { Skin } from '~/core/deform/skin';
import { colourOf } from '~/stage/gl/scene';
import type { Term } from '~/stage/terms';

export const ARM_TERMS: readonly Term[] = ['upperBone', 'foreBone', 'handBone'];

/** Colours enough for a bone to differ from those that it meets. */
export const BONE_COLOURS: readonly Vec3[] = (
  ['upperBone', 'foreBone', 'handBone', 'trunkBone', 'dualSkin', 'linearSkin'] as const
).map((term) => colourOf({ term }));

/** For a mesh's `colours`: each vertex in its bones' colours, mixed by its weights. */
export function tintSkin(
  { influences, bones, weights }: Skin,
  colours: readonly Vec3[],
): Float32Array {
  const tints = new Float32Array((3 * weights.length) / influences);
  weights.forEach((weight, slot) => {
    const at = 3 * Math.floor(slot / influences);
    for (let i = 0; i < 3; i++) tints[at + i] += weight * colours[bones[slot]][i];
  });
  return tints;
}
