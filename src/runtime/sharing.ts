type Parts = Record<string, unknown>;

/**
 * A value equal to `next`, made of the parts of `last` wherever those are the same. A view redraws
 * what is new by identity, so this spares it all that a drag leaves as it was. Neither is changed.
 */
export function sharing<T>(next: T, last: unknown): T {
  if (next === last || typeof next !== 'object' || !next || !last) return next;
  if (Array.isArray(next)) return Array.isArray(last) ? (sharingList(next, last) as T) : next;
  if (next.constructor !== Object || last.constructor !== Object) return next;
  const shared: Parts = {};
  let whole = true;
  for (const name in next) {
    shared[name] = sharing(next[name], (last as Parts)[name]);
    whole &&= name in (last as Parts) && shared[name] === (last as Parts)[name];
  }
  for (const name in last as Parts) whole &&= name in next;
  return (whole ? last : shared) as T;
}

function sharingList(next: unknown[], last: unknown[]): unknown[] {
  // A mesh's run of numbers takes longer to compare than to use.
  if (next.length > 1000 && typeof next[0] === 'number') return next;
  let shared = next;
  let whole = next.length === last.length;
  for (let i = 0; i < next.length; i++) {
    if (next[i] === last[i]) continue;
    // Numbers have nothing to share.
    if (typeof next[i] === 'number') return next;
    const part = sharing(next[i], last[i]);
    whole &&= part === last[i];
    if (part === next[i]) continue;
    if (shared === next) shared = next.slice();
    shared[i] = part;
  }
  return whole ? last : shared;
}
