import { gradual } from '~/cast/gradual';
import { LEGS } from '~/cast/mannequin/skeleton';
import { locomotionTakes, mirrored } from '~/cast/takes/locomotion';
import type { Clip } from '~/core/animation/clip';
import {
  framesOfTake,
  joinTakes,
  motionDatabase,
  type MotionDatabase,
} from '~/core/locomotion/database';
import { bestMatches } from '~/core/locomotion/matcher';

/** Takes of the mannequin's, each followed by its mirror image. */
export function databaseOf(takes: readonly Clip[]): MotionDatabase {
  return motionDatabase(
    takes.flatMap((take) => [take, mirrored(take)]),
    LEGS,
  );
}

/** The features of someone who stands still, and will stay so. */
const STANDING = [0.1, 0.08, 0, -0.1, 0.08, 0, ...Array<number>(15).fill(0), 0, 1, 0, 1, 0, 1];

export function standingFrame(database: MotionDatabase): number {
  const query = STANDING.map((value, k) => value / database.spread[k]);
  return bestMatches(
    database,
    query,
    query.map(() => 1),
  )[0].frame;
}

/** `databaseOf` the course's own takes, a take at a time. */
export const generatedDatabase = gradual(function* () {
  const clips: Clip[] = [];
  const frames = [];
  for (const make of locomotionTakes()) {
    const take = make();
    yield;
    for (const clip of [take, mirrored(take)]) {
      clips.push(clip);
      frames.push(framesOfTake(clip, LEGS));
    }
    yield;
  }
  return joinTakes(clips, frames, LEGS);
});
