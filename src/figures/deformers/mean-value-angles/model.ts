import { recent } from '~/cast/recent';
import { meanValueCoordinates } from '~/core/deform/mean-value';
import { add, heading, mix, scale, signedAngle, subtract, type Vec2 } from '~/core/math/vector';
import { vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { pointsField } from '../points';

const FINE = 9;

/** The first corner's weight all over the cage, in small tiles of the fan from its middle. */
const tintsOf = recent((cage: readonly Vec2[]) => {
  const middle = scale(
    cage.reduce((sum, corner) => add(sum, corner)),
    1 / cage.length,
  );
  return cage.flatMap((corner, i) => {
    const at = (out: number, along: number): Vec2 =>
      mix(middle, mix(corner, cage[(i + 1) % cage.length], along / FINE), out / FINE);
    return Array.from({ length: FINE * FINE }, (_, n) => {
      const [u, v] = [n % FINE, Math.floor(n / FINE)];
      return {
        points: [at(u, v), at(u + 1, v), at(u + 1, v + 1), at(u, v + 1)],
        depth: meanValueCoordinates(cage, at(u + 0.5, v + 0.5))[0],
      };
    });
  });
});

export default defineFigure({
  title: 'Mean value coordinates',
  summary:
    'A corner counts for more when it is near, and when its two edges fill more of the view.',
  fields: {
    cage: pointsField(
      'Cage',
      'corner',
      [
        [1.7, 0.5],
        [0.2, 1.15],
        [-1.6, 0.7],
        [-1.3, -0.95],
        [1, -1.05],
      ],
      [-2, -1.2],
      [2, 1.2],
    ),
    vertex: vector({
      label: 'Vertex',
      default: [0.25, -0.05],
      min: [-2, -1.2],
      max: [2, 1.2],
      step: 0.01,
    }),
  },
  uses: { meanValueCoordinates },
  derive({ cage, vertex }, uses) {
    const [own, next, before] = [0, 1, 4].map((i) => subtract(cage[i], vertex));
    const weights = uses.meanValueCoordinates(cage, vertex);
    const at = heading(own);
    return {
      weights,
      tints: tintsOf(cage),
      /** The headings that bound the two angles beside the first corner. */
      angles: [at - signedAngle(before, own), at, at + signedAngle(own, next)],
      sentence: `The five corners have the weights ${weights.map((weight) => fixed(weight)).join(', ')}.`,
    };
  },
});
