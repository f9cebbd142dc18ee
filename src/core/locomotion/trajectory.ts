// The path that a player is taken to want. It uses only arithmetic and square roots.
import { applyRigid, type Rigid } from '../animation/pose';
import { decay } from '../math/decay';
import { clamp } from '../math/scalar';
import { length, normalize, type Vec2 } from '../math/vector';
import {
  quaternionConjugate,
  quaternionProduct,
  type Quaternion,
} from '../rotation/quaternion';
import { turnVector } from '../rotation/shortest-arc';

/** A place on the floor, and a speed along its own +z. */
export interface Mover {
  readonly root: Rigid;
  readonly speed: number;
}

/** The seconds between the points of a predicted path, and how many there are. */
export const PATH_STEP = 0.1;
export const PATH_POINTS = 9;

/** Gaps in heading and speed close at these rates, per second, but no faster than rad/s and m/s². */
const TURNING = { rate: 7, most: 4 };
const SPEEDING = { rate: 5, most: 5.5 };

/** The turn about y that takes a root's +z to a direction (x, z) of the world. Zero gives no turn. */
export function turnToward({ rotation }: Rigid, [x, z]: Vec2): Quaternion {
  const own = turnVector(quaternionConjugate(rotation), [x, 0, z]);
  const [aside, , ahead] = normalize(own, [0, 0, 1]);
  return normalize<Quaternion>([0, aside, 0, 1 + ahead], [0, 1, 0, 0]);
}

/** A root turned on the spot about y, by a small angle in radians. */
export function turnedBy({ rotation, position }: Rigid, angle: number): Rigid {
  return {
    rotation: normalize(quaternionProduct(rotation, [0, angle / 2, 0, 1])),
    position,
  };
}

/** A short step toward a wanted velocity (x, z). It slows down for a sharp turn. */
export function steerToward(
  { root, speed }: Mover,
  wanted: Vec2,
  dt: number,
): Mover {
  const closed = (gap: number, { rate, most }: typeof TURNING): number =>
    clamp(gap * (1 - decay(rate * dt)), -most * dt, most * dt);
  const [, sine, , cosine] = turnToward(root, wanted);
  const goal = length(wanted) * Math.max(0.2, cosine * cosine);
  const next = speed + closed(goal - speed, SPEEDING);
  const turn = closed(2 * sine, TURNING);
  const position = applyRigid(turnedBy(root, turn / 2), [
    0,
    0,
    ((speed + next) / 2) * dt,
  ]);
  return { root: { ...turnedBy(root, turn), position }, speed: next };
}

/** Where a mover will be at each tenth of the next 0.9 seconds, if the wanted velocity is held. */
export function predictPath(mover: Mover, wanted: Vec2): Rigid[] {
  let next = mover;
  return Array.from({ length: PATH_POINTS }, () => {
    next = steerToward(next, wanted, PATH_STEP);
    return next.root;
  });
}
