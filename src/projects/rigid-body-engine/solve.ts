import { clamp, scale, type Vec2 } from '../toolkit';
import { kicked, left, type Body, type Contact } from './given';
import { rowImpulse } from './impulse';

/** The bodies once the contacts have acted, and each contact's two impulses. */
export function solveContacts(
  bodies: readonly Body[],
  contacts: readonly Contact[],
  dt: number,
  settings: { friction: number; iterations: number },
): { bodies: Body[]; impulses: Vec2[] } {
  const moved = [...bodies];
  const totals = contacts.map((): [number, number] => [0, 0]);
  const setTotal = (i: number, row: number, total: number): void => {
    const { a, b, at, normal } = contacts[i];
    const change = scale(row ? left(normal) : normal, total - totals[i][row]);
    moved[a] = kicked(moved[a], at, scale(change, -1));
    moved[b] = kicked(moved[b], at, change);
    totals[i][row] = total;
  };
  contacts.forEach(({ impulses }, i) => impulses.forEach((last, row) => setTotal(i, row, last)));
  for (let sweep = 0; sweep < settings.iterations; sweep++) {
    contacts.forEach(({ a, b, at, normal, depth }, i) => {
      const target = (0.2 * Math.max(0, depth - 0.01)) / dt;
      const push = rowImpulse(moved[a], moved[b], at, normal, target);
      setTotal(i, 0, Math.max(0, totals[i][0] + push));
      const most = settings.friction * totals[i][0];
      const rub = rowImpulse(moved[a], moved[b], at, left(normal), 0);
      setTotal(i, 1, clamp(totals[i][1] + rub, -most, most));
    });
  }
  return { bodies: moved, impulses: totals };
}
