import { bakeClip } from '../animation/bake';
import type { Clip } from '../animation/clip';
import { footing, type Leg } from '../animation/humanoid/feet';
import {
  applyRigid,
  composeRigid,
  invertRigid,
  placePose,
  worldJoint,
  type Pose,
  type Rigid,
} from '../animation/pose';
import { sampleClip } from '../animation/sample';
import { smoothSamples } from '../capture/filter';
import { wrapAngle } from '../math/angle';
import { clamp } from '../math/scalar';
import {
  add,
  length,
  mix,
  scale,
  subtract,
  type Vec3,
  type Vector,
} from '../math/vector';
import { quaternionFromAxisAngle } from '../rotation/axis-angle';
import { nlerp } from '../rotation/quaternion';
import { turnVector } from '../rotation/shortest-arc';
import { FEATURE_GROUPS, pathFeatures } from './features';
import { PATH_POINTS, PATH_STEP } from './trajectory';

/** A database has this many frames a second. */
export const DATABASE_RATE = 30;

/** Takes laid end to end for motion matching, as plain data. */
export interface MotionDatabase {
  /** Every frame, on the spot. */
  readonly poses: Clip;
  readonly legs: readonly Leg[];
  readonly takes: readonly { name: string; first: number; last: number }[];
  /** For each frame: its take, its place on that take's floor, and which feet are down. */
  readonly takeOf: readonly number[];
  readonly roots: readonly Rigid[];
  readonly contacts: readonly (readonly boolean[])[];
  /** For each frame, its features, each already divided by its `spread`. */
  readonly features: readonly Vector[];
  /** For each feature, the standard deviation of its group. */
  readonly spread: Vector;
}

/** Engines differ in the last bit of a sine. Rounded, their databases agree, and so do their searches. */
const rounded = <V extends Vector>(v: V): V =>
  v.map((part) => Math.round(part * 2 ** 20) / 2 ** 20 + 0) as Vector as V;

/** Smoothed over about 0.1 s. The ends are first continued by reflection, so that they keep their speed. */
function steadied(values: number[]): number[] {
  const pad = Math.min(9, values.length - 1);
  const last = values.length - 1;
  const padded = Array.from({ length: values.length + 2 * pad }, (_, k) => {
    const [i, end] = [k - pad, clamp(k - pad, 0, last)];
    return 2 * values[end] - values[2 * end - i];
  });
  return smoothSamples(padded, 3).slice(pad, pad + values.length);
}

/** The floor under the hips, facing their way, less the sway of each step. */
function rootsOf(poses: readonly Pose[]): Rigid[] {
  let heading = 0;
  const headings = poses.map(([hips]) => {
    const [x, , z] = turnVector(hips.rotation, [1, 0, 0]);
    return (heading += wrapAngle(Math.atan2(-z, x) - heading));
  });
  const [x, z] = [0, 2].map((axis) =>
    steadied(poses.map(([hips]) => hips.position[axis])),
  );
  return steadied(headings).map((angle, i) => ({
    rotation: rounded(quaternionFromAxisAngle([0, 1, 0], angle)),
    position: rounded<Vec3>([x[i], 0, z[i]]),
  }));
}

/** The path ahead of a frame. Past the take's `last` it goes straight on. */
export function pathAhead(
  roots: readonly Rigid[],
  frame: number,
  last: number,
): Rigid[] {
  const { rotation, position } = roots[last];
  const stride = subtract(position, roots[last - 1].position);
  return Array.from({ length: PATH_POINTS }, (_, i) => {
    const at = frame + Math.round((i + 1) * PATH_STEP * DATABASE_RATE);
    return at <= last
      ? roots[at]
      : { rotation, position: add(position, scale(stride, at - last)) };
  });
}

interface Frame {
  pose: Pose;
  root: Rigid;
  contacts: boolean[];
  features: number[];
}

/** A take's part of a database, before its features are scaled. */
export function framesOfTake(take: Clip, legs: readonly Leg[]): Frame[] {
  const { parents } = take.skeleton;
  const count = Math.floor(take.duration * DATABASE_RATE + 1e-6) + 1;
  const poses = Array.from({ length: count }, (_, i) =>
    sampleClip(take, i / DATABASE_RATE),
  );
  const roots = rootsOf(poses);
  const ankles = legs.map(({ ankle }) =>
    poses.map((pose) => worldJoint(parents, pose, ankle)),
  );
  const paths = [...ankles, poses.map(([hips]) => hips)];
  return poses.map((pose, i) => {
    const back = invertRigid(roots[i]);
    const [before, after] = [Math.max(0, i - 1), Math.min(count - 1, i + 1)];
    const velocities = paths.flatMap((path) => {
      const step = subtract(path[after].position, path[before].position);
      return turnVector(
        back.rotation,
        scale(step, DATABASE_RATE / (after - before)),
      );
    });
    return {
      pose: placePose(parents, pose, back),
      root: roots[i],
      contacts: ankles.map((path, foot) =>
        [Math.max(1, i), after].some((frame) => {
          const { at, slip } = footing(path, frame, legs[foot]);
          return at[1] < 0.03 && length(slip) * DATABASE_RATE < 0.4;
        }),
      ),
      features: [
        ...ankles.flatMap((path) => applyRigid(back, path[i].position)),
        ...velocities,
        ...pathFeatures(roots[i], pathAhead(roots, i, count - 1)),
      ],
    };
  });
}

/** A group shares one deviation, so that scaling does not distort its directions. */
function spreadOf(rows: readonly Vector[]): number[] {
  const variances = rows[0].map((_, k) => {
    const mean = rows.reduce((sum, row) => sum + row[k], 0) / rows.length;
    return (
      rows.reduce((sum, row) => sum + (row[k] - mean) ** 2, 0) / rows.length
    );
  });
  return Object.values(FEATURE_GROUPS).flatMap(([from, to]) => {
    const group = variances.slice(from, to);
    const deviation = Math.sqrt(group.reduce((a, b) => a + b) / group.length);
    return group.map(() => Math.max(0.05, deviation));
  });
}

/** The least duration of a take in a database, in seconds. */
export const SHORTEST_TAKE = 0.4;

/**
 * The takes share one skeleton of a person's size, whose first joint is the
 * hips, unturned when they face +z. `legs` are its two legs, the left first.
 */
export function motionDatabase(
  clips: readonly Clip[],
  legs: readonly Leg[],
): MotionDatabase {
  if (!clips.length || clips.some(({ duration }) => duration < SHORTEST_TAKE))
    throw new RangeError(
      `Give one or more takes, of at least ${SHORTEST_TAKE} s each.`,
    );
  return joinTakes(
    clips,
    clips.map((clip) => framesOfTake(clip, legs)),
    legs,
  );
}

/** The last part of `motionDatabase`: `each` has the frames of each clip. */
export function joinTakes(
  clips: readonly Clip[],
  each: readonly Frame[][],
  legs: readonly Leg[],
): MotionDatabase {
  const frames = each.flat();
  const spread = rounded(spreadOf(frames.map(({ features }) => features)));
  let next = 0;
  return {
    poses: bakeClip(
      clips[0].skeleton,
      (frames.length - 1) / DATABASE_RATE,
      1 / DATABASE_RATE,
      (time) => frames[Math.round(time * DATABASE_RATE)].pose,
    ),
    legs,
    takes: clips.map(({ name }, i) => ({
      name,
      first: next,
      last: (next += each[i].length) - 1,
    })),
    takeOf: each.flatMap((own, i) => own.map(() => i)),
    roots: frames.map(({ root }) => root),
    contacts: frames.map(({ contacts }) => contacts),
    features: frames.map(({ features }) =>
      rounded(features.map((value, k) => value / spread[k])),
    ),
    spread,
  };
}

/** The root's move between two frames of one take, which may be fractions, in its own space. */
export function rootStep(
  { roots }: MotionDatabase,
  from: number,
  to: number,
): Rigid {
  const at = (frame: number): Rigid => {
    const [a, b] = [roots[Math.floor(frame)], roots[Math.ceil(frame)]];
    const t = frame - Math.floor(frame);
    return {
      rotation: nlerp(a.rotation, b.rotation, t),
      position: mix(a.position, b.position, t),
    };
  };
  return composeRigid(invertRigid(at(from)), at(to));
}
