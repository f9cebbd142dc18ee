import type { Vector } from '../math/vector';

/** A bell curve for each of a controller's numbers. */
export interface Guess {
  readonly mean: Vector;
  /** The standard deviations. */
  readonly spread: Vector;
}

/** One candidate. Twelve uniform numbers sum to nearly a bell curve, and to the same in every engine. */
export function drawCandidate(
  { mean, spread }: Guess,
  random: () => number,
): number[] {
  return mean.map((middle, k) => {
    let noise = -6;
    for (let i = 0; i < 12; i++) noise += random();
    return middle + spread[k] * noise;
  });
}

/**
 * The cross-entropy method's next guess, from the best candidates. Their spread
 * is measured from the old mean, so it stays wide while the mean is travelling.
 */
export function refitGuess({ mean }: Guess, elite: readonly Vector[]): Guess {
  const average = (of: (one: Vector) => number): number =>
    elite.reduce((sum, one) => sum + of(one), 0) / elite.length;
  return {
    mean: mean.map((_, k) => average((one) => one[k])),
    spread: mean.map((old, k) =>
      Math.sqrt(average((one) => (one[k] - old) * (one[k] - old))),
    ),
  };
}

/** The indices of the `count` highest rewards, the best first. */
export function eliteOf(rewards: Vector, count: number): number[] {
  return [...rewards.keys()]
    .sort((a, b) => rewards[b] - rewards[a])
    .slice(0, count);
}
