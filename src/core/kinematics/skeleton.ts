import { scale, type Vec3 } from '../math/vector';
import { NO_TURN } from '../rotation/axis-angle';
import {
  quaternionConjugate,
  quaternionProduct,
  rotateByQuaternion,
  type Quaternion,
} from '../rotation/quaternion';

/** A tree of joints, listed so that a parent comes before its children. */
export interface Skeleton {
  readonly names: readonly string[];
  /** −1 for a root. */
  readonly parents: readonly number[];
  /** From each joint's parent to it, at rest, when no joint is turned. */
  readonly offsets: readonly Vec3[];
  /** The far ends of the last bones, such as the top of the head. */
  readonly tips: readonly { readonly parent: number; readonly offset: Vec3 }[];
}

/** A turn, followed by a move. */
export interface Rigid {
  readonly rotation: Quaternion;
  readonly position: Vec3;
}

/** Each joint in its parent's space, or from `worldPose`, in the world's. */
export type Pose = readonly Rigid[];

export function restPose({ offsets }: Skeleton): Rigid[] {
  return offsets.map((position) => ({ rotation: NO_TURN, position }));
}

/** Turns a point, and then moves it. */
export function applyRigid({ rotation, position }: Rigid, point: Vec3): Vec3 {
  // q p q*, multiplied out, since every joint of every frame comes here.
  const x = rotation[0];
  const y = rotation[1];
  const z = rotation[2];
  const w = rotation[3];
  const tx = 2 * (y * point[2] - z * point[1]);
  const ty = 2 * (z * point[0] - x * point[2]);
  const tz = 2 * (x * point[1] - y * point[0]);
  return [
    position[0] + point[0] + w * tx + y * tz - z * ty,
    position[1] + point[1] + w * ty + z * tx - x * tz,
    position[2] + point[2] + w * tz + x * ty - y * tx,
  ];
}

/** `inner` first, and then `outer`. */
export function composeRigid(outer: Rigid, inner: Rigid): Rigid {
  return {
    rotation: quaternionProduct(outer.rotation, inner.rotation),
    position: applyRigid(outer, inner.position),
  };
}

/** The rigid transform that undoes this one. */
export function invertRigid({ rotation, position }: Rigid): Rigid {
  const back = quaternionConjugate(rotation);
  return {
    rotation: back,
    position: rotateByQuaternion(back, scale(position, -1)),
  };
}

/** Forward kinematics: every joint in the world, from the root outward. */
export function worldPose(parents: readonly number[], local: Pose): Rigid[] {
  const world: Rigid[] = [];
  local.forEach((joint, i) => {
    const parent = parents[i];
    world[i] = parent < 0 ? joint : composeRigid(world[parent], joint);
  });
  return world;
}

/** Where one joint is in the world, without posing the rest. */
export function worldPosition(
  parents: readonly number[],
  local: Pose,
  joint: number,
): Vec3 {
  let { position } = local[joint];
  for (let above = parents[joint]; above >= 0; above = parents[above])
    position = applyRigid(local[above], position);
  return position;
}

/** One joint in the world, without posing the rest. */
export function worldJoint(
  parents: readonly number[],
  local: Pose,
  joint: number,
): Rigid {
  const parent = parents[joint];
  if (parent < 0) return local[joint];
  return composeRigid(worldJoint(parents, local, parent), local[joint]);
}

export function tipPositions({ tips }: Skeleton, world: Pose): Vec3[] {
  return tips.map(({ parent, offset }) => applyRigid(world[parent], offset));
}
