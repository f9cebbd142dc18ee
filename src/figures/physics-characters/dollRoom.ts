// The ragdoll in a playroom. Its parts are the first toys.
import type { Pose } from '~/core/animation/pose';
import { addRagdoll } from '~/core/control/ragdoll';
import type { Body3d } from '~/core/rigid3d/body';
import { NO_TURN } from '~/core/rotation/axis-angle';
import { FIRST_TOY, playroom, stepPlayroom, type Playroom } from '~/model/simulation/playroom';
import type { Hand } from '~/model/simulation/softBody';
import { DOLL } from './doll';

export const PART_COUNT = DOLL.parts.length;
const BALL_JOINTS = {
  ...DOLL,
  parts: DOLL.parts.map(({ joint, centre, size, mass }) => ({ joint, centre, size, mass })),
};

/** Rounded, so that a pose made with sines starts the same run in every engine. */
export function portable(pose: Pose): Pose {
  const round = (x: number): number => Math.round(1e5 * x) / 1e5;
  return pose.map(({ rotation: [x, y, z, w], position: [a, b, c] }) => ({
    rotation: [round(x), round(y), round(z), round(w)],
    position: [round(a), round(b), round(c)],
  }));
}

/** `friction` is each joint's torque against a radian a second. */
export function dollRoom(
  pose: Pose,
  { limits = true, friction = 0.4, props = [] as Body3d[] } = {},
): Playroom {
  const room = playroom([], (bodies) =>
    addRagdoll(bodies, limits ? DOLL : BALL_JOINTS, portable(pose)),
  );
  room.world.bodies.push(...props);
  room.world.iterations = 4;
  for (const joint of room.world.joints)
    joint.motor = { target: NO_TURN, kp: 0, kd: friction, maxTorque: 50 };
  return room;
}

/** The hand pulls with so many newtons, whichever part it holds. */
export function stepDoll(room: Playroom, hand: Hand, newtons: number): void {
  stepPlayroom(room, hand, (newtons * room.world.bodies[FIRST_TOY + hand.held].inverseMass) / 9.8);
}
