import { clamp } from '../../core/math/scalar';
import { heading, polar, type Vec2 } from '../../core/math/vector';

/** A label's wishes, in pixels with y down. */
export interface Wish {
  anchor: Vec2;
  /** The side of the anchor that it would rather be on. Zero centres it there. */
  side: Vec2;
  gap: number;
  size: Vec2;
}

interface Box {
  centre: Vec2;
  size: Vec2;
}

const KNOB: Vec2 = [22, 22];
/** How far past the stage's edge a label may reach: its own padding, and no letter. */
const SPILL = 2;
/** Eighths of a turn away from the wished side, in the order tried. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4];
const RINGS = 3;

/** The shift of a label's centre, in half its own size, that puts it just to one side. */
export function clearance(side: Vec2): Vec2 {
  const longest = Math.max(Math.abs(side[0]), Math.abs(side[1])) || 1;
  return [side[0] / longest, side[1] / longest];
}

function overlap(a: Box, b: Box): number {
  const across = (a.size[0] + b.size[0]) / 2 - Math.abs(a.centre[0] - b.centre[0]);
  const down = (a.size[1] + b.size[1]) / 2 - Math.abs(a.centre[1] - b.centre[1]);
  return across > 0 && down > 0 ? across * down : 0;
}

/** The nth place to try: round the anchor, then round it again farther out. Before them all, on it. */
function candidate({ anchor, side, gap, size }: Wish, n: number, bounds: Vec2): Box {
  const direction = n < 0 ? side : polar(1, heading(side) + (TURNS[n % 8] * Math.PI) / 4);
  const reach = gap + Math.floor(n / 8) * size[1];
  const clear = clearance(direction);
  const along = (i: number): number =>
    clamp(
      anchor[i] + direction[i] * reach + (clear[i] * size[i]) / 2,
      size[i] / 2 - SPILL,
      bounds[i] - size[i] / 2 + SPILL,
    );
  return { centre: [along(0), along(1)], size };
}

/**
 * The centre of each label: on its wished side if that is free, else on the nearest side that is
 * clear of the knobs and of earlier labels, and always inside the bounds.
 */
export function placeLabels(wishes: readonly Wish[], knobs: readonly Vec2[], bounds: Vec2): Vec2[] {
  const taken: Box[] = knobs.map((centre) => ({ centre, size: KNOB }));
  return wishes.map((wish) => {
    let best: Box = { centre: wish.anchor, size: wish.size };
    let least = Infinity;
    for (let n = wish.side[0] || wish.side[1] ? 0 : -1; n < 8 * RINGS && least > 0; n++) {
      const box = candidate(wish, n, bounds);
      let covered = 0;
      for (let i = 0; i < taken.length; i++) covered += overlap(box, taken[i]);
      const cost = Math.floor(covered / 12);
      if (cost >= least) continue;
      best = box;
      least = cost;
    }
    taken.push(best);
    return best.centre;
  });
}
