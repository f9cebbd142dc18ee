import { gradual } from '~/cast/gradual';
import { blendFace, faceOffset, NEUTRAL } from '~/cast/face/face';
import { fromFront, INNER_BROW, LOWER_LIP, MOUTH_CORNER, vertexOf } from '~/cast/face/landmarks';
import { SHAPES } from '~/cast/face/patch';
import { fitWeights } from '~/core/deform/fit-weights';
import { add, distance, scale, type Vec2, type Vec3 } from '~/core/math/vector';
import { number, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { forShapes, inWords } from '../weights';

/** The head is about 20 cm across. */
export const CENTIMETRES = 10;
const PINNED = [MOUTH_CORNER, LOWER_LIP, INNER_BROW];

/** The shapes that move a pinned vertex. */
export const FITTED = SHAPES.filter((name) => name !== 'blink' && name !== 'eyesWide');
export const pinOffsets = gradual(function* () {
  const offsets = [];
  for (const name of FITTED)
    yield void offsets.push(scale(fromFront(faceOffset(name), PINNED), CENTIMETRES));
  return offsets;
});

const pull = { unit: 'cm', step: 0.05 };

export default defineFigure({
  title: 'Direct manipulation of a face',
  summary: 'Drag the mouth and a brow, and least squares finds the weights that come closest.',
  fields: {
    corner: vector({
      label: 'Corner of the mouth',
      ...pull,
      min: [-1.6, -3],
      max: [2.6, 2.4],
      default: [1.3, 0.55],
    }),
    lip: number({ label: 'Lower lip', ...pull, min: -5.5, max: 1, default: -2.3 }),
    brow: vector({ label: 'Brow', ...pull, min: [-1.5, -2.5], max: [1.5, 3.5], default: [0, 1] }),
    penalty: number({ label: 'Regularisation λ²', min: 0.01, max: 2, step: 0.01, default: 0.1 }),
  },
  made: ['corner', 'lip', 'brow'],
  uses: { fitWeights },
  derive({ corner, lip, brow, penalty }, uses) {
    const pulls: Vec2[] = [corner, [0, lip], brow];
    const found = uses.fitWeights(pinOffsets(), pulls.flat(), penalty);
    const weights = forShapes((name) => found[FITTED.findIndex((each) => each === name)] ?? 0);
    const shape = blendFace(weights);
    const pins = PINNED.map((index, i) => {
      const [rest, reached] = [vertexOf(NEUTRAL, index), vertexOf(shape, index)];
      const [x, y] = add(rest.slice(0, 2), scale(pulls[i], 1 / CENTIMETRES));
      return { rest, reached, wanted: [x, y, reached[2]] as Vec3 };
    });
    const miss =
      CENTIMETRES * Math.hypot(...pins.map(({ reached, wanted }) => distance(reached, wanted)));
    return {
      shape,
      weights,
      pins,
      miss,
      sentence: `The best weights are ${inWords(weights)}. They miss the pins by ${fixed(miss)} centimetres.`,
    };
  },
});
