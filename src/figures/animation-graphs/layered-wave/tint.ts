import { mannequinBody } from '~/cast/mannequin/body';
import { recent } from '~/cast/recent';
import { mix, type Vector } from '~/core/math/vector';
import { colourOf } from '~/stage/gl/scene';

/** A colour for each of the mannequin's vertices, by how much of its skin the mask covers. */
export const tinted = recent((mask: Vector): Float32Array => {
  const { influences, bones, weights } = mannequinBody().skin;
  const [plain, painted] = [colourOf({ material: 'clay' }), colourOf({ term: 'layerMask' })];
  const colours = new Float32Array((3 * weights.length) / influences);
  for (let first = 0; first < weights.length; first += influences) {
    let share = 0;
    for (let k = first; k < first + influences; k++) share += weights[k] * mask[bones[k]];
    colours.set(mix(plain, painted, share), (3 * first) / influences);
  }
  return colours;
});
