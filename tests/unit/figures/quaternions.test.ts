import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { directionOf } from '~/cast/globe';
import { column, determinant, multiply, transform } from '~/core/math/matrix';
import { degrees, evenlySpaced, radians } from '~/core/math/scalar';
import { distance, dot, length, normalize, add } from '~/core/math/vector';
import { rotationY } from '~/core/rotation/axis-rotation';
import { nlerp, quaternionProduct, slerp } from '~/core/rotation/quaternion';
import { arcBetween } from '~/core/rotation/sphere';
import axisAndAngle from '~/figures/quaternions/axis-and-angle/model';
import chordAndArc from '~/figures/quaternions/chord-and-arc/model';
import fourBlends from '~/figures/quaternions/four-blends/model';
import greatCircle from '~/figures/quaternions/great-circle/model';
import hiddenTwist from '~/figures/quaternions/hidden-twist/model';
import oneTurn from '~/figures/quaternions/one-turn/model';
import shortWay from '~/figures/quaternions/short-way/model';
import slerpTriangle from '~/figures/quaternions/slerp-triangle/model';
import { aboutY } from '~/figures/quaternions/slice';
import twiceRound from '~/figures/quaternions/twice-round/model';
import twoFlips from '~/figures/quaternions/two-flips/model';
import twoTurns from '~/figures/quaternions/two-turns/model';
import { defaultState } from '~/model/state';
import { expectClose } from '../support/close';
import { testProperty } from '../support/property';

const frameOf = (model, values = {}) =>
  model.derive({ ...defaultState(model.fields), ...values }, model.uses);

const chapter = readFileSync(
  new URL('../../../content/chapters/quaternions.mdx', import.meta.url),
  'utf8',
);

/** The values that the chapter's phrase with these words sets. */
function phrase(words) {
  const found = [...chapter.matchAll(/<Try set=\{(\{.*?\})\}[^>]*>(.*?)<\/Try>/gs)].find(
    (match) => match[2].trim() === words,
  );
  if (!found) throw new Error(`The chapter has no phrase "${words}".`);
  return JSON.parse(found[1].replace(/(\w+):/g, '"$1":'));
}

describe('the globe', () => {
  testProperty(
    'the opening turn joins the two places, and keeps its distance from the axis',
    ({ vector, number }) => {
      const [from, to] = [vector(2, -90, 90), vector(2, -90, 90)];
      const { path, axis } = frameOf(oneTurn, { from, to, toHeading: number(-180, 180) });
      expectClose([path[0], path.at(-1)], [from, to].map(directionOf));
      for (const point of path) expectClose(dot(point, axis), dot(path[0], axis), 1e-10);
    },
    30,
  );

  test('one route crosses the pole, and opposite points have many', () => {
    const { arc } = frameOf(greatCircle, phrase('over the pole'));
    expect(Math.max(...arc.map(([, y]) => y))).toBeGreaterThan(0.999);
    const { hasAxis, rivals, v1 } = frameOf(greatCircle, phrase('opposite points'));
    expect([hasAxis, rivals.length]).toEqual([false, 7]);
    for (const route of rivals) expectClose(route.at(-1), v1, 1e-9);
  });

  test('no twist turns 60°, and half a turn puts the axis midway', () => {
    expect(frameOf(hiddenTwist, phrase('no twist')).turned).toBe('60°');
    const { axis, path, turned } = frameOf(hiddenTwist, phrase('half a turn'));
    expectClose(axis, normalize(add(path[0], path.at(-1))));
    expect(turned).toBe('180°');
  });

  testProperty(
    'any twist lands on the same spot, about an axis on the ring',
    ({ number }) => {
      const { axis, path, end, midline } = frameOf(hiddenTwist, { twist: number(-180, 180) });
      expectClose(column(end, 1), directionOf(hiddenTwist.fields.to.default));
      for (const point of [axis, midline[9]]) {
        expectClose(distance(point, path[0]), distance(point, path.at(-1)));
      }
    },
    30,
  );
});

describe('half angles and products', () => {
  test('a quarter turn about z is [0, 0, 0.71, 0.71]', () => {
    const { q } = frameOf(axisAndAngle, phrase('a quarter turn about $z$'));
    expectClose(q, [0, 0, 0.71, 0.71], 0.005);
  });

  testProperty(
    'two flips turn the plane by twice the angle between the lines',
    ({ vector }) => {
      const [a, b] = vector(2, -180, 180);
      const { poses, arc } = frameOf(twoFlips, { a, b });
      expectClose(poses[2], multiply(rotationY(radians(2 * (b - a))), poses[0]));
      expectClose(transform(poses[1], [0, 1, 0]), [0, -1, 0]);
      expectClose(arc.at(-1), column(poses[2], 0));
    },
    30,
  );

  test('moving both lines together changes nothing', () => {
    const moved = frameOf(twoFlips, phrase('move both lines together'));
    expectClose(moved.plane, frameOf(twoFlips).plane);
  });

  test('the two orders end 58° apart and differ in one sign, unless the axis is shared', () => {
    const { sides, apart } = frameOf(twoTurns);
    const [x, ...rest] = sides[0].product;
    expect(Math.round(apart)).toBe(58);
    expectClose(sides[1].product, [-x, ...rest]);
    expectClose(frameOf(twoTurns, phrase('share an axis')).apart, 0, 1e-9);
  });

  test('ijk is −1', () => {
    const units = [0, 1, 2].map((i) => [0, 0, 0, 0].with(i, 1));
    expectClose(units.reduce(quaternionProduct), [0, 0, 0, -1]);
  });
});

describe('the double cover', () => {
  test('one turn negates the quaternion, and two bring it home', () => {
    expectClose(frameOf(twiceRound, phrase('one whole turn')).q, [0, 0, 0, -1]);
    expectClose(frameOf(twiceRound, phrase('a second turn')).q, [0, 0, 0, 1]);
  });

  test('the stored keys turn 280°, and with one negated 80°, to the same pose', () => {
    const [stored, negated] = [{}, phrase('Negate the second key')].map((values) =>
      frameOf(shortWay, { ...values, t: 1 }),
    );
    expect([stored.turned, stored.long]).toEqual(['280°', true]);
    expect([negated.turned, negated.long]).toEqual(['80°', false]);
    expectClose(stored.plane, negated.plane);
    expectClose(frameOf(shortWay, phrase('exactly half a turn apart')).agreement, 0);
  });
});

describe('nlerp and slerp', () => {
  const worstError = (turn) => {
    const keys = [aboutY(0), aboutY(turn)];
    const gaps = evenlySpaced(0, 1, 201).map((t) =>
      arcBetween(nlerp(...keys, t), slerp(...keys, t)),
    );
    return 2 * degrees(Math.max(...gaps));
  };

  test('nlerp is at worst twice as fast in the middle and 8° out, or 0.03° for 30°', () => {
    expectClose(frameOf(chordAndArc, phrase('90° of each other')).hurry, 2, 1e-4);
    expect(worstError(179.99)).toBeCloseTo(8, 0);
    expect(worstError(30)).toBeCloseTo(0.03, 2);
  });

  test('the chord strays by half as much as the plane does', () => {
    expectClose(
      2 * frameOf(chordAndArc, phrase('90° of each other')).stray,
      worstError(179.99),
      0.01,
    );
    expectClose(2 * frameOf(chordAndArc, phrase('15° apart')).stray, worstError(30), 1e-4);
  });

  test('the weights are those that the prose gives', () => {
    const weights = (words) => {
      const { alpha, beta } = frameOf(slerpTriangle, phrase(words));
      return [alpha, beta];
    };
    expectClose(weights('At the start'), [1, 0]);
    expectClose(weights('Halfway round a right angle'), [0.71, 0.71], 0.005);
    expectClose(weights('the keys are close'), [0.7, 0.3], 0.005);
  });

  test('at first the matrix shrinks, Euler angles go further, and only slerp is steady', () => {
    const [matrix, euler, quick, steady] = frameOf(fourBlends, { t: 0.5 }).routes;
    expect(determinant(matrix.plane)).toBeLessThan(0.1);
    expect(length(matrix.path[20])).toBeLessThan(0.8);
    expect(euler.degreesTurned).toBeGreaterThan(steady.degreesTurned + 50);
    expectClose(quick.degreesTurned, steady.degreesTurned, 1e-9);
    expect([quick.speeds[0][1] < 0.9, quick.speed > 1.1]).toEqual([true, true]);
    for (const [, speed] of steady.speeds) expectClose(speed, 1, 1e-9);
  });

  test('close keys agree, and near half a turn nlerp strays by under 37%', () => {
    for (const { speeds } of frameOf(fourBlends, phrase('the keys close together')).routes) {
      for (const [, speed] of speeds) expectClose(speed, 1, 0.03);
    }
    const [matrix, , quick] = frameOf(fourBlends, phrase('nearly half a turn apart')).routes;
    expect(determinant(matrix.plane)).toBeLessThan(0.01);
    for (const [, speed] of quick.speeds) expectClose(speed, 1, 0.37);
  });
});
