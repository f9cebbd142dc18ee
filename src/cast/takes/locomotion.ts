// Loops, starts, stops and turns. They are generated, not recorded, and must be labelled so.
import { editClip, trimClip } from '../../core/animation/bake';
import type { Clip } from '../../core/animation/clip';
import { IDENTITY, invertRigid, placePose, type Pose, type Rigid } from '../../core/animation/pose';
import { smoothSamples } from '../../core/capture/filter';
import { steerToward, type Mover } from '../../core/locomotion/trajectory';
import { degrees, radians } from '../../core/math/scalar';
import { jointTurn, MANNEQUIN } from '../mannequin/skeleton';
import { followPath, gaitAt, RUN_SPEED, WALK_SPEED, type Going } from './footsteps';

const LOOP_FRAMES = 30;

/** Where a steady speed, in m/s, and a steady turn to the left, in rad/s, lead from the origin. */
export function alongArc(speed: number, turning: number, time: number): Rigid {
  const half = (turning * time) / 2;
  const chord = speed * time * (half ? Math.sin(half) / half : 1);
  return {
    position: [chord * Math.sin(half), 0, chord * Math.cos(half)],
    rotation: jointTurn([0, degrees(2 * half), 0]),
  };
}

/** One stride in place. Its feet hold still if it is carried by `alongArc` with the same numbers. */
export function steadyLoop(speed: number, turning: number): Clip {
  const dt = gaitAt(speed, turning).seconds / LOOP_FRAMES;
  const path = Array.from({ length: 5 * LOOP_FRAMES + 1 }, (_, i) => ({
    speed,
    heading: turning * (i - LOOP_FRAMES) * dt,
  }));
  const stay = (pose: Pose, frame: number): Pose =>
    placePose(MANNEQUIN.parents, pose, invertRigid(alongArc(speed, turning, frame * dt)));
  // The middle one of three strides, since the hips' height is smoothed across its ends.
  const three = followPath(path, dt, LOOP_FRAMES);
  const lap = LOOP_FRAMES * dt;
  return trimClip(editClip(three, stay, [0]), lap, 2 * lap);
}

/** From this time on, go at this speed and on this heading, in degrees to the left. */
export type Order = readonly [time: number, speed: number, heading: number];

const [RATE, LEAD] = [30, 27];

/** A take that opens at the speed `from`, and obeys some orders as a player's character should. */
export function orderedTake(
  from: number,
  orders: readonly Order[],
  seconds: number,
  phase = 0,
): Clip {
  let mover: Mover = { root: IDENTITY, speed: from };
  const path = Array.from({ length: Math.round(seconds * RATE) + 2 * LEAD + 1 }, (_, i): Going => {
    const [, speed, way] = orders.findLast(([time]) => time * RATE <= i - LEAD) ?? [0, from, 0];
    mover = steerToward(
      mover,
      [speed * Math.sin(radians(way)), speed * Math.cos(radians(way))],
      1 / RATE,
    );
    const [, sine, , cosine] = mover.root.rotation;
    return { speed: mover.speed, heading: 2 * Math.atan2(sine, cosine) };
  });
  const [speeds, headings] = (['speed', 'heading'] as const).map((of) =>
    smoothSamples(
      path.map((going) => going[of]),
      2,
    ),
  );
  return followPath(
    speeds.map((speed, i) => ({ speed, heading: headings[i] })),
    1 / RATE,
    LEAD,
    phase,
  );
}

const OTHER_SIDE: Record<string, string> = {
  Left: 'Right',
  Right: 'Left',
  left: 'right',
  right: 'left',
};
const swapped = (name: string): string =>
  name.replace(/[Ll]eft|[Rr]ight/g, (side) => OTHER_SIDE[side]);
const OPPOSITE = MANNEQUIN.names.map((name) => MANNEQUIN.names.indexOf(swapped(name)));

/** A take of the mannequin's, with left and right exchanged. */
export function mirrored(take: Clip): Clip {
  const mirror = (pose: Pose): Pose =>
    OPPOSITE.map((joint) => {
      const { rotation: q, position: p } = pose[joint];
      return { rotation: [q[0], -q[1], -q[2], q[3]], position: [-p[0] + 0, p[1], p[2]] };
    });
  const name = swapped(take.name);
  return { ...editClip(take, mirror), name: name === take.name ? `${name}, mirrored` : name };
}

/** The takes that motion matching searches, without their mirror images. The first stands still. Each is made when it is called. */
export function locomotionTakes(): (() => Clip)[] {
  const take =
    (name: string, ...plan: Parameters<typeof orderedTake>) =>
    (): Clip => ({ ...orderedTake(...plan), name });
  const gaits = [
    ['Walk', WALK_SPEED],
    ['Run', RUN_SPEED],
  ] as const;
  return [
    take('Stand', 0, [], 1),
    take('Jog', 2, [], 1.8),
    take('Walk to run', WALK_SPEED, [[0.2, RUN_SPEED, 0]], 1.4),
    take('Run to walk', RUN_SPEED, [[0.2, WALK_SPEED, 0]], 1.4),
    ...gaits.flatMap(([gait, speed]) => [
      take(gait, speed, [], 2.2),
      take(`${gait}: start`, 0, [[0.2, speed, 0]], 1.4, 0.35),
      ...[0, 0.25].map((phase, i) =>
        take(`${gait}: stop ${i + 1}`, speed, [[0.2, 0, 0]], 2, phase),
      ),
      ...[90, 175].map((turn) =>
        take(`${gait}: start ${turn}° left`, 0, [[0.2, speed, turn]], 1.6, 0.35),
      ),
      ...[45, 90, 175].flatMap((turn) =>
        [0, 0.5].map((phase, i) =>
          take(
            `${gait}: ${turn}° left ${i + 1}`,
            speed,
            [[0.2, speed, turn]],
            1 + turn / 200,
            phase,
          ),
        ),
      ),
    ]),
  ];
}
