import { dot, subtract, type Vec3 } from '../../core/math/vector';
import type { World3d } from '../../core/rigid3d/world';

/** A slower impact than this, in metres a second, does not bounce. */
const LEAST_IMPACT = 0.6;
/** Two bodies that close more slowly than this have been stopped. */
const STOPPED = 0.1;

/** Restitution for balls, which the solver lacks. Once it has stopped an impact, the ball leaves at a share of the speed that it came with. */
export class Rebounds {
  /** The greatest closing speed of each pair that is near, by its manifold's key. */
  #closing = new Map<number, number>();

  /** Call it after each step, with the velocities from before that. `bounces` are by body, and 0 for all but balls. */
  apply({ bodies, manifolds }: World3d, before: readonly Vec3[], bounces: readonly number[]): void {
    const closing = new Map<number, number>();
    for (const { key, a, b, nx, ny, nz, points } of manifolds) {
      const bounce = Math.max(bounces[a], bounces[b]);
      const [first, second] = [bodies[a], bodies[b]];
      const inverseMass = first.inverseMass + second.inverseMass;
      if (!bounce || !inverseMass) continue;
      const normal: Vec3 = [nx, ny, nz];
      const came = Math.max(
        this.#closing.get(key) ?? 0,
        dot(subtract(before[a], before[b]), normal),
      );
      const now = dot(subtract<Vec3>(first.velocity, second.velocity), normal);
      if (now > STOPPED) closing.set(key, came);
      else if (came > LEAST_IMPACT && points.some(({ impulse }) => impulse > 0)) {
        const impulse = Math.max(0, bounce * came + now) / inverseMass;
        for (let k = 0; k < 3; k++) {
          first.velocity[k] -= impulse * first.inverseMass * normal[k];
          second.velocity[k] += impulse * second.inverseMass * normal[k];
        }
        first.still = second.still = 0;
      }
    }
    this.#closing = closing;
  }
}
