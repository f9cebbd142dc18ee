import { add } from '../toolkit';
import { turned, type Stride, type Walker } from './given';

/** The walker `dt` seconds later, while it plays a blend of loops on one phase. */
export function advance(walker: Walker, strides: Stride[], weights: number[], dt: number): Walker {
  const blended = (part: keyof Stride): number =>
    strides.reduce((sum, stride, i) => sum + weights[i] * stride[part], 0);
  const share = dt / blended('seconds');
  const turn = share * blended('turn');
  const step = turned([0, share * blended('length')], walker.heading + turn / 2);
  return {
    at: add(walker.at, step),
    heading: walker.heading + turn,
    phase: (walker.phase + share) % 1,
  };
}
