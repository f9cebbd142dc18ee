import { expect, test } from 'vitest';
import { seededRandom } from '~/core/math/random';
import { sharing } from '~/runtime/sharing';

test('what did not change is the old part itself, and what did is new', () => {
  const frame = (y) => ({
    still: [[0, 1]],
    curve: [
      [0, 0],
      [1, y],
    ],
    name: 'a',
  });
  const last = frame(1);
  expect(sharing(frame(1), last)).toBe(last);
  const next = sharing(frame(2), last);
  expect(next.still).toBe(last.still);
  expect(next.curve).not.toBe(last.curve);
  expect(next.curve[0]).toBe(last.curve[0]);
});

test('the result equals the new value, and neither value is changed, for any pair', () => {
  const random = seededRandom(3);
  const pick = (...options) => options[Math.floor(random() * options.length)];
  const some = (depth) => Array.from({ length: pick(0, 1, 2) }, () => anything(depth - 1));
  const anything = (depth) =>
    pick(
      () => pick(0, 1, 'a', true, undefined, null, new Float32Array([random()])),
      () => (depth ? some(depth) : []),
      () => (depth ? Object.fromEntries(some(depth).map((part) => [pick('a', 'b'), part])) : {}),
    )();
  for (let i = 0; i < 3000; i++) {
    const pair = [anything(3), anything(3)];
    const copies = structuredClone(pair);
    expect(sharing(...pair)).toStrictEqual(copies[0]);
    expect(pair).toStrictEqual(copies);
  }
});
