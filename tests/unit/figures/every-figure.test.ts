import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { writeLink } from '~/model/link';
import { readLink } from '~/model/readLink';
import { blendStates, defaultState } from '~/model/state';
import { stateProblem } from '~/model/stateProblem';
import links from '../../samples/links.json';
import { FIGURES, modelOf } from '../../support/catalogue';
import { coincidentStates, extremeStates, randomStates } from '../../support/states';

const FULL = process.env.INBETWEEN_SWEEP === 'full';
const RANDOM_STATES = FULL ? 200 : 20;

/** The path to the first thing in a frame that could not be drawn or sent to a Worker. */
function flaw(frame) {
  const found = flawIn(frame);
  return found && `frame${found}`;
}

function flawIn(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value === 'function') return ' is a function';
  if (typeof value === 'string') {
    return /NaN|Infinity|undefined/.test(value) ? ` reads "${value}"` : undefined;
  }
  if (typeof value !== 'object' || value === null) return undefined;
  // A mesh has tens of thousands of numbers, too many to name one by one.
  if (ArrayBuffer.isView(value) && value.every(Number.isFinite)) return undefined;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const found = flawIn(value[key]);
    if (found) return `.${key}${found}`;
  }
  return undefined;
}

test('a flaw is found however deep it lies', () => {
  expect(
    flaw({
      curve: [
        [0, 1],
        [2, NaN],
      ],
    }),
  ).toBe('frame.curve.1.1 is NaN');
});

describe.each(FIGURES)('%s', async (id) => {
  const model = await modelOf(id);
  const opening = defaultState(model.fields);
  // Each state of these works through a whole run or a whole take.
  const cost = model.simulation ? 10 : model.fields.take ? 4 : 1;

  test('opens on a state inside its own ranges, and describes it', () => {
    expect(stateProblem(model.fields, opening)).toBeUndefined();
    expect(model.constrain?.(opening, opening) ?? opening).toEqual(opening);
    expect(model.derive(opening, model.uses).sentence).toMatch(/^\S.*\.$/);
    expect(Object.keys(model.fields)).not.toContain('figure');
    expect(Object.keys(model.fields)).not.toContain('version');
  });

  test(
    'stays finite at its limits, with points together, and in between',
    { timeout: 300_000 },
    () => {
      const edges = [...extremeStates(model), ...coincidentStates(model)];
      const gliding = (FULL || cost === 1 ? edges : edges.slice(0, 1)).map((state) =>
        blendStates(model.fields, opening, state, 0.5),
      );
      for (const state of [...edges, ...gliding, ...randomStates(model, RANDOM_STATES / cost)]) {
        expect(flaw(model.derive(state, model.uses)), JSON.stringify(state)).toBeUndefined();
      }
    },
  );

  test('derives the same frame whatever came before', () => {
    const frame = model.derive(opening, model.uses);
    const first = structuredClone(frame);
    if (model.simulation) model.derive({ ...opening, step: opening.step + 2 }, model.uses);
    model.derive(randomStates(model, 1)[0], model.uses);
    // A view redraws only what is new, and would miss a change made in place.
    expect(isDeepStrictEqual(structuredClone(frame), first), 'a frame was changed').toBe(true);
    // Far quicker than `toEqual` on a frame of many thousand numbers.
    expect(isDeepStrictEqual(structuredClone(model.derive(opening, model.uses)), first)).toBe(true);
  });

  test('reads back every link that it writes', () => {
    for (const state of [...extremeStates(model), ...randomStates(model, 20)]) {
      const link = writeLink(id, model, state);
      expect(link.length).toBeLessThan(8000);
      expect(readLink(link, model)).toEqual({ state });
    }
  });

  test('opens the links kept from each of its versions', () => {
    const kept = links.filter((link) => link.startsWith(`figure=${id}&`));
    const fix = `Add to tests/samples/links.json: "${writeLink(id, model, opening)}"`;
    expect(new Set(kept.map((link) => link.split('=').at(-1))).size, fix).toBe(model.version);
    for (const link of kept) expect(readLink(link, model)).toHaveProperty('state');
  });
});

test('no figure that has been linked to is gone', () => {
  const linked = links.map((link) => new URLSearchParams(link).get('figure'));
  expect(FIGURES).toEqual(expect.arrayContaining(linked));
});
