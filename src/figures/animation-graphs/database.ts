import { LEGS } from '~/cast/mannequin/skeleton';
import { locomotionTakes, mirrored } from '~/cast/takes/locomotion';
import type { Clip } from '~/core/animation/clip';
import { motionDatabase, type MotionDatabase } from '~/core/locomotion/database';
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

let generated: MotionDatabase | undefined;

export function generatedDatabase(): MotionDatabase {
  return (generated ??= databaseOf(locomotionTakes()));
}
