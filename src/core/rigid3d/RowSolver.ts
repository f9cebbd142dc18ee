import type { Vector } from '../math/vector';
import type { Body3d } from './body';

// Where each part of a row begins: its direction, its two arms, and the spins that a unit impulse gives.
// prettier-ignore
const ARM_A = 3, ARM_B = 6, SPIN_A = 9, SPIN_B = 12,
      MASS = 15, TARGET = 16, IMPULSE = 17, LOW = 18, HIGH = 19, KEPT = 20, STRIDE = 21;
/** Of a row's indices: its two bodies, and the run of rows whose impulses scale its bounds. */
const LINKS = 4;
/** Of a body: its velocity, its spin and its inverse mass. */
const MOTION = 7;
/** Masking an index with this tells the compiler that no sum with it overflows. */
const SMALL = 0xfffffff;

/**
 * Sequential impulses on the rows of a Jacobian. A row asks that
 * n · (v_b − v_a) + arm_b · ω_b − arm_a · ω_a reach a target, with an impulse between two bounds.
 */
export class RowSolver {
  count = 0;
  /** The next row's direction and its two arms. */
  readonly next = new Float64Array(9);
  private rows = new Float64Array(0);
  private links = new Int32Array(0);
  /** For each body, its motion, and its inverse inertia in the world's axes. */
  private motions = new Float64Array(0);
  private inertias = new Float64Array(0);
  private axes?: Float64Array;
  private bodies: readonly Body3d[] = [];

  /** Takes the bodies' velocities and orientations. The first `count` rows are kept. */
  load(bodies: readonly Body3d[], axes: Float64Array, count: number): void {
    this.count = count;
    this.bodies = bodies;
    const motions = (this.motions = new Float64Array(MOTION * bodies.length));
    // While the bodies' axes stay the same, so do their inertias.
    const turned = axes !== this.axes;
    if (turned)
      [this.axes, this.inertias] = [axes, new Float64Array(9 * bodies.length)];
    const { inertias } = this;
    bodies.forEach(({ velocity, spin, inverseMass, inverseMoments: m }, n) => {
      motions[MOTION * n + 6] = inverseMass;
      for (let i = 0, at = 9 * n; i < 3; i++) {
        motions[MOTION * n + i] = velocity[i];
        motions[MOTION * n + 3 + i] = spin[i];
        for (let j = 0; turned && j < 3; j++)
          inertias[at + 3 * i + j] =
            m[0] * axes[at + i] * axes[at + j] +
            m[1] * axes[at + 3 + i] * axes[at + 3 + j] +
            m[2] * axes[at + 6 + i] * axes[at + 6 + j];
      }
    });
  }

  /** Makes `next` the row that parts two bodies at a point, along a direction. */
  aim(
    a: number,
    b: number,
    x: number,
    y: number,
    z: number,
    nx: number,
    ny: number,
    nz: number,
  ): void {
    const { next } = this;
    next[0] = nx;
    next[1] = ny;
    next[2] = nz;
    for (let at = ARM_A; at <= ARM_B; at += 3) {
      const centre = this.bodies[at === ARM_A ? a : b].position;
      next[at] = (y - centre[1]) * nz - (z - centre[2]) * ny;
      next[at + 1] = (z - centre[2]) * nx - (x - centre[0]) * nz;
      next[at + 2] = (x - centre[0]) * ny - (y - centre[1]) * nx;
    }
  }

  /** Makes `next` the row that turns two bodies against each other, about an axis. */
  aimAbout(x: number, y: number, z: number): void {
    const { next } = this;
    next[0] = next[1] = next[2] = 0;
    next[ARM_A] = next[ARM_B] = x;
    next[ARM_A + 1] = next[ARM_B + 1] = y;
    next[ARM_A + 2] = next[ARM_B + 2] = z;
  }

  /**
   * Adds `next`, with the impulse to start from. For friction, the bounds are multiples
   * of the summed impulses of the rows from `first` up to `end`.
   */
  add(
    a: number,
    b: number,
    target: number,
    impulse: number,
    low: number,
    high: number,
    first = 0,
    end = 0,
  ): void {
    if (LINKS * this.count === this.links.length) this.grow();
    const { rows, links, next, inertias } = this;
    const at = (STRIDE * this.count) & SMALL;
    let give =
      (this.motions[MOTION * a + 6] + this.motions[MOTION * b + 6]) *
      (next[0] * next[0] + next[1] * next[1] + next[2] * next[2]);
    for (let i = 0; i < 3; i++) {
      const p = (9 * a + 3 * i) & SMALL;
      const q = (9 * b + 3 * i) & SMALL;
      const spinA =
        inertias[p] * next[3] +
        inertias[p + 1] * next[4] +
        inertias[p + 2] * next[5];
      const spinB =
        inertias[q] * next[6] +
        inertias[q + 1] * next[7] +
        inertias[q + 2] * next[8];
      rows[at + i] = next[i];
      rows[at + ARM_A + i] = next[ARM_A + i];
      rows[at + ARM_B + i] = next[ARM_B + i];
      rows[at + SPIN_A + i] = spinA;
      rows[at + SPIN_B + i] = spinB;
      give += spinA * next[ARM_A + i] + spinB * next[ARM_B + i];
    }
    rows[at + MASS] = give > 0 ? 1 / give : 0;
    rows[at + TARGET] = target;
    rows[at + IMPULSE] = impulse;
    rows[at + LOW] = low;
    rows[at + HIGH] = high;
    rows[at + KEPT] = 1;
    links[LINKS * this.count] = MOTION * a;
    links[LINKS * this.count + 1] = MOTION * b;
    links[LINKS * this.count + 2] = first;
    links[LINKS * this.count + 3] = end;
    this.count++;
  }

  /** Lets the last row fall short of its target, by this speed for each unit of its impulse. */
  soften(softness: number): void {
    const at = STRIDE * (this.count - 1);
    const mass = 1 / (1 / this.rows[at + MASS] + softness);
    this.rows[at + MASS] = mass;
    this.rows[at + KEPT] = 1 - mass * softness;
  }

  /** u M⁻¹ vᵀ: the speed of one row between two bodies, for a unit impulse of another. */
  coupling(a: number, b: number, u: Vector, v: Vector): number {
    let sum = 0;
    for (let i = 0; i < 3; i++) {
      sum +=
        (this.bodies[a].inverseMass + this.bodies[b].inverseMass) * u[i] * v[i];
      for (let j = 0; j < 3; j++) {
        sum += u[ARM_A + i] * this.inertias[9 * a + 3 * i + j] * v[ARM_A + j];
        sum += u[ARM_B + i] * this.inertias[9 * b + 3 * i + j] * v[ARM_B + j];
      }
    }
    return sum;
  }

  private grow(): void {
    const { rows, links } = this;
    const room = 2 * this.count + 256;
    (this.rows = new Float64Array(STRIDE * room)).set(rows);
    (this.links = new Int32Array(LINKS * room)).set(links);
  }

  /** Applies the starting impulses, improves on them so many times, and gives the bodies their velocities. */
  solve(iterations: number, warm: boolean): void {
    if (!warm)
      for (let row = 0; row < this.count; row++)
        this.rows[STRIDE * row + IMPULSE] = 0;
    for (let round = 0; round <= 2 * iterations; round++)
      this.sweep(round === 0, round % 2 === 1);
    const { motions } = this;
    this.bodies.forEach(({ velocity, spin }, n) => {
      for (let i = 0; i < 3; i++) {
        velocity[i] = motions[MOTION * n + i];
        spin[i] = motions[MOTION * n + 3 + i];
      }
    });
  }

  /**
   * Sweeps that all ran one way would feed the sway of a tall stack. The rows
   * of one pair of bodies are together, and their motions stay in variables.
   */
  // prettier-ignore
  private sweep(starting: boolean, backward: boolean): void {
    const { rows: r, links, motions: v, count } = this;
    const step = backward ? -1 : 1;
    const stop = backward ? -1 : count;
    for (let row = backward ? count - 1 : 0; row !== stop; ) {
      const a = links[LINKS * row] & SMALL, b = links[LINKS * row + 1] & SMALL;
      // The second body's velocity from the first's, and both spins. One of the two can move.
      let x = v[b] - v[a], y = v[b + 1] - v[a + 1], z = v[b + 2] - v[a + 2];
      let ax = v[a + 3], ay = v[a + 4], az = v[a + 5], bx = v[b + 3], by = v[b + 4], bz = v[b + 5];
      let load = 1, loaded = 0;
      const give = v[a + 6] + v[b + 6];
      do {
        const at = Math.imul(STRIDE, row) & SMALL, link = Math.imul(LINKS, row) & SMALL;
        const nx = r[at], ny = r[at + 1], nz = r[at + 2];
        let change = r[at + IMPULSE];
        if (!starting) {
          const end = links[link + 3];
          // Rows of friction that follow one another share their load.
          if (end !== loaded) {
            load = end > 0 ? 0 : 1;
            for (let i = links[link + 2]; i < end; i++) load += r[STRIDE * i + IMPULSE];
            loaded = end;
          }
          const shortfall =
            r[at + TARGET] - (nx * x + ny * y + nz * z) +
            (r[at + ARM_A] * ax + r[at + ARM_A + 1] * ay + r[at + ARM_A + 2] * az -
            (r[at + ARM_B] * bx + r[at + ARM_B + 1] * by + r[at + ARM_B + 2] * bz));
          let total = r[at + KEPT] * change + r[at + MASS] * shortfall;
          if (total < load * r[at + LOW]) total = load * r[at + LOW];
          else if (total > load * r[at + HIGH]) total = load * r[at + HIGH];
          r[at + IMPULSE] = total;
          change = total - change;
        }
        const parting = change * give;
        x += parting * nx; y += parting * ny; z += parting * nz;
        ax -= change * r[at + SPIN_A]; ay -= change * r[at + SPIN_A + 1]; az -= change * r[at + SPIN_A + 2];
        bx += change * r[at + SPIN_B]; by += change * r[at + SPIN_B + 1]; bz += change * r[at + SPIN_B + 2];
        row += step;
      } while (row !== stop && links[LINKS * row] === a && links[LINKS * row + 1] === b);
      const px = (x - (v[b] - v[a])) / give, py = (y - (v[b + 1] - v[a + 1])) / give, pz = (z - (v[b + 2] - v[a + 2])) / give;
      v[a] -= v[a + 6] * px; v[a + 1] -= v[a + 6] * py; v[a + 2] -= v[a + 6] * pz;
      v[b] += v[b + 6] * px; v[b + 1] += v[b + 6] * py; v[b + 2] += v[b + 6] * pz;
      v[a + 3] = ax; v[a + 4] = ay; v[a + 5] = az;
      v[b + 3] = bx; v[b + 4] = by; v[b + 5] = bz;
    }
  }

  /** How fast a row's bodies part, once it is solved. */
  speedOf(row: number): number {
    const { rows: r, links, motions: v } = this;
    // prettier-ignore
    const at = (STRIDE * row) & SMALL, a = links[LINKS * row] & SMALL, b = links[LINKS * row + 1] & SMALL;
    // prettier-ignore
    return (
      r[at] * (v[b] - v[a]) + r[at + 1] * (v[b + 1] - v[a + 1]) + r[at + 2] * (v[b + 2] - v[a + 2]) -
      r[at + ARM_A] * v[a + 3] - r[at + ARM_A + 1] * v[a + 4] - r[at + ARM_A + 2] * v[a + 5] +
      r[at + ARM_B] * v[b + 3] + r[at + ARM_B + 1] * v[b + 4] + r[at + ARM_B + 2] * v[b + 5]
    );
  }

  setTarget(row: number, target: number): void {
    this.rows[STRIDE * row + TARGET] = target;
  }

  impulseOf(row: number): number {
    return this.rows[STRIDE * row + IMPULSE];
  }
}
