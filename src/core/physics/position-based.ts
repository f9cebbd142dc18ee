import type { PointMasses } from './point-masses';
import type { SpringLinks } from './spring-links';

/**
 * Projects each link's distance constraint: one iteration of XPBD, for one
 * substep. The stiffness may be anything from 0 to Infinity.
 */
export function projectLinks(
  { positions: p, inverseMasses }: PointMasses,
  { ends, restLengths }: SpringLinks,
  stiffness: number,
  dt: number,
): void {
  const compliance = 1 / (stiffness * dt * dt);
  const count = restLengths.length;
  for (let link = 0; link < count; link++) {
    const a = ends[2 * link];
    const b = ends[2 * link + 1];
    // Each number is read once: the engine checks every index into an array.
    const ax = p[3 * a];
    const ay = p[3 * a + 1];
    const az = p[3 * a + 2];
    const bx = p[3 * b];
    const by = p[3 * b + 1];
    const bz = p[3 * b + 2];
    const wa = inverseMasses[a];
    const wb = inverseMasses[b];
    const x = bx - ax;
    const y = by - ay;
    const z = bz - az;
    const length = Math.sqrt(x * x + y * y + z * z);
    const resistance = (wa + wb + compliance) * length;
    // The masses are in one place, or a rigid link joins two pins.
    if (!(resistance > 0)) continue;
    const pull = (length - restLengths[link]) / resistance;
    p[3 * a] = ax + wa * pull * x;
    p[3 * a + 1] = ay + wa * pull * y;
    p[3 * a + 2] = az + wa * pull * z;
    p[3 * b] = bx - wb * pull * x;
    p[3 * b + 1] = by - wb * pull * y;
    p[3 * b + 2] = bz - wb * pull * z;
  }
}
