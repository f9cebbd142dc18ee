/**
 * How deep rain would stand at each point of a grid of heights, in rows of `width`, if it drains at
 * the lowest point and off the edges. It stands only round a local minimum.
 */
export function puddleDepths(ground: Float64Array, width: number): Float64Array {
  let lowest = Infinity;
  for (let at = 0; at < ground.length; at++) lowest = Math.min(lowest, ground[at]);
  const water = ground.slice();
  for (let at = width; at < ground.length - width; at++)
    if ((at + 1) % width > 1 && ground[at] > lowest) water[at] = Infinity;
  // Sweeping one way and then the other carries a drain's level across the grid in a few passes.
  for (let way = 1; drain(ground, water, width, way); way = -way);
  for (let at = 0; at < ground.length; at++) water[at] -= ground[at];
  return water;
}

/** Lowers the water at each point to its lowest neighbour's level. Says whether any fell. */
function drain(ground: Float64Array, water: Float64Array, width: number, way: number): boolean {
  let fell = false;
  for (let n = 0; n < ground.length; n++) {
    const at = way > 0 ? n : ground.length - 1 - n;
    // Dry, as the edges always are.
    if (water[at] === ground[at]) continue;
    let level = water[at];
    for (let row = at - width; row <= at + width; row += width)
      level = Math.min(level, water[row - 1], water[row], water[row + 1]);
    level = Math.max(level, ground[at]);
    fell ||= level < water[at];
    water[at] = level;
  }
  return fell;
}
