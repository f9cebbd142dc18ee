// The last stage's scene: a small set of generated walks, and the loop that plays them on a student's functions.
import { LEGS, MANNEQUIN } from '../../cast/mannequin/skeleton';
import { recent } from '../../cast/recent';
import { WALK_SPEED } from '../../cast/takes/footsteps';
import { mirrored, orderedTake } from '../../cast/takes/locomotion';
import {
  composeRigid,
  IDENTITY,
  placePose,
  worldPosition,
  type Pose,
} from '../../core/animation/pose';
import { sampleFrame } from '../../core/animation/sample';
import { DATABASE_RATE, motionDatabase, rootStep } from '../../core/locomotion/database';
import { pathFeatures } from '../../core/locomotion/features';
import { predictPath } from '../../core/locomotion/trajectory';
import { normalize, scale, type Quaternion, type Vec2 } from '../toolkit';
import type { features } from './features';
import type { Frame, Signal } from './given';
import type { stepOffset } from './offset';
import type { search } from './search';

const { parents } = MANNEQUIN;
/** The student's frames are every third of the database's. */
const EVERY = DATABASE_RATE / 10;
const WEIGHTS = [4, 4, 4, 4, 0.1, 0.1, 0.1, 0.1, 12, 12, 12, 12, 12, 12];
const NO_JUMP: Signal = { value: 0, velocity: 0 };

export const walks = recent(() => {
  const clips = [0, 20, 45, 90, 150].map((turn, i) =>
    orderedTake(WALK_SPEED, [[0.4, WALK_SPEED, turn]], 2.4, 0.3 * i),
  );
  const database = motionDatabase(
    clips.flatMap((clip) => [clip, mirrored(clip)]),
    LEGS,
  );
  const frameAt = (index: number): Frame => {
    const root = database.roots[index];
    const pose = placePose(parents, sampleFrame(database.poses, index), root);
    const [left, right] = LEGS.map(({ ankle }) => worldPosition(parents, pose, ankle));
    return {
      at: [root.position[0], root.position[2]],
      heading: 2 * Math.atan2(root.rotation[1], root.rotation[3]),
      feet: [
        [left[0], left[2]],
        [right[0], right[2]],
      ],
    };
  };
  const takes = database.takes.map(({ first, last }) =>
    Array.from({ length: (last - first) / EVERY + 1 }, (_, i) => frameAt(first + EVERY * i)),
  );
  // Only frames with 0.9 s ahead of them are searched.
  const entries = takes.flatMap((frames, take) =>
    frames
      .slice(0, -9)
      .map((_, index) => ({ take, index, frame: database.takes[take].first + EVERY * index })),
  );
  return { database, takes, entries };
});

interface Code {
  features: typeof features;
  search: typeof search;
  stepOffset: typeof stepOffset;
}

/** The pose at each thirtieth of a second, for a wanted velocity that may change. */
export function steered(code: Code, wantedAt: (time: number) => Vec2, seconds: number): Pose[] {
  const { database, takes, entries } = walks();
  const rows = entries.map(({ take, index }) => code.features(takes[take], index));
  // Each part of each quaternion is inertialized by itself, and the result is normalized.
  const partsAt = (frame: number): number[] =>
    sampleFrame(database.poses, frame).flatMap(({ rotation }) =>
      scale(rotation, rotation[3] < 0 ? -1 : 1),
    );
  let offsets = partsAt(0).map(() => NO_JUMP);
  let [frame, root] = [0, IDENTITY];
  return Array.from({ length: seconds * DATABASE_RATE + 1 }, (_, step) => {
    const old = frame;
    if (step % EVERY === 0) {
      const take = database.takeOf[frame];
      const own = code.features(takes[take], (frame - database.takes[take].first) / EVERY);
      const path = predictPath({ root, speed: WALK_SPEED }, wantedAt(step / DATABASE_RATE));
      const query = [...own.slice(0, 8), ...pathFeatures(root, path).slice(0, 6)];
      const playing = entries.findIndex((entry) => entry.frame === old);
      frame = (entries[code.search(rows, query, WEIGHTS, playing, 0.1)] ?? entries[0]).frame;
    }
    const [was, wasNext, now, next] = [old, old + 1, frame, frame + 1].map(partsAt);
    offsets = offsets.map((offset, k) => {
      const value = was[k] - now[k];
      const jump = { value, velocity: (wasNext[k] - next[k] - value) * DATABASE_RATE };
      return code.stepOffset(offset, jump, 15, 1 / DATABASE_RATE);
    });
    root = composeRigid(root, rootStep(database, frame, frame + 1));
    frame++;
    const pose = sampleFrame(database.poses, frame).map(({ position }, joint) => {
      const part = (k: number): number => next[4 * joint + k] + offsets[4 * joint + k].value;
      return { position, rotation: normalize<Quaternion>([part(0), part(1), part(2), part(3)]) };
    });
    return placePose(parents, pose, root);
  });
}
