export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export function milliseconds(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** The greatest difference between two runs of numbers; NaN if they cannot be compared. */
export function greatestGap(ours, theirs) {
  if (!ours.length || ours.length !== theirs.length) return NaN;
  return ours.reduce((most, value, i) => Math.max(most, Math.abs(value - theirs[i])), 0);
}

/**
 * Checks that both sides agree, then times them in turn. `gap` runs both and says how far apart they
 * came out. The first rounds only warm up.
 */
export function race(name, { work, peer, ours, theirs, gap, within, rounds = 21 }) {
  const apart = gap();
  if (!(apart <= within))
    throw new Error(`${name}: we and ${peer} differ by ${apart}, which is more than ${within}.`);
  const times = Array.from({ length: 3 + rounds }, () => [ours, theirs].map(milliseconds)).slice(3);
  const [our, their] = [0, 1].map((side) =>
    quantile(
      times.map((round) => round[side]),
      0.5,
    ),
  );
  const ratio = Number((their / our).toFixed(2));
  console.log(`${`${name} `.padEnd(6)}${work}; agrees to ${apart.toPrecision(2)}`);
  console.log(`      ours ${our.toFixed(2)} ms, ${peer} ${their.toFixed(2)} ms: ${ratio}×`);
  return { name, work, peer, ours: our, ratio };
}
