import { recent } from '~/cast/recent';
import { drawCandidate, eliteOf, refitGuess, type Guess } from '~/core/control/cross-entropy';
import { pdTorque } from '~/core/control/pd';
import { seededRandom } from '~/core/math/random';
import { clamp, evenlySpaced } from '~/core/math/scalar';
import { mix, type Vec2, type Vector } from '~/core/math/vector';
import { choice, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { playOnce, stepField } from '~/model/time';
import { lift } from '../arm';

export const MOST: Vec2 = [400, 80];
export const [ACROSS, UP] = [48, 32];
const [GENERATIONS, CANDIDATES, ELITE] = [10, 20, 5];
const [STEPS, DT] = [120, 1 / 80];
/** What a squared newton metre costs, beside a squared radian of error. */
const PRICES = { cheap: 1e-5, dear: 2e-4 };

/** For lifting 3 kg to level. */
export function rewardOf([kp, kd]: Vector, price: number): number {
  const { angles, torques } = lift(3, STEPS, DT, (now) => pdTorque(now, 0, { kp, kd }));
  return -angles.reduce(
    (sum, angle, i) => sum + DT * (angle * angle + price * torques[i] * torques[i]),
    0,
  );
}

/** Shaded by rank, so that the slope shows everywhere. */
const landscape = recent((price: number) => {
  const rewards = Array.from({ length: ACROSS * UP }, (_, i) =>
    rewardOf(
      [(MOST[0] * ((i % ACROSS) + 0.5)) / ACROSS, (MOST[1] * (Math.floor(i / ACROSS) + 0.5)) / UP],
      price,
    ),
  );
  const levels = new Uint8ClampedArray(rewards.length);
  eliteOf(rewards, rewards.length).forEach(
    (cell, rank) => (levels[cell] = 255 * (1 - Math.sqrt(rank / rewards.length))),
  );
  return levels;
}, 2);

export default defineFigure({
  title: 'A search for two gains',
  summary: 'Step the cross-entropy method as it tunes the arm’s controller.',
  fields: {
    start: vector({
      label: 'First guess',
      parts: ['kp', 'kd'],
      default: [330, 16],
      min: [20, 4],
      max: [380, 76],
      step: 1,
      stride: 4,
    }),
    effort: choice({
      label: 'Price of effort',
      options: { dear: 'Dear effort', cheap: 'Cheap effort' },
      default: 'dear',
    }),
    done: stepField('Step', 3 * GENERATIONS, 2),
  },
  playback: playOnce('done', 14),
  uses: { refitGuess },
  derive({ start, effort, done }, uses) {
    const random = seededRandom(4);
    const generation = Math.max(1, Math.ceil(done / 3));
    const guesses: Guess[] = [{ mean: start, spread: [45, 9] }];
    let [drawn, elite]: Vector[][] = [[], []];
    while (guesses.length <= generation) {
      const guess = guesses[guesses.length - 1];
      drawn = Array.from({ length: CANDIDATES }, () =>
        drawCandidate(guess, random).map((gain, k) => clamp(gain, 0, MOST[k])),
      );
      elite = eliteOf(
        drawn.map((gains) => rewardOf(gains, PRICES[effort])),
        ELITE,
      ).map((i) => drawn[i]);
      guesses.push(uses.refitGuess(guess, elite));
    }
    const [scattered, ranked, refitted] = [0, 1, 2].map((phase) =>
      clamp(done - 3 * (generation - 1) - phase, 0, 1),
    );
    const [old, next] = guesses.slice(-2);
    const [mean, spread] = [
      mix(old.mean, next.mean, refitted),
      mix(old.spread, next.spread, refitted),
    ];
    const thrown = (points: Vector[]): Vector[] =>
      points.map((point) => mix(old.mean, point, scattered));
    const doing =
      refitted > 0
        ? `The guess moves to them: ${fixed(next.mean[0], 0)} and ${fixed(next.mean[1], 0)}.`
        : ranked > 0
          ? `Each is simulated, and the best ${ELITE} are kept.`
          : `${CANDIDATES} candidates are drawn round the guess.`;
    return {
      levels: landscape(PRICES[effort]),
      mean,
      ring: evenlySpaced(0, 2 * Math.PI, 49).map((t) =>
        [Math.cos(t), Math.sin(t)].map((unit, k) =>
          clamp(mean[k] + 2 * spread[k] * unit, 0, MOST[k]),
        ),
      ),
      path: [...guesses.slice(0, -1).map((guess) => guess.mean), mean],
      candidates: thrown(drawn),
      elite: thrown(elite),
      ranked,
      sentence: `Generation ${generation}. ${doing}`,
    };
  },
});
