// A tree of hinged links in the plane, in reduced coordinates: the root's x and y, and each link's angle in the world.
import type { Vec2 } from '../math/vector';
import { GRAVITY } from '../physics/free-flight';
import { turnOf } from '../rigid/turn';

/** Points are in the link's own axes, from its hinge. */
export interface Link {
  /** An earlier link, or −1 for the first. */
  readonly parent: number;
  /** Its hinge, in its parent's axes. */
  readonly hinge: Vec2;
  readonly centre: Vec2;
  readonly mass: number;
  /** About its centre. */
  readonly moment: number;
  /** The points that the ground, at y = 0, holds up. */
  readonly pads: readonly Vec2[];
}

export interface LinkageState {
  readonly q: Float64Array;
  readonly speeds: Float64Array;
  /** The ground's impulses on each pad in the last step: up, and along. */
  readonly impulses: Float64Array;
}

/** Where the links' angles begin among the coordinates. */
export const ANGLES = 2;
const FRICTION = 1;
/** Metres above the ground at which a pad is looked at, the share of its depth undone in a step, and the solver's sweeps. */
const [REACH, EASING, SWEEPS] = [0.02, 0.2, 6];

/** Each step is `begin`, then any forces and drives, and then `finish`. It uses only arithmetic and square roots. */
export class Linkage {
  /** Each link's hinge, and the cosine and sine of its angle, as of the last `place`. */
  private readonly frames: Float64Array;
  private readonly size: number;
  /** The mass matrix, and then its Cholesky factor, in the lower triangle. */
  private readonly masses: Float64Array;
  private readonly forces: Float64Array;
  /** Pairs of Jacobian rows, for y and x. The last pair is scratch. */
  private readonly rows: Float64Array;
  private readonly links: readonly Link[];
  private readonly pads: readonly { link: number; at: Vec2 }[];
  private readonly dt: number;

  constructor(links: readonly Link[], dt: number) {
    this.links = links;
    this.dt = dt;
    this.size = ANGLES + links.length;
    this.pads = links.flatMap(({ pads }, link) =>
      pads.map((at) => ({ link, at })),
    );
    this.frames = new Float64Array(4 * links.length);
    this.masses = new Float64Array(this.size * this.size);
    this.forces = new Float64Array(this.size);
    this.rows = new Float64Array(2 * this.size * (this.pads.length + 1));
  }

  start(q: readonly number[]): LinkageState {
    return {
      q: Float64Array.from(q),
      speeds: new Float64Array(this.size),
      impulses: new Float64Array(2 * this.pads.length),
    };
  }

  /** Forward kinematics. */
  place(q: ArrayLike<number>): void {
    const { frames, links } = this;
    for (let i = 0; i < links.length; i++) {
      const { parent, hinge } = links[i];
      const turn = turnOf(q[ANGLES + i]);
      frames[4 * i] = parent < 0 ? q[0] : this.x(parent, hinge);
      frames[4 * i + 1] = parent < 0 ? q[1] : this.y(parent, hinge);
      frames[4 * i + 2] = turn[0];
      frames[4 * i + 3] = turn[1];
    }
  }

  /** Where a point of a link is in the world. */
  x(link: number, at: Vec2): number {
    const f = this.frames;
    return f[4 * link] + f[4 * link + 2] * at[0] - f[4 * link + 3] * at[1];
  }

  y(link: number, at: Vec2): number {
    const f = this.frames;
    return f[4 * link + 1] + f[4 * link + 3] * at[0] + f[4 * link + 2] * at[1];
  }

  /** Writes how a point's y, and then its x, change with each coordinate. */
  private jacobian(link: number, point: Vec2, at: number): void {
    const { rows, size, frames, links } = this;
    for (let k = 0; k < 2 * size; k++) rows[at + k] = 0;
    rows[at + 1] = rows[at + size] = 1;
    let x = this.x(link, point);
    let y = this.y(link, point);
    for (let i = link; i >= 0; i = links[i].parent) {
      rows[at + ANGLES + i] = x - frames[4 * i];
      rows[at + size + ANGLES + i] = frames[4 * i + 1] - y;
      x = frames[4 * i];
      y = frames[4 * i + 1];
    }
  }

  /** Sums the mass matrix, and the forces of gravity and of the links' whirling. */
  begin({ q, speeds }: LinkageState): void {
    const { rows, size, masses, forces, links } = this;
    this.place(q);
    masses.fill(0);
    forces.fill(0);
    const ys = rows.length - 2 * size;
    const xs = ys + size;
    for (let i = 0; i < links.length; i++) {
      const { centre, mass, moment } = links[i];
      this.jacobian(i, centre, ys);
      let outX = 0;
      let outY = -GRAVITY;
      for (let j = ANGLES; j <= ANGLES + i; j++) {
        outX += speeds[j] * speeds[j] * rows[ys + j];
        outY -= speeds[j] * speeds[j] * rows[xs + j];
      }
      for (let j = 0; j <= ANGLES + i; j++) {
        const x = mass * rows[xs + j];
        const y = mass * rows[ys + j];
        if (x === 0 && y === 0) continue;
        forces[j] += x * outX + y * outY;
        for (let k = 0; k <= j; k++)
          masses[size * j + k] += x * rows[xs + k] + y * rows[ys + k];
      }
      masses[(size + 1) * (ANGLES + i)] += moment;
    }
  }

  /** A force along x, on a point of a link. */
  push(link: number, point: Vec2, force: number): void {
    const { rows, size } = this;
    this.jacobian(link, point, rows.length - 2 * size);
    for (let k = 0; k < size; k++)
      this.forces[k] += force * rows[rows.length - size + k];
  }

  /**
   * A torque on a link, and its opposite on the parent. It falls by `damping`
   * for each radian a second that the joint gains in this step, as stable PD asks.
   */
  drive(link: number, torque: number, damping = 0): void {
    const { size, masses, forces } = this;
    const i = ANGLES + link;
    const p = ANGLES + this.links[link].parent;
    forces[i] += torque;
    forces[p] -= torque;
    masses[size * i + i] += damping * this.dt;
    masses[size * p + p] += damping * this.dt;
    masses[size * i + p] -= damping * this.dt;
  }

  /** Solves L u = v in place. In terms of u the mass matrix is the identity. */
  private forward(v: Float64Array, at: number): void {
    const { size, masses } = this;
    for (let i = 0; i < size; i++) {
      let sum = v[at + i];
      for (let k = 0; k < i; k++) sum -= masses[size * i + k] * v[at + k];
      v[at + i] = sum * masses[size * i + i];
    }
  }

  /** Cholesky's M = L Lᵀ, with the reciprocals on the diagonal. */
  private factor(): void {
    const { size, masses: m } = this;
    for (let i = 0; i < size; i++)
      for (let j = 0; j <= i; j++) {
        let sum = m[size * i + j];
        for (let k = 0; k < j; k++) sum -= m[size * i + k] * m[size * j + k];
        m[size * i + j] = j < i ? sum * m[size * j + j] : 1 / Math.sqrt(sum);
      }
  }

  /** Adds the ground's impulses, by the same sweeps as any contact, and moves on. */
  finish({ q, speeds, impulses }: LinkageState): void {
    const { rows, size, masses, forces: u, pads, dt } = this;
    this.factor();
    for (let k = 0; k < size; k++) u[k] *= dt;
    this.forward(u, 0);

    const live: { row: number; wanted: number; give: number }[] = [];
    for (let pad = 0; pad < pads.length; pad++) {
      const gap = this.y(pads[pad].link, pads[pad].at);
      if (gap > REACH) {
        impulses[2 * pad] = impulses[2 * pad + 1] = 0;
        continue;
      }
      this.jacobian(pads[pad].link, pads[pad].at, 2 * size * pad);
      for (let row = 2 * pad; row < 2 * pad + 2; row++) {
        let wanted = row % 2 ? 0 : (gap > 0 ? -gap : -EASING * gap) / dt;
        for (let k = 0; k < size; k++)
          wanted -= rows[size * row + k] * speeds[k];
        this.forward(rows, size * row);
        let give = 0;
        for (let k = 0; k < size; k++) {
          give += rows[size * row + k] * rows[size * row + k];
          u[k] += impulses[row] * rows[size * row + k];
        }
        live.push({ row, wanted, give });
      }
    }
    for (let sweep = 0; sweep < SWEEPS; sweep++)
      for (const { row, wanted, give } of live) {
        let short = wanted;
        for (let k = 0; k < size; k++) short -= rows[size * row + k] * u[k];
        const most = row % 2 ? FRICTION * impulses[row - 1] : Infinity;
        const total = Math.max(
          row % 2 ? -most : 0,
          Math.min(most, impulses[row] + short / give),
        );
        const change = total - impulses[row];
        impulses[row] = total;
        if (change !== 0)
          for (let k = 0; k < size; k++) u[k] += change * rows[size * row + k];
      }

    for (let i = size - 1; i >= 0; i--) {
      for (let k = i + 1; k < size; k++) u[i] -= masses[size * k + i] * u[k];
      u[i] *= masses[size * i + i];
      speeds[i] += u[i];
      q[i] += speeds[i] * dt;
    }
  }
}
