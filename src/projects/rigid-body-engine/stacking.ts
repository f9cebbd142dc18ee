// The loop that puts the six stages together.
import { add, distance, magnitude, scale, type Vec2 } from '../toolkit';
import type { epa } from './epa';
import type { Body, Contact, Polygon } from './given';
import type { gjk } from './gjk';
import type { rowImpulse } from './impulse';
import type { manifold } from './manifold';
import { put, slab } from './shapes';
import type { solveContacts } from './solve';
import type { support } from './support';

export interface Engine {
  support: typeof support;
  gjk: typeof gjk;
  epa: typeof epa;
  manifold: typeof manifold;
  rowImpulse: typeof rowImpulse;
  solveContacts: typeof solveContacts;
}

export const [SECONDS, RATE] = [3, 60];
export const GROUND: Vec2 = [3, 0.5];

/** Each box's half sizes and where it starts: seven askew, dropped a little way on to one another. */
export const BOXES = [0, 0.1, -0.05, 0.12, 0, -0.1, 0.04].map((x, i) => ({
  half: [0.55 - 0.04 * i, 0.2] as Vec2,
  centre: [x, 0.25 + 0.45 * i] as Vec2,
}));

/** The boxes' outlines at each step. A run that blows up stops where it was. */
export function runStack(
  code: Engine,
  settings: { friction: number; iterations: number },
  warm: boolean,
): Polygon[][] {
  const dt = 1 / RATE;
  const shapes = [slab(...GROUND), ...BOXES.map(({ half }) => slab(...half))];
  const still = { velocity: [0, 0], spin: 0 } as const;
  let bodies: Body[] = [
    { ...still, centre: [0, -GROUND[1]], inverseMass: 0, inverseInertia: 0 },
    ...BOXES.map(({ half: [x, y], centre }) => {
      const inverseMass = 1 / (4 * x * y);
      return { ...still, centre, inverseMass, inverseInertia: (3 * inverseMass) / (x * x + y * y) };
    }),
  ];
  let angles = bodies.map((_, i) => (i ? 0.03 * (i % 2 ? 1 : -1) : 0));
  let last: Contact[] = [];
  const pictures: Polygon[][] = [];
  while (pictures.length <= SECONDS * RATE) {
    if (!bodies.every(({ velocity }) => magnitude(velocity) < 50)) {
      pictures.push(pictures[pictures.length - 1]);
      continue;
    }
    const outlines = shapes.map((shape, i) => put(shape, bodies[i].centre, angles[i]));
    pictures.push(outlines.slice(1));
    const contacts: Contact[] = [];
    for (let b = 1; b < bodies.length; b++)
      for (let a = 0; a < b; a++) {
        if (a > 0 && distance(bodies[a].centre, bodies[b].centre) > 1.2) continue;
        if (magnitude(code.gjk(outlines[a], outlines[b])) > 1e-6) continue;
        const { normal } = code.epa(outlines[a], outlines[b]);
        for (const { at, depth } of code.manifold(outlines[a], outlines[b], normal)) {
          const old = last.find((one) => one.a === a && one.b === b && distance(one.at, at) < 0.06);
          contacts.push({ a, b, at, normal, depth, impulses: warm && old ? old.impulses : [0, 0] });
        }
      }
    contacts.sort((u, v) => u.b - v.b || u.a - v.a || u.at[0] - v.at[0]);
    const falling = bodies.map((body) => ({
      ...body,
      velocity: add(body.velocity, [0, body.inverseMass && -9.8 * dt]),
    }));
    const solved = code.solveContacts(falling, contacts, dt, settings);
    last = contacts.map((contact, i) => ({ ...contact, impulses: solved.impulses[i] }));
    bodies = solved.bodies.map((body) => ({
      ...body,
      centre: add(body.centre, scale(body.velocity, dt)),
    }));
    angles = angles.map((angle, i) => angle + bodies[i].spin * dt);
  }
  return pictures;
}
