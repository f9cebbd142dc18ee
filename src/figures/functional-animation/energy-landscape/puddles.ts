/**
 * How deep rain would stand at each point of a grid of heights, if it drains at the lowest point
 * and off the edges. It stands only round a local minimum.
 */
export function puddleDepths(heights: readonly (readonly number[])[]): number[][] {
  const width = heights[0].length;
  const ground = new Float64Array(width * heights.length);
  heights.forEach((row, j) => ground.set(row, j * width));
  const lowest = Math.min(...heights.map((row) => Math.min(...row)));
  const water = ground.map((height, at) => {
    const onEdge = at < width || at >= ground.length - width || (at + 1) % width < 2;
    return onEdge || height === lowest ? height : Infinity;
  });
  // Sweeping one way and then the other carries a drain's level across the grid in a few passes.
  for (let way = 1; drain(ground, water, width, way); way = -way);
  return heights.map((row, j) => row.map((height, i) => water[j * width + i] - height));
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
