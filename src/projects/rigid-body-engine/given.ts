import { add, scale, subtract, type Vec2 } from '../toolkit';

/** The corners of a convex shape, anticlockwise. */
export type Polygon = readonly Vec2[];

/** How a body in the plane is moving. Both inverses are 0 for one that is fixed. */
export interface Body {
  centre: Vec2;
  velocity: Vec2;
  /** Radians a second, anticlockwise. */
  spin: number;
  inverseMass: number;
  inverseInertia: number;
}

/** A point at which the bodies with the indices `a` and `b` overlap. */
export interface Contact {
  a: number;
  b: number;
  at: Vec2;
  /** A unit vector from `a` to `b`. */
  normal: Vec2;
  depth: number;
  /** The impulses on `b` that it gave in the last step: along the normal, and along `left(normal)`. */
  impulses: Vec2;
}

/** Turns a vector a right angle anticlockwise. */
export function left(v: Vec2): Vec2 {
  return [-v[1], v[0]];
}

/** The cross product in the plane. It is positive when `b` is anticlockwise from `a`. */
export function wedge(a: Vec2, b: Vec2): number {
  return a[0] * b[1] - a[1] * b[0];
}

/** The body after an impulse at a point. */
export function kicked(body: Body, at: Vec2, impulse: Vec2): Body {
  return {
    ...body,
    velocity: add(body.velocity, scale(impulse, body.inverseMass)),
    spin: body.spin + body.inverseInertia * wedge(subtract(at, body.centre), impulse),
  };
}
