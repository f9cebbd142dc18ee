import { expect, test } from 'vitest';
import { tipPosition } from '~/core/kinematics/chain';
import { limitAngle } from '~/core/kinematics/limits';
import { effort, lastLinkRanges, threeLinkIk } from '~/core/kinematics/three-link';
import { wrapAngle } from '~/core/math/angle';
import { degrees } from '~/core/math/scalar';
import { expectClose, expectSameAngles } from '../../support/close';
import { testProperty } from '../../support/property';

test('with the last link along +x, unit links step up to (2, 1)', () => {
  expectClose(threeLinkIk([1, 1, 1], [2, 1], 0, 1).map(degrees), [0, 90, -90]);
  expect(threeLinkIk([1, 1, 1], [2, 1], Math.PI, 1)).toBeNull();
});
testProperty(
  'there is a solution exactly within the ranges',
  ({ vector, number, run }) => {
    const [lengths, target, direction] = [vector(3, 0.2, 2), vector(2, -2, 2), number()];
    const angles = threeLinkIk(lengths, target, direction, run % 2 ? 1 : -1);
    const inRange = lastLinkRanges(lengths, target).some(
      (range) => Math.abs(wrapAngle(limitAngle(direction, range) - direction)) < 1e-12,
    );
    expect(angles !== null).toBe(inRange);
    if (!angles) return;
    expectClose(tipPosition(lengths, angles), target, 1e-10);
    expectSameAngles([angles[0] + angles[1] + angles[2]], [direction]);
  },
  1000,
);
test('effort weighs squared turns, each taken the short way', () => {
  expectClose([effort([1, 2], [0, 0]), effort([1, 2 + 2 * Math.PI], [0, 0], [3, 0.5])], [5, 5]);
});
