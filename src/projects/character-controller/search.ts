/** The row to play. `playing` is the one that plays now, or −1 if its take has ended. */
export function search(
  rows: number[][],
  query: number[],
  weights: number[],
  playing: number,
  margin: number,
): number {
  const costs = rows.map((row) =>
    row.reduce((sum, value, k) => sum + weights[k] * (value - query[k]) ** 2, 0),
  );
  const best = costs.indexOf(Math.min(...costs));
  return playing >= 0 && costs[playing] - costs[best] <= margin ? playing : best;
}
