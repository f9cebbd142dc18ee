import { LEGS } from '~/cast/mannequin/skeleton';
import { locomotionTakes, mirrored } from '~/cast/takes/locomotion';
import type { Clip } from '~/core/animation/clip';
import { motionDatabase, type MotionDatabase } from '~/core/locomotion/database';

/** Takes of the mannequin's, each followed by its mirror image. */
export function databaseOf(takes: readonly Clip[]): MotionDatabase {
  return motionDatabase(
    takes.flatMap((take) => [take, mirrored(take)]),
    LEGS,
  );
}

let generated: MotionDatabase | undefined;

export function generatedDatabase(): MotionDatabase {
  return (generated ??= databaseOf(locomotionTakes()));
}
