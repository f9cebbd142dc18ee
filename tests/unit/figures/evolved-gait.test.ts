import { expect, test } from 'vitest';
import { evolution } from '~/figures/physics-characters/evolved-gait/evolution';
import { replay } from '~/figures/physics-characters/evolved-gait/model';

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

// The page takes the next seed for each search, so each claim gets the one that a reader meets.
test.each(
  (process.env.INBETWEEN_SWEEP === 'full' ? CLAIMS : CLAIMS.slice(0, 1)).map((claim, i) => [
    ...claim,
    i + 1,
  ]),
)('an evolved gait %s', { timeout: 120_000 }, (_, [speed, thrift, air], holds, seed) => {
  const history = [...evolution({ speed, thrift, air }, seed)];
  const { frames: _frames, ...outcome } = replay(history.at(-1).slice(2));
  expect(outcome).toSatisfy(() => !outcome.fell && holds(outcome));
  expect(history.at(-1)[1]).toBeGreaterThan(history[0][1] + 2);
});
