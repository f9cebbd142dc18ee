// The kernels in this folder change `PointMasses` in place. They use only
// arithmetic and square roots, so a run is the same in every engine.
import type { Vec3, Vector } from '../math/vector';
import { GRAVITY } from './free-flight';

/** Vectors are flat runs of x, y, z. A flat body keeps z = 0. */
export interface PointMasses {
  positions: Float64Array;
  /** Where each was before the move in this step. */
  previous: Float64Array;
  velocities: Float64Array;
  /** Gathered for the coming move, which clears them. Weight is not in them. */
  forces: Float64Array;
  /** One over each mass. 0 pins it: no force or constraint can move it. */
  inverseMasses: Float64Array;
}

/** Equal masses, at rest. */
export function pointMassesAt(
  points: readonly Vector[],
  mass: number,
): PointMasses {
  const positions = new Float64Array(
    points.flatMap(([x, y, z = 0]) => [x, y, z]),
  );
  return {
    positions,
    previous: positions.slice(),
    velocities: new Float64Array(positions.length),
    forces: new Float64Array(positions.length),
    inverseMasses: new Float64Array(points.length).fill(1 / mass),
  };
}

/** Where one of the masses is. */
export function positionOfMass(
  { positions }: PointMasses,
  index: number,
): Vec3 {
  const i = 3 * index;
  return [positions[i], positions[i + 1], positions[i + 2]];
}

/**
 * One symplectic Euler step under the gathered forces, gravity, and air that
 * takes the fraction `drag` of a mass's velocity each second.
 */
export function moveMasses(
  masses: PointMasses,
  drag: number,
  dt: number,
): void {
  const { positions, previous, velocities, forces, inverseMasses } = masses;
  previous.set(positions);
  for (let mass = 0; mass < inverseMasses.length; mass++) {
    const w = inverseMasses[mass];
    const i = 3 * mass;
    const fx = forces[i];
    const fy = forces[i + 1];
    const fz = forces[i + 2];
    forces[i] = forces[i + 1] = forces[i + 2] = 0;
    if (w === 0) continue;
    let x = velocities[i];
    let y = velocities[i + 1];
    let z = velocities[i + 2];
    velocities[i] = x += (w * fx - drag * x) * dt;
    velocities[i + 1] = y += (w * fy - GRAVITY - drag * y) * dt;
    velocities[i + 2] = z += (w * fz - drag * z) * dt;
    positions[i] += x * dt;
    positions[i + 1] += y * dt;
    positions[i + 2] += z * dt;
  }
}

/** Makes each velocity agree with the move that was made, corrections and all. */
export function inferVelocities(masses: PointMasses, dt: number): void {
  const { positions, previous, velocities } = masses;
  const rate = 1 / dt;
  for (let i = 0; i < positions.length; i++) {
    velocities[i] = (positions[i] - previous[i]) * rate;
  }
}

/** Moves one mass to `goal`, or `reach` metres toward it if that is less. */
export function pullMassToward(
  { positions }: PointMasses,
  index: number,
  goal: Vector,
  reach: number,
): void {
  const i = 3 * index;
  const x = goal[0] - positions[i];
  const y = goal[1] - positions[i + 1];
  const z = (goal[2] ?? 0) - positions[i + 2];
  const gap = Math.sqrt(x * x + y * y + z * z);
  const share = gap > reach ? reach / gap : 1;
  positions[i] += share * x;
  positions[i + 1] += share * y;
  positions[i + 2] += share * z;
}

/** The greatest speed of any mass; NaN if any is. */
export function topSpeed({ velocities: v }: PointMasses): number {
  let most = 0;
  for (let i = 0; i < v.length; i += 3) {
    most = Math.max(
      most,
      v[i] * v[i] + v[i + 1] * v[i + 1] + v[i + 2] * v[i + 2],
    );
  }
  return Math.sqrt(most);
}
