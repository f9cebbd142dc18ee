// The two bodies, and the two ways to go between them that need no training.
import { JOINT, LEGS, MANNEQUIN, SIDES, type Side } from '~/cast/mannequin/skeleton';
import { editClip } from '~/core/animation/bake';
import type { Clip } from '~/core/animation/clip';
import { findContacts, lockFeet } from '~/core/animation/humanoid/feet';
import { twoBoneIk } from '~/core/animation/ik/two-bone';
import {
  applyTransform,
  undoTransform,
  worldJoint,
  worldPosition,
  type Pose,
  type Transform,
} from '~/core/animation/pose';
import { sampleFrame } from '~/core/animation/sample';
import { scale, type Vec3 } from '~/core/math/vector';

const LONGER = { Knee: 1.1, Ankle: 1.5, Elbow: 1.2, Wrist: 1.2 };
const LEG_RATIO = (LONGER.Knee + LONGER.Ankle) / 2;
/** The part of the hips' height that is not leg: ankle to floor, and hip joint to root. */
const UNSTRETCHED = 0.14;

/** For each joint of the target body, how many times as long the bone that ends at it is. */
export const BONE_FACTORS = MANNEQUIN.names.map(
  (name) => Object.entries(LONGER).find(([part]) => name.endsWith(part))?.[1] ?? 1,
);

/** The same rotations on the target body, with the path scaled as the legs are. */
export function copyAngles(source: Pose): Pose {
  const [x, y, z] = source[0].position;
  const hips: Vec3 = [LEG_RATIO * x, UNSTRETCHED + LEG_RATIO * (y - UNSTRETCHED), LEG_RATIO * z];
  return source.map(({ rotation, position }, joint) => ({
    rotation,
    position: joint ? scale(position, BONE_FACTORS[joint]) : hips,
  }));
}

export function wristOf(pose: Pose, side: Side): Vec3 {
  return worldPosition(MANNEQUIN.parents, pose, JOINT[`${side}Wrist`]);
}

const chestOf = (pose: Pose): Transform => worldJoint(MANNEQUIN.parents, pose, JOINT.Chest);

export function wristInChest(pose: Pose, side: Side): Vec3 {
  return undoTransform(chestOf(pose), wristOf(pose, side));
}

/** Where a wrist belongs in the world: the trunks are alike, so at the source's place from the chest. */
export function wristGoal(source: Pose, target: Pose, side: Side): Vec3 {
  return applyTransform(chestOf(target), wristInChest(source, side));
}

/** Copied angles, with the feet locked and the wrists taken to their goals. */
export function retargetByIk(take: Clip): Clip {
  const locked = lockFeet(editClip(take, copyAngles), LEGS, findContacts(take, LEGS));
  return editClip(locked, (copied, frame) => {
    const source = sampleFrame(take, frame);
    return SIDES.reduce(
      (pose, side) =>
        twoBoneIk(MANNEQUIN, pose, {
          end: JOINT[`${side}Wrist`],
          target: wristGoal(source, pose, side),
          bendsToward: [0, 0, -1],
        }),
      copied,
    );
  });
}
