// Finding when feet are down, and keeping them there. A take's joints must be
// named for their parts, and the floor is y = 0.
import { reachLimb } from '../kinematics/limb';
import {
  applyRigid,
  worldJoint,
  worldPosition,
  type Pose,
  type Rigid,
} from '../kinematics/skeleton';
import { add, length, subtract, type Vec3 } from '../math/vector';
import { editTake, framesOf, movedPose, type Take } from '../motion/take';
import { fillGaps, smoothSamples } from './filter';

/** A foot rolls on two small balls. Their centres are from its ankle. */
export interface Sole {
  readonly heel: Vec3;
  readonly ball: Vec3;
  readonly radius: number;
}

/** For each foot, the left first, something at every frame. */
export type PerFoot<T> = readonly (readonly T[])[];

function anklesOf({ skeleton }: Take): number[] {
  return ['LeftAnkle', 'RightAnkle'].map((name) =>
    skeleton.names.indexOf(name),
  );
}

/** Each foot's ankle in the world. */
export function footPaths(take: Take): PerFoot<Rigid> {
  const poses = framesOf(take).map((frame) => take.pose(frame));
  return anklesOf(take).map((ankle) =>
    poses.map((pose) => worldJoint(take.skeleton.parents, pose, ankle)),
  );
}

/** The sole's lower point at a frame, and how far it has just moved, level. */
export function footing(
  path: readonly Rigid[],
  frame: number,
  { heel, ball, radius }: Sole,
): { at: Vec3; slip: Vec3 } {
  const place = (point: Vec3, when = frame): Vec3 =>
    applyRigid(path[Math.max(0, when)], point);
  const lower = place(heel)[1] < place(ball)[1] ? heel : ball;
  const [x, , z] = subtract(place(lower), place(lower, frame - 1));
  return { at: subtract(place(lower), [0, radius, 0]), slip: [x, 0, z] };
}

/** A foot is down while it is both low and slow. */
export function findContacts(take: Take, sole: Sole): PerFoot<boolean> {
  return footPaths(take).map((path) =>
    path.map((_, frame) => {
      const { at, slip } = footing(
        path,
        Math.min(frame || 1, path.length - 1),
        sole,
      );
      return at[1] < 0.05 && length(slip) < 0.4 * take.frameTime;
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

/**
 * The take with its ankles at `goals`. Where a leg could not reach, the hips
 * come down, a little early and late so that they do not jerk.
 */
export function placeFeet(take: Take, goals: PerFoot<Rigid>): Take {
  const { parents } = take.skeleton;
  const ankles = anklesOf(take);
  const need = (frame: number): number => {
    const pose = take.pose(frame);
    const drops = ankles.map((ankle, foot) => {
      const knee = parents[ankle];
      const leg = length(pose[knee].position) + length(pose[ankle].position);
      const hip = worldPosition(parents, pose, parents[knee]);
      const [x, y, z] = subtract(hip, goals[foot][frame].position);
      return (
        y - Math.sqrt(Math.max(0.3 * leg * leg, leg * leg - x * x - z * z))
      );
    });
    return Math.max(0, ...drops);
  };
  const reach = Math.ceil(0.1 / take.frameTime);
  const needs: number[] = [];
  /** From the frames near it alone, so that one pose costs little. */
  const drop = (frame: number): number => {
    const first = Math.max(0, frame - 2 * reach);
    const near = framesOf(take)
      .slice(first, frame + 2 * reach + 1)
      .map((i) => (needs[i] ??= need(i)));
    const early = near.map((_, i) =>
      Math.max(...near.slice(Math.max(0, i - reach), i + reach + 1)),
    );
    return smoothSamples(early, reach / 3)[frame - first];
  };

  return editTake(take, (given, frame) =>
    ankles.reduce(
      (pose: Pose, ankle, foot) => {
        const { position: goal, rotation } = goals[foot][frame];
        const bendsToward: Vec3 = [0, 0, 1];
        return reachLimb(parents, pose, ankle, { goal, rotation, bendsToward });
      },
      movedPose(given, [0, -drop(frame), 0]),
    ),
  );
}

/** Pins each foot to the floor for as long as it is in contact. */
export function lockFeet(
  take: Take,
  contacts: PerFoot<boolean>,
  sole: Sole,
): Take {
  const goals = footPaths(take).map((path, foot) => {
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
    return path.map((ankle, i) => {
      const above = Math.max(y[i], -footing(path, i, sole).at[1]);
      return { ...ankle, position: add(ankle.position, [x[i], above, z[i]]) };
    });
  });
  return placeFeet(take, goals);
}
