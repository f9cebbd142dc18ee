import { expect, test } from 'vitest';
import { evolution } from '~/figures/physics-characters/evolved-gait/evolution';
import model, { replay } from '~/figures/physics-characters/evolved-gait/model';

const CLAIMS = [
  [
    'walks when effort has a price',
    [1, 0.7, 0],
    ({ metres, airborne }) => metres > 3.5 && airborne < 0.25,
  ],
  ['runs when effort is free', [1, 0, 0], ({ metres, airborne }) => metres > 10 && airborne > 1.5],
  ['goes backward', [-1, 0.2, 0], ({ metres }) => metres < -5],
  ['stays in the air', [0, 0, 1], ({ airborne }) => airborne > 2.3],
  ['goes nowhere for thrift alone', [0, 1, 0], ({ metres }) => Math.abs(metres) < 1.5],
];

test.each(process.env.INBETWEEN_SWEEP === 'full' ? CLAIMS : CLAIMS.slice(0, 1))(
  'an evolved gait %s',
  { timeout: 120_000 },
  (_, [speed, thrift, air], holds) => {
    const history = [...evolution({ speed, thrift, air }, model.fields.seed.default)];
    const { metres, airborne, fell } = replay(history.at(-1).slice(2));
    expect({ metres, airborne, fell }).toSatisfy((outcome) => !fell && holds(outcome));
    expect(history.at(-1)[1]).toBeGreaterThan(history[0][1] + 2);
  },
);

test('a gait is not shown under another reward', () => {
  const bred = { speed: 1, thrift: 0, air: 0, time: 0, history: [[1, 0]] };
  const after = (change) => model.constrain({ ...bred, ...change }, bred).history.length;
  expect([after({ time: 1 }), after({ speed: -1 }), after({ air: 1, history: [[2, 0]] })]).toEqual([
    1, 0, 1,
  ]);
});
