import { distance, type Vector } from '../math/vector';

/** The indices of two masses. */
export type MassPair = readonly [number, number];

/** Which masses are joined, and how far apart each pair would like to be. */
export interface SpringLinks {
  /** Two indices of masses for each link. */
  ends: Uint16Array;
  restLengths: Float64Array;
}

/** Links that are at rest when the masses are at `points`. */
export function linksBetween(
  points: readonly Vector[],
  pairs: readonly MassPair[],
): SpringLinks {
  return {
    ends: new Uint16Array(pairs.flat()),
    restLengths: new Float64Array(
      pairs.map(([a, b]) => distance(points[a], points[b])),
    ),
  };
}

/**
 * The three families of springs in a grid whose masses are numbered row by
 * row. A single row is a string.
 */
export function gridPairs(
  columns: number,
  rows: number,
): Record<'stretch' | 'shear' | 'bend', MassPair[]> {
  const joining = (...offsets: MassPair[]): MassPair[] =>
    Array.from({ length: columns * rows }, (_, i) => i).flatMap((i) =>
      offsets.flatMap(([across, down]): MassPair[] => {
        const column = (i % columns) + across;
        const row = Math.floor(i / columns) + down;
        const inside = column >= 0 && column < columns && row < rows;
        return inside ? [[i, row * columns + column]] : [];
      }),
    );
  return {
    stretch: joining([1, 0], [0, 1]),
    shear: joining([1, 1], [-1, 1]),
    bend: joining([2, 0], [0, 2]),
  };
}

/**
 * The same pairs, in an order that seldom puts two of one mass side by side, so
 * that a processor can work on several at once. Each mass still meets its own
 * pairs in the old order, so every result is the same to the last bit.
 */
export function interleavePairs(pairs: readonly MassPair[]): MassPair[] {
  const waves: MassPair[][] = [];
  // For each mass, the first wave that comes after all its pairs so far.
  const free: number[] = [];
  for (const pair of pairs) {
    const [a, b] = pair;
    const wave = Math.max(free[a] ?? 0, free[b] ?? 0);
    (waves[wave] ??= []).push(pair);
    free[a] = free[b] = wave + 1;
  }
  return waves.flat();
}

/** Each link's stretch as a fraction of its rest length. */
export function linkStrains(
  points: readonly Vector[],
  { ends, restLengths }: SpringLinks,
): number[] {
  return Array.from(
    restLengths,
    (rest, i) =>
      distance(points[ends[2 * i]], points[ends[2 * i + 1]]) / rest - 1,
  );
}
