import { bakeClip } from '../animation/bake';
import { framesOf, type Clip } from '../animation/clip';
import type { Pose } from '../animation/pose';
import { sampleFrame } from '../animation/sample';
import { add, type Vec3, type Vector } from '../math/vector';
import { turnBetweenPoses } from '../rotation/axis-angle';
import { quaternionProduct, type Quaternion } from '../rotation/quaternion';
import {
  quaternionFromVector,
  rotationVector,
} from '../rotation/rotation-vector';
import { smoothSamples } from './filter';

/**
 * Splits a curve by smoothing it more and more, with `widths` in rising order.
 * Each band is what one more smoothing takes away; the last is what is left.
 * The bands add up to the curve.
 */
export function splitBands(curve: Vector, widths: Vector): number[][] {
  const levels = [curve, ...widths.map((w) => smoothSamples(curve, w))];
  return levels.map((level, k) =>
    level.map((value, i) => value - (levels[k + 1]?.[i] ?? 0)),
  );
}

/**
 * Returns a maker of the clip with each of its bands, the quickest first,
 * multiplied by a gain, whole or from one frame to another. `widths` are in
 * seconds. The hips keep their travel.
 */
export function bandMixer(
  clip: Clip,
  widths: Vector,
  bandsOf: typeof splitBands = splitBands,
): (gains: Vector, first?: number, last?: number) => Clip {
  const frames = framesOf(clip);
  const poses = frames.map((frame) => sampleFrame(clip, frame));
  const inFrames = widths.map((width) => width / clip.frameTime);
  const split = (values: Vec3[]): number[][][] =>
    [0, 1, 2].map((axis) =>
      bandsOf(
        values.map((v) => v[axis]),
        inFrames,
      ),
    );

  // A joint's curves are the running sums of its turns from frame to frame,
  // which have no jump however far it goes round.
  const turns = clip.skeleton.parents.map((_, joint) => {
    let sum: Vec3 = [0, 0, 0];
    const at = (frame: number): Quaternion =>
      poses[Math.max(0, frame)][joint].rotation;
    const step = (frame: number): Vec3 =>
      rotationVector(turnBetweenPoses(at(frame - 1), at(frame)));
    return split(frames.map((frame) => (sum = add(sum, step(frame)))));
  });
  const hips = split(poses.map(([root]) => root.position));

  const { name, skeleton, frameTime } = clip;
  const mixed = (gains: Vector, frame: number): Pose => {
    const extra = (bands: number[][]): number =>
      gains.reduce((sum, gain, k) => sum + (gain - 1) * bands[k][frame], 0);
    return poses[frame].map((own, joint) => {
      const { rotation, position } = own;
      const [x, y, z] = turns[joint].map(extra);
      return {
        ...own,
        rotation: quaternionProduct(quaternionFromVector([x, y, z]), rotation),
        position: joint ? position : add(position, [0, extra(hips[1]), 0]),
      };
    });
  };
  return (gains, first = 0, last = frames.length - 1) => ({
    ...bakeClip(skeleton, (last - first) * frameTime, frameTime, (time) =>
      mixed(gains, first + Math.round(time / frameTime)),
    ),
    name,
  });
}
