import {
  add,
  AXES,
  cross,
  dot,
  normalize,
  perpendicular,
  scale,
  subtract,
  type Vec3,
  type Vector,
} from '../math/vector';
import {
  quaternionConjugate,
  quaternionProduct,
  rotateByQuaternion,
} from '../rotation/quaternion';
import { intoBody, type Body3d } from './body';
import type { RowSolver } from './RowSolver';
import {
  addLimitRows,
  addMotorRows,
  EASING,
  type Limit3d,
  type Motor3d,
} from './turn-rows';

/** Holds a point of one body to a point of another. Each pair of vectors is in the two bodies' own axes. */
export interface Joint3d {
  readonly a: number;
  readonly b: number;
  anchors: readonly [Vec3, Vec3];
  /** A hinge keeps these in line. */
  readonly hinge?: readonly [Vec3, Vec3];
  readonly limit?: Limit3d;
  /** Set it, or change it, between steps. */
  motor?: Motor3d;
  /** The most force along each axis, in newtons. */
  readonly strength: number;
  /** Those of its rows in the last step: three for the point, and then two for a hinge, up to two for a limit and three for a motor. */
  readonly impulses: number[];
}

/** What a joint holds besides its point, in the world's axes as the bodies now stand. */
export interface JointOptions {
  /** The one axis that it may turn about. */
  hinge?: Vec3;
  /**
   * `bone`, which goes with the second body, stays within the angle `swing` of
   * `middle`, which goes with the first. It may `twist` so far either way.
   */
  limit?: { middle: Vec3; bone: Vec3; swing: number; twist?: number };
  strength?: number;
}

/** A ball joint at a point of the world, or a hinge. The two bodies no longer collide. */
export function joint3d(
  bodies: readonly Body3d[],
  a: number,
  b: number,
  at: Vec3,
  options: JointOptions = {},
): Joint3d {
  const { hinge, limit, strength = Infinity } = options;
  const own = (first: Vec3, second: Vec3): [Vec3, Vec3] => [
    intoBody(bodies[a], first),
    intoBody(bodies[b], second),
  ];
  return {
    a,
    b,
    anchors: own(
      subtract(at, bodies[a].position),
      subtract(at, bodies[b].position),
    ),
    hinge: hinge && own(normalize(hinge), normalize(hinge)),
    limit: limit && {
      axes: own(normalize(limit.middle), normalize(limit.bone)),
      rest: quaternionProduct(
        quaternionConjugate(bodies[a].orientation),
        bodies[b].orientation,
      ),
      swing: limit.swing,
      twist: limit.twist,
    },
    strength,
    impulses: Array<number>(10).fill(0),
  };
}

/** Adds the joint's rows. Call the result once they are solved, to keep their impulses. */
export function addJointRows(
  solver: RowSolver,
  bodies: readonly Body3d[],
  joint: Joint3d,
  dt: number,
): () => void {
  const { a, b, anchors, hinge, limit, motor, strength, impulses } = joint;
  const inWorld = ([first, second]: readonly [Vec3, Vec3]): Vec3[] => [
    rotateByQuaternion(bodies[a].orientation, first),
    rotateByQuaternion(bodies[b].orientation, second),
  ];
  const first = solver.count;

  const held: Vector[] = [];
  const hold = (jacobian: Vector, error: number): number =>
    held.push([...jacobian, error]);

  const [armA, armB] = inWorld(anchors);
  const error = subtract(
    add(bodies[b].position, armB),
    add(bodies[a].position, armA),
  );
  AXES.forEach((axis, k) =>
    hold([...axis, ...cross(armA, axis), ...cross(armB, axis)], error[k]),
  );

  if (hinge) {
    const [pinA, pinB] = inWorld(hinge);
    const side = rotateByQuaternion(
      bodies[a].orientation,
      perpendicular(hinge[0]),
    );
    for (const axis of [side, cross(pinA, side)])
      hold([0, 0, 0, ...axis, ...axis], dot(cross(pinA, pinB), axis));
  }
  // Each row is made independent of those before it, so that one sweep solves them all.
  const shares = held.map((_, i) =>
    held.slice(0, i).map((earlier) => {
      const share =
        solver.coupling(a, b, held[i], earlier) /
        solver.coupling(a, b, earlier, earlier);
      held[i] = subtract(held[i], scale(earlier, share));
      return share;
    }),
  );
  const carried = (j: number, from: Vector): number =>
    shares.reduce((sum, row, i) => (i > j ? sum + row[j] * from[i] : sum), 0);
  held.forEach((row, j) => {
    solver.next.set(row.slice(0, 9));
    solver.add(
      a,
      b,
      (-EASING * row[9]) / dt,
      impulses[j] + carried(j, impulses),
      -strength * dt,
      strength * dt,
    );
  });
  const pair = {
    a,
    b,
    first: bodies[a].orientation,
    second: bodies[b].orientation,
  };
  if (limit)
    addLimitRows(solver, pair, limit, impulses.slice(solver.count - first), dt);
  if (motor)
    addMotorRows(solver, pair, motor, impulses.slice(solver.count - first), dt);
  const count = solver.count - first;

  return () => {
    for (let j = count - 1; j >= 0; j--)
      impulses[j] = solver.impulseOf(first + j) - carried(j, impulses);
  };
}
