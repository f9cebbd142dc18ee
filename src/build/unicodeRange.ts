/** The code points of CSS's `unicode-range`, as runs that include both ends. */
export type Range = [first: number, last: number][];

export function readRange(text: string): Range {
  return text.split(',').map((run) => {
    const [first, last = first] = run.trim().slice('U+'.length).split('-');
    return [parseInt(first.replaceAll('?', '0'), 16), parseInt(last.replaceAll('?', 'f'), 16)];
  });
}

/** Runs that touch are written as one. */
export function writeRange(range: Range): string {
  const runs: Range = [];
  for (const [first, last] of range.toSorted(([a], [b]) => a - b)) {
    const before = runs.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else runs.push([first, last]);
  }
  return runs
    .map((run) => `U+${[...new Set(run)].map((end) => end.toString(16)).join('-')}`)
    .join();
}

/** Those of the code points that the range has. */
export function within(range: Range, codes: readonly number[]): number[] {
  return codes.filter((code) => range.some(([first, last]) => first <= code && code <= last));
}

export function without(range: Range, codes: readonly number[]): Range {
  return range.flatMap(([first, last]) => {
    const holes = within([[first, last]], codes).sort((a, b) => a - b);
    return [first - 1, ...holes]
      .map((hole, i): Range[number] => [hole + 1, (holes[i] ?? last + 1) - 1])
      .filter(([from, to]) => from <= to);
  });
}
