import type { Signal } from './given';

/** The offset `dt` seconds later. `jump` is the old clip less the new, and is zero unless there is a switch now. */
export function stepOffset(offset: Signal, jump: Signal, rate: number, dt: number): Signal {
  const value = offset.value + jump.value;
  const velocity = offset.velocity + jump.velocity;
  const slope = velocity + rate * value;
  const fade = Math.exp(-rate * dt);
  return { value: (value + slope * dt) * fade, velocity: (velocity - rate * slope * dt) * fade };
}
