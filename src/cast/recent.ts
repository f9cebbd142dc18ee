/** Lists and plain objects are compared by what they hold, and all else by identity. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !same(a[i], b[i])) return false;
    return true;
  }
  if (a?.constructor !== Object || b?.constructor !== Object) return false;
  const first = a as Record<string, unknown>;
  const second = b as Record<string, unknown>;
  for (const name in first) if (!same(first[name], second[name])) return false;
  for (const name in second) if (!(name in first)) return false;
  return true;
}

/**
 * A pure function that keeps its `most` latest results, so that a drag works out only what it changes.
 * Neither its arguments nor its results may be changed afterwards.
 */
export function recent<Given extends unknown[], Result>(
  work: (...given: Given) => Result,
  most = 1,
): (...given: Given) => Result {
  const kept: { given: Given; result: Result }[] = [];
  return (...given) => {
    const found = kept.findIndex((entry) => same(entry.given, given));
    if (found === 0) return kept[0].result;
    const entry = found < 0 ? { given, result: work(...given) } : kept.splice(found, 1)[0];
    if (kept.unshift(entry) > most) kept.pop();
    return entry.result;
  };
}
