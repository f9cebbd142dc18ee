import { evenlySpaced } from '~/core/math/scalar';
import type { Vec2 } from '~/core/math/vector';

export const COLUMNS = 81;

/** The points of the floor at which the energy is drawn, row after row. */
export const GRID: readonly Vec2[] = evenlySpaced(-3, 3, 51).flatMap((y) =>
  evenlySpaced(-4.8, 4.8, COLUMNS).map((x): Vec2 => [x, y]),
);
