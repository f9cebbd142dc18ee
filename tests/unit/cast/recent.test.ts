import { expect, test, vi } from 'vitest';
import { recent } from '~/cast/recent';

test('equal lists and objects find the same result, and any difference works it out again', () => {
  const work = vi.fn((given) => ({ given }));
  const kept = recent(work);
  const first = kept({ at: [1, [2, 3]], name: 'a' });
  expect(kept({ name: 'a', at: [1, [2, 3]] })).toBe(first);
  const others = [
    { at: [1, [2, 4]], name: 'a' },
    { at: [1, [2, 4], 5], name: 'a' },
    { at: [1, [2, 4], 5] },
    { at: [1, [2, 4], 5], more: 1 },
    () => 1,
    () => 1,
    new Float32Array(1),
    new Float32Array(1),
    null,
  ];
  for (const other of others) expect(kept(other).given).toBe(other);
  expect(work).toHaveBeenCalledTimes(1 + others.length);
});

test('the result that was used longest ago is the one forgotten', () => {
  const worked = [];
  const kept = recent((name) => worked.push(name), 2);
  for (const name of 'abacab') kept(name);
  expect(worked.join('')).toBe('abcb');
});
