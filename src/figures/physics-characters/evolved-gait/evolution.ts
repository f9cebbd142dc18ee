import { drawCandidate, eliteOf, refitGuess, type Guess } from '~/core/control/cross-entropy';
import { seededRandom } from '~/core/math/random';
import { clamp, lerp } from '~/core/math/scalar';
import type { Vector } from '~/core/math/vector';
import { DT, GENES, standingBiped, stepBiped, type Biped } from '../biped';

export const SECONDS = 5;
export const [GENERATIONS, CANDIDATES, ELITE] = [30, 32, 6];

/** What the reader rewards: each from 0 to 1, and `speed` from −1. */
export interface Weights {
  speed: number;
  thrift: number;
  air: number;
}

/** Genes are hundredths of the range of each of a gait's numbers. */
export const gaitOf = (genes: Vector): Vector =>
  GENES.map(([, low, high], k) => lerp(low, high, genes[k] / 100));

/** They are whole, so that a link holds them exactly. */
const drawGenes = (guess: Guess, random: () => number): Vector =>
  drawCandidate(guess, random).map((gene) => clamp(Math.round(gene), 0, 100));

const IGNORANT: Guess = { mean: GENES.map(() => 50), spread: GENES.map(() => 30) };

/** The first candidates of a search. */
export function firstGenes(seed: number, count: number): Vector[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => drawGenes(IGNORANT, random));
}

/** For a trial that has lasted so long. */
export function rewardOf(
  { q, effort, airborne }: Biped,
  seconds: number,
  { speed, thrift, air }: Weights,
): number {
  return (
    (4 * seconds + speed * q[0] + 6 * air * airborne) / SECONDS - (thrift * effort) / seconds / 1e4
  );
}

function trial(genes: Vector, weights: Weights): number {
  const [biped, gait] = [standingBiped(0), gaitOf(genes)];
  let steps = 0;
  for (; steps < SECONDS / DT && !biped.fallen; steps++) stepBiped(biped, gait);
  return rewardOf(biped, steps * DT, weights);
}

export type Generation = readonly [best: number, mean: number, ...genesOfTheBest: number[]];

const rounded = (reward: number): number => clamp(Math.round(100 * reward) / 100, -20, 20);

export function* evolution(weights: Weights, seed: number): Generator<Generation, void> {
  const random = seededRandom(seed);
  let guess = IGNORANT;
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const drawn = Array.from({ length: CANDIDATES }, () => drawGenes(guess, random));
    const rewards = drawn.map((genes) => trial(genes, weights));
    const elite = eliteOf(rewards, ELITE);
    guess = refitGuess(
      guess,
      elite.map((i) => drawn[i]),
    );
    const mean = rewards.reduce((sum, reward) => sum + reward) / CANDIDATES;
    yield [rounded(rewards[elite[0]]), rounded(mean), ...drawn[elite[0]]];
  }
}
