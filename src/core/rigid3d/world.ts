import { length, type Vec3 } from '../math/vector';
import { GRAVITY } from '../physics/free-flight';
import { quaternionProduct, rotateByQuaternion } from '../rotation/quaternion';
import { axesOf, intoBody, isActive, type Body3d } from './body';
import { addContactRows, advanceContacts } from './contact-rows';
import { settleIslands } from './islands';
import { addJointRows, type Joint3d } from './joints';
import { manifoldsBetween, type Manifold } from './manifolds';
import { MOST_BODIES, pairKey } from './near-pairs';
import { RowSolver } from './RowSolver';
import { angularVelocity, tumble } from './tumble';

/** Suits bodies from about 0.1 m to 10 m across. Nothing in it bounces. */
export interface World3d {
  /** Contacts are visited in this order, so list a pile from the bottom up. */
  bodies: Body3d[];
  joints: Joint3d[];
  /** Those of the last step, with the impulses that they gave. */
  manifolds: Manifold[];
  gravity: Vec3;
  /** How often the solver sweeps back and forth in each substep. */
  iterations: number;
  /** Whether each step starts from the last one's impulses. */
  warmStart: boolean;
  /** Whether bodies that have come to rest are left out until something comes near. */
  sleeps: boolean;
}

/** Metres that a body at rest looks ahead. */
const LEAST_REACH = 0.005;
/** A body is still while no point of it moves at this many metres a second. */
const STILL = 0.02;

/** Substeps a second. Many short ones stiffen a stack more than many iterations do. */
export const SUBSTEP_RATE = 240;

const solver = new RowSolver();

/** A world of these bodies, under gravity. More iterations give stiffer stacks. */
export function world3d(bodies: Body3d[], joints: Joint3d[] = []): World3d {
  return {
    bodies,
    joints,
    manifolds: [],
    gravity: [0, -GRAVITY, 0],
    iterations: 2,
    warmStart: true,
    sleeps: true,
  };
}

const swingOf = ({ spin, half }: Body3d): number => length(spin) * length(half);

/** Advances the world in place. It looks for contacts once, and solves them in each substep. */
export function stepWorld3d(world: World3d, dt: number): void {
  const { bodies, gravity } = world;
  if (bodies.length > MOST_BODIES)
    throw new RangeError(`A world holds at most ${MOST_BODIES} bodies.`);
  const axes = axesOf(bodies);
  const fall = length(gravity) * dt;
  const reach = new Float64Array(bodies.length);
  bodies.forEach((body, i) => {
    const speed = length(body.velocity) + (body.round ? 0 : swingOf(body));
    if (body.inverseMass > 0) reach[i] = LEAST_REACH + (speed + fall) * dt;
  });
  const joined = new Set(world.joints.map(({ a, b }) => pairKey(a, b)));
  world.manifolds = manifoldsBetween(
    bodies,
    axes,
    reach,
    world.manifolds,
    joined,
  );
  settleIslands(bodies, [...world.manifolds, ...world.joints]);

  const isLive = ({ a, b }: Manifold | Joint3d): boolean =>
    isActive(bodies[a]) || isActive(bodies[b]);
  const [joints, manifolds] = [
    world.joints.filter(isLive),
    world.manifolds.filter(isLive),
  ];
  const touching = new Uint8Array(bodies.length);
  for (const { a, b } of manifolds) touching[a] = touching[b] = 1;
  const substeps = Math.ceil(SUBSTEP_RATE * dt - 1e-9);
  const h = dt / substeps;
  for (let n = 0, contactRows = 0; n < substeps; n++) {
    for (const body of bodies)
      if (isActive(body))
        for (let k = 0; k < 3; k++) body.velocity[k] += gravity[k] * h;
    solver.load(
      bodies,
      n > 0 && joints.length > 0 ? axesOf(bodies) : axes,
      contactRows,
    );
    if (n === 0)
      for (const manifold of manifolds)
        addContactRows(solver, bodies, manifold, h);
    contactRows = solver.count;
    const keepers = joints.map((joint) =>
      addJointRows(solver, bodies, joint, h),
    );
    solver.solve(world.iterations, world.warmStart);
    let row = 0;
    for (const manifold of manifolds)
      row = advanceContacts(solver, manifold, row, h);
    for (const keep of keepers) keep();
    bodies.forEach((body, i) => {
      if (!isActive(body)) return;
      for (let k = 0; k < 3; k++) body.position[k] += body.velocity[k] * h;
      if (touching[i]) turnSteadily(body, h);
      else turnFreely(body, h);
    });
  }
  for (const body of bodies)
    body.still =
      world.sleeps && length(body.velocity) + swingOf(body) < STILL
        ? body.still + dt
        : 0;
}

/** Keeps the spin, which is what the contacts were solved for. */
function turnSteadily({ orientation, spin }: Body3d, dt: number): void {
  const turn = quaternionProduct(
    [(spin[0] * dt) / 2, (spin[1] * dt) / 2, (spin[2] * dt) / 2, 1],
    orientation,
  );
  const size = length(turn);
  for (let k = 0; k < 4; k++) orientation[k] = turn[k] / size;
}

/** Keeps the angular momentum, so that the body tumbles as it should. */
function turnFreely(body: Body3d, dt: number): void {
  const {
    orientation,
    spin,
    inverseMoments: [a, b, c],
  } = body;
  if (a === b && b === c) return turnSteadily(body, dt);
  const inverseInertia = [
    [a, 0, 0],
    [0, b, 0],
    [0, 0, c],
  ];
  const [x, y, z] = intoBody(body, spin);
  const momentum = rotateByQuaternion(orientation, [x / a, y / b, z / c]);
  Object.assign(orientation, tumble(orientation, inverseInertia, momentum, dt));
  Object.assign(spin, angularVelocity(orientation, inverseInertia, momentum));
}
