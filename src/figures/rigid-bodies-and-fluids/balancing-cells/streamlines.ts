import { sampleCells, type Rows } from '~/core/fluids/cells';
import { add, dot, length, normalize, scale, type Vec2 } from '~/core/math/vector';

/** In cells. */
const STRIDE = 0.1;
const MOST_STRIDES = 110;
/** A line ends where the fluid is all but still. */
const STILL = 0.004;

/**
 * The line that the flow follows through `seed`, traced both ways until it comes back level with
 * it, or runs into a source or a sink. `u` and `v` are the speeds at each cell's left and bottom.
 */
export function streamline(u: Rows, v: Rows, seed: Vec2): Vec2[] {
  const flowAt = (at: Vec2): Vec2 => [
    sampleCells(u, [at[0] + 0.5, at[1]]),
    sampleCells(v, [at[0], at[1] + 0.5]),
  ];
  const [back, on] = [-STRIDE, STRIDE].map((stride) => {
    const line = [seed];
    let flow = flowAt(seed);
    for (let i = 0; i < MOST_STRIDES; i++) {
      const at = line[i];
      const midway = flowAt(add(at, scale(normalize(flow), stride / 2)));
      if (length(flow) < STILL || dot(flow, midway) <= 0) break;
      const next = add(at, scale(normalize(midway), stride));
      const ahead = flowAt(next);
      if (dot(flow, ahead) <= 0) break;
      flow = ahead;
      line.push(next);
      if ((at[0] - seed[0]) * (next[0] - seed[0]) < 0) break;
    }
    return line;
  });
  return [...back.slice(1).reverse(), ...on];
}
