import { deformNormal } from '~/core/deform/normal';
import { transform } from '~/core/math/matrix';
import { degrees, evenlySpaced } from '~/core/math/scalar';
import { add, normalize, polar, scale, signedAngle, type Vec2 } from '~/core/math/vector';
import { vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';

const circle = (count: number): Vec2[] =>
  evenlySpaced(0, 2 * Math.PI, count + 1)
    .slice(1)
    .map((turn) => polar(1, turn));
const [OUTLINE, NORMALS] = [circle(64), circle(14)];
const SQUARE: Vec2[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export default defineFigure({
  title: 'Normals under a deformer',
  summary: 'Squash and shear a disc. A normal that is carried like an edge stops standing upright.',
  fields: {
    top: vector({
      label: 'Top of the disc',
      default: [0.55, 0.55],
      min: [-0.9, 0.25],
      max: [0.9, 1.2],
      step: 0.01,
    }),
  },
  uses: { deformNormal },
  derive({ top }, uses) {
    const jacobian: [Vec2, Vec2] = [
      [1, top[0]],
      [0, top[1]],
    ];
    const move = (point: Vec2): Vec2 => transform(jacobian, point);
    const arrow = (normal: Vec2, direction: Vec2): Vec2[] => [
      move(normal),
      add(move(normal), scale(direction, 0.5)),
    ];
    const worst = Math.max(
      ...OUTLINE.map((n) => Math.abs(signedAngle(move(n), deformNormal(jacobian, n)))),
    );
    const lit = (normalOf: (normal: Vec2) => Vec2): { points: Vec2[]; depth: number }[] =>
      OUTLINE.map((normal, i) => ({
        points: [[0, 0], move(normal), move(OUTLINE[(i + 1) % OUTLINE.length])],
        depth: normalOf(normal)[1],
      }));
    return {
      /** Each wedge is as bright as its normal faces a sun overhead. */
      shading: [
        lit((normal) => normalize(move(normal))),
        lit((normal) => uses.deformNormal(jacobian, normal)),
      ],
      outline: OUTLINE.map(move),
      square: SQUARE.map(move),
      carried: NORMALS.map((normal) => arrow(normal, normalize(move(normal)))),
      upright: NORMALS.map((normal) => arrow(normal, uses.deformNormal(jacobian, normal))),
      sentence: `Carried like edges, the normals lean by up to ${fixed(degrees(worst), 0)}°.`,
    };
  },
});
