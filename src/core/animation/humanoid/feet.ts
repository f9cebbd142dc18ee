// Finding when feet are down, and keeping them there. The floor is y = 0.
import { fillGaps, smoothSamples } from '../../capture/filter';
import { add, distance, length, subtract, type Vec3 } from '../../math/vector';
import { editClip } from '../bake';
import { framesOf, onlyJoints, type Clip } from '../clip';
import { twoBoneIk } from '../ik/two-bone';
import {
  applyTransform,
  moveJoint,
  worldJoint,
  worldPosition,
  type Pose,
  type Transform,
} from '../pose';
import { sampleFrame } from '../sample';
import { commonAncestor, lineage } from '../skeleton';

/** A foot rolls on two small balls. Their centres are in its ankle's space. */
export interface Sole {
  readonly heel: Vec3;
  readonly ball: Vec3;
  readonly radius: number;
}

/** A leg's joints, and its sole. */
export interface Leg extends Sole {
  readonly hip: number;
  readonly knee: number;
  readonly ankle: number;
  /** Where the knee points, in the hip's space. */
  readonly bendsToward: Vec3;
}

/** For each foot, the left first, something at every frame. */
export type PerFoot<T> = readonly (readonly T[])[];

function jointsOf({ skeleton }: Clip, legs: readonly Leg[]): number[] {
  const all = legs.flatMap(({ ankle }) => lineage(skeleton.parents, ankle));
  return [...new Set(all)];
}

/** The local pose of every frame, with only the legs and what carries them moving. */
function legPoses(clip: Clip, legs: readonly Leg[]): Pose[] {
  const lower = onlyJoints(clip, jointsOf(clip, legs));
  return framesOf(clip).map((frame) => sampleFrame(lower, frame));
}

/** Each foot's ankle in the world. */
export function footPaths(
  clip: Clip,
  legs: readonly Leg[],
): PerFoot<Transform> {
  const poses = legPoses(clip, legs);
  return legs.map(({ ankle }) =>
    poses.map((pose) => worldJoint(clip.skeleton.parents, pose, ankle)),
  );
}

/** The sole's lower point at a frame, and how far it has just moved, level. */
export function footing(
  path: readonly Transform[],
  frame: number,
  { heel, ball, radius }: Sole,
): { at: Vec3; slip: Vec3 } {
  const place = (point: Vec3, when = frame): Vec3 =>
    applyTransform(path[Math.max(0, when)], point);
  const lower = place(heel)[1] < place(ball)[1] ? heel : ball;
  const [x, , z] = subtract(place(lower), place(lower, frame - 1));
  return { at: subtract(place(lower), [0, radius, 0]), slip: [x, 0, z] };
}

/** A foot is down while it is both low and slow, for a person's size in metres. */
export function findContacts(
  clip: Clip,
  legs: readonly Leg[],
): PerFoot<boolean> {
  return footPaths(clip, legs).map((path, foot) =>
    path.map((_, frame) => {
      const { at, slip } = footing(
        path,
        Math.min(frame || 1, path.length - 1),
        legs[foot],
      );
      return at[1] < 0.05 && length(slip) < 0.4 * clip.frameTime;
    }),
  );
}

/** The first and last frame of each run of contact. */
export function stepsIn(down: readonly boolean[]): [number, number][] {
  return down.flatMap((isDown, first): [number, number][] => {
    if (!isDown || down[first - 1]) return [];
    const lifted = down.indexOf(false, first);
    return [[first, (lifted < 0 ? down.length : lifted) - 1]];
  });
}

/** In seconds: the hips are fully down this long before they need to be. */
const HIPS_LEAD = 0.1;

/** How many frames on either side `placeFeet` looks at to pose one. */
export function framesSeenByFeet(frameTime: number): number {
  return 2 * Math.ceil(HIPS_LEAD / frameTime);
}

/**
 * The clip with its ankles at `goals`. Where a leg could not reach, the hips
 * come down, a little early and late so that they do not jerk.
 */
export function placeFeet(
  clip: Clip,
  legs: readonly Leg[],
  goals: PerFoot<Transform>,
): Clip {
  const { skeleton, tracks } = clip;
  const { parents } = skeleton;
  const needs = legPoses(clip, legs).map((pose, frame) => {
    const drops = legs.map((leg, foot) => {
      const hip = worldPosition(parents, pose, leg.hip);
      const knee = worldPosition(parents, pose, leg.knee);
      const ankle = worldPosition(parents, pose, leg.ankle);
      const most = (distance(hip, knee) + distance(knee, ankle)) ** 2;
      const [x, y, z] = subtract(hip, goals[foot][frame].position);
      return y - Math.sqrt(Math.max(0.3 * most, most - x * x - z * z));
    });
    return Math.max(0, ...drops);
  });
  const reach = framesSeenByFeet(clip.frameTime) / 2;
  const early = needs.map((_, i) =>
    Math.max(...needs.slice(Math.max(0, i - reach), i + reach + 1)),
  );
  const drops = smoothSamples(early, reach / 3);

  // The trunk may hang from a joint above the pelvis, and must come down too.
  const pelvis = commonAncestor(parents, legs[0].hip, legs.at(-1)?.hip) ?? 0;
  const hips =
    lineage(parents, pelvis).find((joint) =>
      tracks.some((own) => own.joint === joint && own.property === 'position'),
    ) ?? pelvis;
  const placed = (given: Pose, frame: number): Pose =>
    legs.reduce(
      (pose, { hip, knee, ankle, bendsToward }, foot) =>
        twoBoneIk(skeleton, pose, {
          upper: hip,
          middle: knee,
          end: ankle,
          target: goals[foot][frame].position,
          rotation: goals[foot][frame].rotation,
          bendsToward,
        }),
      moveJoint(parents, given, hips, [0, -drops[frame], 0]),
    );
  return editClip(clip, placed, jointsOf(clip, legs));
}

/** For each frame, how many frames away the nearest contact is. */
function framesFromContact(down: readonly boolean[]): number[] {
  const away = down.map((isDown) => (isDown ? 0 : Infinity));
  for (let i = 1; i < away.length; i++)
    away[i] = Math.min(away[i], away[i - 1] + 1);
  for (let i = away.length - 2; i >= 0; i--)
    away[i] = Math.min(away[i], away[i + 1] + 1);
  return away;
}

/**
 * Pins each foot to the floor for as long as it is in contact. Between steps
 * it keeps `clearance` above the floor, from a twentieth of a second on.
 */
export function lockFeet(
  clip: Clip,
  legs: readonly Leg[],
  contacts: PerFoot<boolean>,
  clearance: number = 0,
): Clip {
  const goals = footPaths(clip, legs).map((path, foot) => {
    const sole = legs[foot];
    const shifts: (Vec3 | undefined)[] = path.map(() => undefined);
    for (const [first, last] of stepsIn(contacts[foot])) {
      // Undo each frame's slip, and share the total between the two ends.
      const slid: Vec3[] = [[0, 0, 0]];
      for (let frame = first + 1; frame <= last; frame++)
        slid.push(add(slid[slid.length - 1], footing(path, frame, sole).slip));
      slid.forEach((sum, i) => {
        const [x, , z] = subtract(slid[slid.length >> 1], sum);
        shifts[first + i] = [x, -footing(path, first + i, sole).at[1], z];
      });
    }
    // In the air, the shift eases from that of one step to that of the next.
    const [x, y, z] = [0, 1, 2].map((axis) =>
      fillGaps(
        shifts.map((shift) => shift?.[axis]),
        'eased',
      ),
    );
    const free = framesFromContact(contacts[foot]);
    return path.map((ankle, i) => {
      const least = clearance * Math.min(1, 20 * free[i] * clip.frameTime);
      const above = Math.max(y[i], least - footing(path, i, sole).at[1]);
      return { ...ankle, position: add(ankle.position, [x[i], above, z[i]]) };
    });
  });
  return placeFeet(clip, legs, goals);
}
