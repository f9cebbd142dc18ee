import { applyRigid, worldPose, type Pose } from '../animation/pose';
import type { Skeleton } from '../animation/skeleton';
import { add, subtract, type Vec3 } from '../math/vector';
import { box3d, type Body3d } from '../rigid3d/body';
import { joint3d, type Joint3d, type JointOptions } from '../rigid3d/joints';
import {
  quaternionConjugate,
  quaternionProduct,
  rotateByQuaternion,
  type Quaternion,
} from '../rotation/quaternion';

/** One box of a ragdoll, in the world's axes with the skeleton at rest. Its `hinge` and `limit` hold it to its parent. */
export interface RagdollPart extends Pick<JointOptions, 'hinge' | 'limit'> {
  /** The joint of the skeleton that it turns. */
  readonly joint: number;
  /** From that joint to its centre. */
  readonly centre: Vec3;
  readonly size: Vec3;
  readonly mass: number;
}

/** A skeleton whose joints are unturned at rest, and boxes for some of them: the root's first, and parents before children. */
export interface Ragdoll {
  readonly skeleton: Skeleton;
  readonly parts: readonly RagdollPart[];
}

/** In kg m². The solver cannot pass a body's weight through a limb that is much easier to turn. */
const LEAST_MOMENT = 0.04;

/** The part that each part hangs from, or −1. */
export function partParents({ skeleton, parts }: Ragdoll): number[] {
  const partAt = (joint: number): number => {
    const part = parts.findIndex((one) => one.joint === joint);
    return part >= 0 || joint < 0 ? part : partAt(skeleton.parents[joint]);
  };
  return parts.map(({ joint }) => partAt(skeleton.parents[joint]));
}

/** Appends a body for each part, in a local pose, and returns a joint for each but the first. */
export function addRagdoll(
  bodies: Body3d[],
  ragdoll: Ragdoll,
  localPose: Pose,
): Joint3d[] {
  const { skeleton, parts } = ragdoll;
  const first = bodies.length;
  const rest = worldPose(skeleton.parents, skeleton.rest);
  for (const { joint, centre, size, mass } of parts) {
    const density = mass / (size[0] * size[1] * size[2]);
    const box = box3d(add(rest[joint].position, centre), size, { density });
    const [x, y, z] = box.inverseMoments.map((inverse) =>
      Math.min(inverse, 1 / LEAST_MOMENT),
    );
    bodies.push({ ...box, inverseMoments: [x, y, z] });
  }
  const joints = partParents(ragdoll).flatMap((parent, i) =>
    parent < 0
      ? []
      : joint3d(
          bodies,
          first + parent,
          first + i,
          rest[parts[i].joint].position,
          parts[i],
        ),
  );
  // Joints without a part stay at rest, or the boxes would not meet.
  const turned = new Set(parts.map(({ joint }) => joint));
  const world = worldPose(
    skeleton.parents,
    localPose.map((own, joint) =>
      turned.has(joint) ? own : skeleton.rest[joint],
    ),
  );
  parts.forEach(({ joint, centre }, i) => {
    Object.assign(bodies[first + i].position, applyRigid(world[joint], centre));
    Object.assign(bodies[first + i].orientation, world[joint].rotation);
  });
  return joints;
}

/** A child's orientation in its parent's axes. */
export function localRotation(
  parent: Quaternion,
  child: Quaternion,
): Quaternion {
  return quaternionProduct(quaternionConjugate(parent), child);
}

/** The local pose of a ragdoll's bodies. Only the root's position is read, so no bone ever stretches. */
export function ragdollPose(
  ragdoll: Ragdoll,
  bodies: readonly Body3d[],
  local = localRotation,
): Pose {
  const pose = [...ragdoll.skeleton.rest];
  partParents(ragdoll).forEach((parent, i) => {
    const { joint, centre } = ragdoll.parts[i];
    const { position, orientation } = bodies[i];
    pose[joint] =
      parent < 0
        ? {
            rotation: [...orientation],
            position: subtract(
              position,
              rotateByQuaternion(orientation, centre),
            ),
          }
        : {
            ...pose[joint],
            rotation: local(bodies[parent].orientation, orientation),
          };
  });
  return pose;
}
