import { expect, test } from 'vitest';
import { distance, length } from '~/core/math/vector';
import broad from '~/figures/collisions/broad-phase/model';
import clipped from '~/figures/collisions/clipped-manifold/model';
import dominoes from '~/figures/collisions/domino-tower/model';
import steps from '~/figures/collisions/gjk-steps/model';
import mobile from '~/figures/collisions/hanging-mobile/model';
import rows from '~/figures/collisions/jacobian-rows/model';
import shadows, { FIRST } from '~/figures/collisions/parted-shadows/model';
import handle, { INERTIA } from '~/figures/collisions/tumbling-handle/model';
import { polhodes } from '~/figures/collisions/tumbling-handle/polhodes';
import stack from '~/figures/collisions/warm-stack/model';
import { defaultState } from '~/model/state';
import { expectClose } from '../support/close';
import { testProperty } from '../support/property';

const SLOW = { timeout: 60_000 };
const frameOf = (model, state = {}) =>
  model.derive({ ...defaultState(model.fields), ...state }, model.uses);
const METHODS = ['all', 'sweep', 'grid', 'tree'];

test('the broad phases make the tests that the chapter quotes', () => {
  expect(METHODS.map((method) => frameOf(broad, { method }).tests)).toEqual([780, 85, 63, 219]);
});

testProperty(
  'every broad phase finds what all pairs do',
  ({ number }) => {
    const time = number(0, 12);
    expect(
      new Set(METHODS.map((method) => frameOf(broad, { method, time, count: 60 }).found)).size,
    ).toBe(1);
  },
  20,
);

test('the named axes overlap, part, and give the depth', () => {
  expect([0, 42].map((axis) => frameOf(shadows, { axis }).gap > 0)).toEqual([false, true]);
  const { gap, best } = frameOf(shadows, { at: [0.4, 0.4], axis: 41 });
  expectClose(gap, best.gap, 0.005);
});

testProperty('GJK and EPA agree with the separating axis test', ({ number, vector }) => {
  const [at, turn] = [vector(2, -1.2, 1.2), number(-180, 180)];
  const { best } = frameOf(shadows, { at, turn });
  const { meet, nearest } = frameOf(steps, {
    at: [at[0] - FIRST[0][0] - 0.9, at[1] - FIRST[0][1] - 0.6],
    turn,
    stage: 8,
  });
  expect(meet).toBe(best.gap < 0);
  if (meet) expectClose(length(nearest), -best.gap, 1e-8);
  else expect(length(nearest)).toBeGreaterThan(best.gap - 1e-9);
});

test('the handle flips only about its middle axis', () => {
  const moments = INERTIA.map((row, i) => row[i]);
  expect(moments).toEqual(moments.toSorted((a, b) => a - b));
  const lowest = (axis) =>
    Math.min(...frameOf(handle, { axis, nudge: 15 }).heights.map(([, y]) => y));
  expect(['least', 'middle', 'greatest'].map((axis) => Math.sign(lowest(axis)))).toEqual([
    1, -1, 1,
  ]);
});

test('each row stops its own part of the end, and together they stop it all', () => {
  const end = (solved) => frameOf(rows, { solved }).end;
  expectClose([end(1)[0], end(2)[1]], [0, 0]);
  expect(length(end(10))).toBeLessThan(0.02);
});

test('a flat box has two contacts, and a tipped one has one', () => {
  expect(
    [{}, { turn: 20, at: [0.5, 0.6] }].map((state) => frameOf(clipped, state).contacts.length),
  ).toEqual([2, 1]);
});

test('hinges keep the mobile flat, and a limit holds it at 20°', SLOW, () => {
  const { toys } = frameOf(mobile, { joint: 'hinge', step: 120 });
  expectClose(
    toys.map(({ at }) => at[2]),
    [0, 0, 0, 0, 0],
    0.01,
  );
  expect(frameOf(mobile, { upper: -0.3, step: 300 }).tilt).toBeGreaterThan(30);
  expectClose(frameOf(mobile, { upper: -0.3, joint: 'limited', step: 300 }).tilt, 20, 0.03);
});

test('the stack stands and sleeps with a warm start, and falls without', SLOW, () => {
  const [warm, cold] = [true, false].map((on) => frameOf(stack, { warm: on, step: 500 }));
  expect(warm.awake).toBe(0);
  expect([warm, cold].map(({ toys }) => toys[9].at[1] > 3.7)).toEqual([true, false]);
});

test('all the dominoes fall, and bring the tower down', SLOW, () => {
  expect(frameOf(dominoes, { step: 450 })).toMatchObject({ fallen: 50, standing: false });
});

test('the lines on the handle’s ball keep its energy, and its flight stays on one', () => {
  const moments = [0, 1, 2].map((i) => INERTIA[i][i]);
  const energies = (path) =>
    path.map((l) => l.reduce((sum, part, i) => sum + (part * part) / moments[i], 0));
  const paths = [
    ...[0.25, 0.75, 1].flatMap((size) => polhodes(moments, size)),
    ...['least', 'middle', 'greatest'].map((axis) =>
      frameOf(handle, { axis, nudge: 15, time: 9 }).trail.slice(0, -1),
    ),
  ];
  for (const path of paths) {
    expectClose(
      path.map(length),
      path.map(() => 1),
      1e-9,
    );
    expectClose(
      energies(path),
      path.map(() => energies(path)[0]),
      1e-9,
    );
  }
  expectClose(energies(polhodes(moments, 1)[0])[9], 1 / moments[1], 1e-9);
});

test('each row takes the end’s velocity to its own line, and a round shrinks it by the rod’s own share', () => {
  const { path } = frameOf(rows, { turn: -45 });
  path.slice(1).forEach((velocity, i) => expectClose(velocity[i % 2], 0, 1e-12));
  // At 45° the two rows' matrix J M⁻¹ Jᵀ has 2.5 on its diagonal and 1.5 off it.
  expectClose(path[3][1] / path[1][1], (1.5 / 2.5) ** 2, 1e-12);
});

test('a wall is drawn just when the shadows part, and it is as thick as the gap', () => {
  const [crossed, parted] = [0, 42].map((axis) => frameOf(shadows, { axis }));
  expect(crossed.wall).toEqual([]);
  expectClose(distance(parted.wall[2], parted.wall[3]), parted.gap, 1e-12);
});
