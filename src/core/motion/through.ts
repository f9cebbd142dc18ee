import { lerp, smoothstep } from '../math/scalar';
import type { Vec2 } from '../math/vector';

/** Even progress when `ease` is 0; slow out and slow in when it is 1. */
export function slowInAndOut(t: number, ease: number): number {
  return lerp(t, smoothstep(t), ease);
}

/**
 * A value that passes through extremes, given as [time, value] in order of
 * time, and holds before the first and after the last.
 */
export function through(
  extremes: readonly Vec2[],
  t: number,
  ease = 1,
): number {
  let next = 0;
  while (next < extremes.length && !(extremes[next][0] > t)) next++;
  if (next === 0) return extremes[0][1];
  const from = extremes[next - 1];
  if (next === extremes.length) return from[1];
  const to = extremes[next];
  const share = (t - from[0]) / (to[0] - from[0]);
  return lerp(from[1], to[1], slowInAndOut(share, ease));
}
