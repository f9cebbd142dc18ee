import { LEGS, MANNEQUIN, SIDES, SOLE } from '~/cast/mannequin/skeleton';
import { framesOf, type Clip } from '~/core/animation/clip';
import { findContacts, footing, stepsIn } from '~/core/animation/humanoid/feet';
import { worldJoint, type Pose, type Transform } from '~/core/animation/pose';
import { sampleFrame } from '~/core/animation/sample';
import { add, distance, type Vec2, type Vec3 } from '~/core/math/vector';
import { wristInChest } from './bodies';

/** Means over a take, in centimetres. Those of the feet are 0 if none is ever down. */
export interface Errors {
  /** From a wrist to its goal. */
  readonly hands: number;
  /** How far a foot moves along the floor in a step, while the source's is down. */
  readonly slide: number;
  /** How far its sole is above or below the floor meanwhile. */
  readonly floor: number;
}

const meanInCentimetres = (metres: readonly number[]): number =>
  (100 * metres.reduce((sum, value) => sum + value, 0)) / Math.max(1, metres.length);

/** A foot of the retargeted take, while the source's is down. */
export interface Step {
  /** Its first frame. */
  readonly first: number;
  /** The line that it scrapes on the floor, with a point for each frame. */
  readonly scrape: readonly Vec3[];
  /** Of its sole, in each frame. */
  readonly heights: readonly number[];
}

export interface Measures {
  readonly steps: readonly Step[];
  readonly errors: Errors;
}

function stepOf(path: readonly Transform[], [first, last]: Vec2): Step {
  const soles = path.slice(first, last + 1).map((_, i) => footing(path, first + i, SOLE));
  const scrape: Vec3[] = [[soles[0].at[0], 0, soles[0].at[2]]];
  for (const { slip } of soles.slice(1)) scrape.push(add(scrape[scrape.length - 1], slip));
  return { first, scrape, heights: soles.map(({ at }) => at[1]) };
}

export const posesOf = (clip: Clip): Pose[] =>
  framesOf(clip).map((frame) => sampleFrame(clip, frame));

/** Gives the function that measures a retargeting of this take, from its pose at every frame. */
export function measurer(take: Clip): (poses: readonly Pose[]) => Measures {
  const spans = findContacts(take, LEGS).map((down) =>
    stepsIn(down).filter(([first, last]) => last - first > 2),
  );
  const wrists = posesOf(take).map((pose) => SIDES.map((side) => wristInChest(pose, side)));
  return (poses) => {
    const steps = LEGS.flatMap(({ ankle }, foot) => {
      const path = poses.map((pose) => worldJoint(MANNEQUIN.parents, pose, ankle));
      return spans[foot].map((span) => stepOf(path, span));
    });
    const misses = SIDES.flatMap((side, i) =>
      poses.map((pose, frame) => distance(wristInChest(pose, side), wrists[frame][i])),
    );
    const slides = steps.map(({ scrape }) =>
      scrape.slice(1).reduce((sum, point, i) => sum + distance(point, scrape[i]), 0),
    );
    const errors = {
      hands: meanInCentimetres(misses),
      slide: meanInCentimetres(slides),
      floor: meanInCentimetres(steps.flatMap(({ heights }) => heights.map(Math.abs))),
    };
    return { steps, errors };
  };
}
