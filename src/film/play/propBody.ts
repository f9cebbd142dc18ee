// A prop as a rigid body: a ball is one, and anything else is the box round it.
import { applyTransform, type Transform } from '../../core/animation/pose';
import { clamp } from '../../core/math/scalar';
import { length, mix, scale, subtract, type Vec3 } from '../../core/math/vector';
import { ball3d, box3d, type Body3d } from '../../core/rigid3d/body';
import { turnBetweenPoses } from '../../core/rotation/axis-angle';
import type { Quaternion } from '../../core/rotation/quaternion';
import { rotationVector } from '../../core/rotation/rotation-vector';
import { RATE } from '../film';
import type { Bounds } from '../puppets/bounds';

/** The solver is made for nothing smaller, larger or faster: metres, metres a second, and radians a second. */
const [LEAST_SIZE, MOST_SIZE, MOST_SPEED, MOST_SPIN] = [0.01, 100, 60, 60];
const FRICTION = 0.6;

export interface PropShape {
  readonly bounds: Bounds;
  readonly round: boolean;
}

/** Engines differ in the last digits of a sine, and a tumbling pile would magnify that. */
const rounded = <V extends readonly number[]>(vector: V): V =>
  vector.map((part) => Math.round(1e6 * part) / 1e6) as unknown as V;

const capped = (vector: Vec3, most: number): Vec3 =>
  rounded(scale(vector, Math.min(1, most / length(vector))));

export const centreOf = ({ bounds: [low, high] }: PropShape, place: Transform): Vec3 =>
  applyTransform(place, mix(low, high, 0.5));

/** The body at `place`, moving at `pace` times the rate that would take it between two places in a frame. */
export function propBody(
  shape: PropShape,
  place: Transform,
  [from, to]: readonly [Transform, Transform],
  pace: number,
  density: number,
): Body3d {
  const [low, high] = shape.bounds;
  const size = rounded(
    subtract(high, low).map((side, axis) =>
      clamp(Math.abs(side * (place.scale?.[axis] ?? 1)), LEAST_SIZE, MOST_SIZE),
    ) as unknown as Vec3,
  );
  const step = subtract(centreOf(shape, to), centreOf(shape, from));
  const turn = rotationVector(turnBetweenPoses(from.rotation, to.rotation));
  const options = {
    orientation: rounded<Quaternion>(place.rotation),
    velocity: capped(scale(step, pace * RATE), MOST_SPEED),
    spin: capped(scale(turn, pace * RATE), MOST_SPIN),
    density,
    friction: FRICTION,
  };
  const centre = rounded(centreOf(shape, place));
  return shape.round ? ball3d(centre, size[1] / 2, options) : box3d(centre, size, options);
}
