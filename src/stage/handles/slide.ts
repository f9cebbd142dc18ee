import { clamp } from '../../core/math/scalar';
import { distance, type Vec2 } from '../../core/math/vector';
import type { NumberField } from '../../model/fields';

/**
 * The value whose point on a track is nearest to a pixel, found by walking along the track from
 * `from` for as long as it gets nearer. So a handle never jumps to another stretch of its track,
 * and a ring that is seen edge on still turns smoothly. A wrapping field's result is not wrapped.
 */
export function slideAlong(
  track: (value: number) => Vec2,
  { min, max, step, wraps }: NumberField,
  from: number,
  pixel: Vec2,
): number {
  const miss = (value: number): number => distance(track(value), pixel);
  let best = from;
  let least = miss(best);
  // The value is rounded to its step afterwards, so much finer strides would be wasted.
  const finest = Math.min(step / 16, (max - min) / 256);
  for (let stride = (max - min) / 128; stride > finest; stride /= 4) {
    for (const direction of [1, -1]) {
      for (let steps = 0; steps < 128; steps++) {
        const ahead = best + direction * stride;
        const next = wraps ? ahead : clamp(ahead, min, max);
        const missed = miss(next);
        if (!(missed < least)) break;
        best = next;
        least = missed;
      }
    }
  }
  return best;
}
