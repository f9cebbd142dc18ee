// Motors that make the ragdoll follow the generated wave.
import { WAVE_SECONDS, wavePose } from '~/cast/takes/actions';
import { applyRigid, worldPose, type Pose } from '~/core/animation/pose';
import { localRotation, partParents } from '~/core/control/ragdoll';
import { subtract, type Vec3 } from '~/core/math/vector';
import { joint3d } from '~/core/rigid3d/joints';
import type { Quaternion } from '~/core/rotation/quaternion';
import { ANCHOR, FIRST_TOY, type Playroom } from '~/model/simulation/playroom';
import { follow } from '~/model/simulation/softBody';
import { DOLL } from '../doll';
import { portable } from '../dollRoom';

export interface Target {
  pose: Pose;
  /** Each part's orientation in its parent's axes, and the pelvis's in the world's. */
  turns: Quaternion[];
  pelvis: Vec3;
}

const targets: Target[] = [];

/** The clip at a step of the run. It loops. */
export function targetAt(step: number): Target {
  const frame = step % (60 * WAVE_SECONDS);
  if (targets[frame]) return targets[frame];
  const pose = portable(wavePose(frame / 60));
  const world = worldPose(DOLL.skeleton.parents, pose);
  const own = DOLL.parts.map(({ joint }) => world[joint].rotation);
  const turns = partParents(DOLL).map((parent, i) =>
    parent < 0 ? own[i] : localRotation(own[parent], own[i]),
  );
  return (targets[frame] = { pose, turns, pelvis: applyRigid(world[0], DOLL.parts[0].centre) });
}

/** Each part's proportional gain at full strength: the trunk and head, and then each side's arm and leg. */
const GAINS = [3000, 1500, 1200, 200, ...[0, 1].flatMap(() => [400, 200, 1800, 1500, 900])];
/** The derivative gain is this many seconds' worth of the proportional one, and the most torque this many radians' worth. */
const [LAG, SATURATION] = [0.05, 0.3];
const HELP_NEWTONS = 6000;

/** Sets each motor for the next step. `help` holds the pelvis to the clip, with a joint from outside the body. */
export function track(
  { world: { bodies, joints } }: Playroom,
  { turns, pelvis }: Target,
  strength: number,
  help: boolean,
): void {
  const root = DOLL.parts.length - 1;
  const { position } = bodies[FIRST_TOY];
  const impulses = joints[root]?.impulses;
  joints.length = root;
  if (help && strength > 0) {
    const hold = joint3d(bodies, ANCHOR, FIRST_TOY, position, {
      strength: HELP_NEWTONS * strength,
    });
    hold.anchors = [
      subtract(follow(position, pelvis, 1.5), bodies[ANCHOR].position),
      hold.anchors[1],
    ];
    joints.push({ ...hold, impulses: impulses ?? hold.impulses });
  }
  for (const joint of joints) {
    const part = joint.b - FIRST_TOY;
    const kp = GAINS[part] * strength;
    joint.motor = { target: turns[part], kp, kd: 0.4 + LAG * kp, maxTorque: 3 + SATURATION * kp };
  }
}
