// A ball to dribble. The floor is gently dished about the runner, so that it is never lost.
import { add, dot, length, normalize, scale, subtract, type Vec3 } from '~/core/math/vector';
import { quaternionProduct, rotateByQuaternion, type Quaternion } from '~/core/rotation/quaternion';
import { ball } from '~/scene/shapes';
import type { Solid } from '~/scene/solid';

export interface Football {
  readonly at: Vec3;
  readonly velocity: Vec3;
  readonly rotation: Quaternion;
}

const RADIUS = 0.15;
/** It is kicked when it is this near the runner, and rolls back from farther than this. */
const [KICK, LEASH] = [0.48, 2.1];

export function rolled(
  { at, velocity, rotation }: Football,
  runner: Vec3,
  running: Vec3,
  dt: number,
): Football {
  const gap = subtract([at[0], 0, at[2]] as Vec3, runner);
  const [far, away] = [length(gap), normalize(gap, [0, 0, 1])];
  const closing = dot(subtract(running, velocity), away);
  let next = add(scale(velocity, 1 - 1.1 * dt), [0, -9.8 * dt, 0]);
  if (far < KICK && closing > 0)
    next = add(add(next, scale(away, 1.75 * closing)), [0, 0.5 * closing, 0]);
  if (far > LEASH) next = add(next, scale(away, -4 * (far - LEASH) * dt));
  const [x, y, z] = add(at, scale(next, dt));
  const roll = dt / RADIUS / 2;
  return {
    at: [x, Math.max(RADIUS, y), z],
    velocity: y < RADIUS ? [next[0], -0.5 * next[1], next[2]] : next,
    rotation: normalize(quaternionProduct([next[2] * roll, 0, -next[0] * roll, 1], rotation)),
  };
}

export const footballAt = (x: number, z: number): Football => ({
  at: [x, RADIUS, z],
  velocity: [0, 0, 0],
  rotation: [0, 0, 0, 1],
});

/** The corners of an icosahedron. */
const PATCHES = [-0.526, 0.526].flatMap((a) =>
  [-0.851, 0.851].flatMap((b): Vec3[] => [
    [0, a, b],
    [a, b, 0],
    [b, 0, a],
  ]),
);

export function footballSolids({ at, rotation }: Football): Solid<never>[] {
  return [
    ball(at, RADIUS, { material: 'ivory' }),
    ...PATCHES.map((patch) =>
      ball(add(at, scale(rotateByQuaternion(rotation, patch), 0.3 * RADIUS)), 0.715 * RADIUS, {
        material: 'ink',
      }),
    ),
  ];
}
