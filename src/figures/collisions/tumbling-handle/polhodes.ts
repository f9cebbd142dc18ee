import { evenlySpaced } from '~/core/math/scalar';
import type { Vec3 } from '~/core/math/vector';

/**
 * Paths that the direction of a free body's angular momentum can take, in its principal axes, whose
 * moments rise from x to z. Each keeps the energy, Σ L²/I. They are loops round x and round z, and
 * those of `size` 1 meet on y.
 */
export function polhodes([least, middle, greatest]: Vec3, size: number): Vec3[][] {
  const share = (1 / least - 1 / middle) / (1 / least - 1 / greatest);
  return [-1, 1].flatMap((side) =>
    [share, 1 - share].map((squeeze, aboutZ) =>
      evenlySpaced(0, 2 * Math.PI, 65).map((angle): Vec3 => {
        const [y, across] = [size * Math.cos(angle), size * Math.sqrt(squeeze) * Math.sin(angle)];
        const along = side * Math.sqrt(Math.max(0, 1 - y * y - across * across));
        return aboutZ ? [across, y, along] : [along, y, across];
      }),
    ),
  );
}
