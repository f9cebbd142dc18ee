// Foot locking as a character plays, with no knowledge of the frames to come.
import { footing, type Leg } from '../animation/humanoid/feet';
import { twoBoneIk } from '../animation/ik/two-bone';
import {
  moveJoint,
  worldJoint,
  worldPosition,
  type Pose,
  type Transform,
} from '../animation/pose';
import type { Skeleton } from '../animation/skeleton';
import { decay } from '../math/decay';
import {
  add,
  distance,
  length,
  scale,
  subtract,
  type Vec3,
} from '../math/vector';

/** Where the animation last put an ankle, and the shift that keeps its foot still. */
export interface FootLock {
  readonly ankle: Transform;
  readonly shift: Vec3;
}

/** A foot is let slide once it is this many metres from where the animation has it. */
const MOST_SHIFT = 0.2;
const RELEASE_RATE = 14;
/** The hips come down by at most this, for a leg that cannot reach. */
const MOST_DROP = 0.04;

/** While a foot is down, each step's slip is undone. In the air its shift decays. */
export function updateFootLock(
  lock: FootLock | undefined,
  ankle: Transform,
  leg: Leg,
  down: boolean,
  dt: number,
): FootLock {
  const { at, slip } = footing([lock?.ankle ?? ankle, ankle], 1, leg);
  const held = lock?.shift ?? [0, 0, 0];
  const [x, , z] = down
    ? subtract(held, slip)
    : scale(held, decay(RELEASE_RATE * dt));
  const within = MOST_SHIFT / Math.max(MOST_SHIFT, length([x, z]));
  return { ankle, shift: [x * within, Math.max(0, -at[1]), z * within] };
}

/** The local pose with each ankle shifted as its lock says. The first joint is the hips. */
export function applyFootLocks(
  skeleton: Skeleton,
  local: Pose,
  legs: readonly Leg[],
  locks: readonly FootLock[],
): Pose {
  const { parents } = skeleton;
  const targets = locks.map(({ ankle, shift }) => add(ankle.position, shift));
  const drops = legs.map((leg, foot) => {
    const [hip, knee, ankle] = [leg.hip, leg.knee, leg.ankle].map((joint) =>
      worldPosition(parents, local, joint),
    );
    return (
      distance(hip, targets[foot]) - distance(hip, knee) - distance(knee, ankle)
    );
  });
  const drop = Math.min(MOST_DROP, 1.2 * Math.max(0, ...drops));
  return legs.reduce(
    (pose, { hip, knee, ankle, bendsToward }, foot) =>
      twoBoneIk(skeleton, pose, {
        upper: hip,
        middle: knee,
        end: ankle,
        target: targets[foot],
        bendsToward,
      }),
    moveJoint(parents, local, 0, [0, -drop, 0]),
  );
}

/** The mean level speed of a sole while it is within 5 mm of the floor, in m/s, over poses `dt` apart. */
export function footSliding(
  { parents }: Skeleton,
  poses: readonly Pose[],
  legs: readonly Leg[],
  dt: number,
): number {
  let [slid, steps] = [0, 0];
  for (const leg of legs) {
    const path = poses.map((pose) => worldJoint(parents, pose, leg.ankle));
    const soles = path.map((_, i) => footing(path, i, leg));
    for (let i = 1; i < soles.length; i++) {
      if (Math.max(soles[i - 1].at[1], soles[i].at[1]) > 0.005) continue;
      slid += length(soles[i].slip);
      steps++;
    }
  }
  return steps && slid / steps / dt;
}
