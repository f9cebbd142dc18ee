import { expect, test } from 'vitest';
import { expectClose } from '../../support/close';
import { testProperty } from '../../support/property';
import { testReference } from '../../support/reference';
import { expectMotion } from '../../support/motion';
import {
  bernsteinBasis,
  bezierDerivative,
  bezierPoint,
  hermiteFromBezier,
  splitBezier,
} from '~/core/curves/bezier';
import { pieceMotion } from '~/core/curves/piece';
import { transform, transpose } from '~/core/math/matrix';

testReference('bezier.json', 'de Casteljau and Bernstein', (c) => {
  const velocity = bezierDerivative(c.points);
  expectMotion(c, (t) => ({
    value: bezierPoint(c.points, t),
    velocity: bezierPoint(velocity, t),
    acceleration: bezierPoint(bezierDerivative(velocity), t),
  }));
  const weighed = (t) => transform(transpose(c.points), bernsteinBasis(c.points.length - 1, t));
  expectClose(c.at.map(weighed), c.value, c.tolerance);
});

testProperty('the two parts of a split retrace the curve', ({ number, matrix, run }) => {
  const [points, cut, s] = [matrix(2 + (run % 5), 2), number(0, 1), number(0, 1)];
  const [before, after] = splitBezier(points, cut);
  expectClose(bezierPoint(before, s), bezierPoint(points, s * cut));
  expectClose(bezierPoint(after, s), bezierPoint(points, cut + s * (1 - cut)));
});

testProperty('Hermite and Bézier forms are one curve', ({ number, matrix }) => {
  const [points, duration, s] = [matrix(4, 3), number(0.2, 5), number(0, 1)];
  const keys = hermiteFromBezier(points, duration);
  expectClose(pieceMotion(...keys, s * duration).value, bezierPoint(points, s));
});

test('too few points are refused', () => {
  expect(() => bezierPoint([], 0)).toThrow('needs a point');
  expect(() => hermiteFromBezier([[0], [1]])).toThrow('four points');
});
