import { expect, test } from 'vitest';
import { finish, gradual, unfinishedWork } from '~/cast/gradual';
import { number } from '~/model/fields';
import { defineSimulation } from '~/model/simulation/simulation';
import { warmUp } from '~/runtime/warmUp';

function counting(log) {
  return gradual(function* () {
    for (const step of [1, 2, 3]) yield void log.push(step);
    return 'made';
  });
}

test('a job that is asked for midway is finished there and then, and no step is done twice', () => {
  finish(unfinishedWork());
  const log = [];
  const result = counting(log);
  const work = unfinishedWork();
  expect(log).toEqual([]);
  work.next();
  expect(log).toEqual([1]);
  expect(result()).toBe('made');
  finish(work);
  expect([result(), log]).toEqual(['made', [1, 2, 3]]);
});

test('two figures that wake together share the work', () => {
  finish(unfinishedWork());
  const log = [];
  const result = counting(log);
  const [one, other] = [unfinishedWork(), unfinishedWork()];
  while (!one.next().done) other.next();
  expect([log, result()]).toEqual([[1, 2, 3], 'made']);
});

test('a simulation warms up a step at a time, to the step that its page opens it on', () => {
  finish(unfinishedWork());
  let steps = 0;
  const model = defineSimulation({
    title: 'A count',
    summary: '',
    fields: { rate: number({ label: 'Rate', min: 0, max: 9, step: 1, default: 2 }) },
    inputs: ['rate'],
    opensAt: 5,
    init: () => ({ total: 0 }),
    step: (world, { rate }) => void (steps++, (world.total += rate)),
    isStable: () => true,
    observe: ({ total }) => ({ total, sentence: '' }),
  });
  const seen = [];
  for (const work = warmUp(model, { step: 4 }); !work.next().done;) seen.push(steps);
  expect(seen).toEqual([1, 2, 3]);
  expect(model.derive({ rate: 2, step: 4, log: [] }).total).toBe(8);
  expect(steps).toBe(4);
});
