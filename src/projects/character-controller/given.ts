import type { Quaternion, Vec2, Vec3 } from '../toolkit';

/** One joint, in its parent's space. */
export interface Joint {
  position: Vec3;
  rotation: Quaternion;
}

export type Pose = readonly Joint[];

/** A point (x, z) of the floor, and a heading. At heading 0 a character faces +z, with its left toward +x. */
export interface Place {
  at: Vec2;
  /** Positive is to the left. */
  heading: number;
}

/** What one cycle of a loop takes, covers and turns through. */
export interface Stride {
  seconds: number;
  length: number;
  turn: number;
}

/** A character's place, and how far it is through its stride, from 0 up to 1. */
export interface Walker extends Place {
  phase: number;
}

/** A number, and its rate of change. */
export interface Signal {
  value: number;
  velocity: number;
}

/** One frame of a take: its root, and its left and right foot as points of the floor. */
export interface Frame extends Place {
  feet: readonly [Vec2, Vec2];
}

/** A vector (x, z) turned to the left by `angle`. */
export function turned([x, z]: Vec2, angle: number): Vec2 {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos * x + sin * z, cos * z - sin * x];
}
