import type { MotionDatabase } from '~/core/locomotion/database';
import type { Shelf } from '~/model/shelf';

/** BVH files that were opened together. */
export interface TakeSet {
  readonly database: MotionDatabase;
  /** What was left out, if anything. */
  readonly note: string;
}

export const TAKE_SETS: Shelf<TakeSet> = new Map();
