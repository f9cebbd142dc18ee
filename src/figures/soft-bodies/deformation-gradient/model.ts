import { determinant, multiply, transform, transpose } from '~/core/math/matrix';
import { nearestRotation } from '~/core/math/polar-decomposition';
import { degrees, evenlySpaced } from '~/core/math/scalar';
import { singularAxes } from '~/core/math/singular-axes';
import { add, mix, polar, scale, type Vec2 } from '~/core/math/vector';
import { triangleGradient } from '~/core/soft/triangle';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { cornerField, REST } from '../triangle';

const RADIUS = 2 - Math.SQRT2;
const MIDDLE: Vec2 = [RADIUS, RADIUS];
export const CIRCLE = evenlySpaced(0, 2 * Math.PI, 49).map((turn) =>
  add(MIDDLE, polar(RADIUS, turn)),
);
/** Lines of the material, parallel to the two edges. */
export const WEAVE = [0.25, 0.5, 0.75].flatMap((t) => [
  [mix(REST[0], REST[1], t), mix(REST[2], REST[1], t)],
  [mix(REST[0], REST[2], t), mix(REST[1], REST[2], t)],
]);

/** Drawn on the material, so that a turn and a mirroring show. It winks. */
const FACE = [
  evenlySpaced(-2.5, -0.64, 13).map((turn) => add(MIDDLE, polar(0.36, turn))),
  evenlySpaced(0, 2 * Math.PI, 13).map((turn) => add(add(MIDDLE, [-0.2, 0.17]), polar(0.05, turn))),
  [add(MIDDLE, [0.11, 0.17]), add(MIDDLE, [0.31, 0.19])],
];

export default defineFigure({
  title: 'The deformation gradient',
  summary: 'Drag a triangle’s corners. One matrix says what happens to everything inside it.',
  fields: {
    first: cornerField('First corner', [3, 1.2]),
    second: cornerField('Second corner', [-0.4, 1.6]),
  },
  uses: { triangleGradient },
  derive({ first, second }, uses) {
    const corners: Vec2[] = [[0, 0], first, second];
    const F = uses.triangleGradient(REST, corners);
    const move = (point: Vec2): Vec2 => transform(F, point);
    const R = nearestRotation(F);
    const axes = singularAxes(F);
    const J = determinant(F);
    const turn = degrees(Math.atan2(R[1][0], R[0][0]));
    const stretches = axes.map(({ value }, i) => (i === 1 && J < 0 ? -value : value));
    return {
      corners,
      F,
      R,
      S: multiply(transpose(R), F),
      J,
      turn,
      stretches,
      ellipse: CIRCLE.map(move),
      face: FACE.map((line) => line.map(move)),
      weave: WEAVE.map((line) => line.map(move)),
      axes: axes.map(({ direction, value }) =>
        [-1, 1].map((side) => add(move(MIDDLE), scale(direction, side * value * RADIUS))),
      ),
      sentence: `It is stretched by ${fixed(stretches[0])} and ${fixed(stretches[1])}, and turned by ${fixed(turn, 0)}°. J is ${fixed(J)}${J < 0 ? ': it is inside out' : ''}.`,
    };
  },
});
