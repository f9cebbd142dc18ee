import { MANNEQUIN } from '~/cast/mannequin/skeleton';
import { recent } from '~/cast/recent';
import { followPath } from '~/cast/takes/footsteps';
import { moveJoint, worldPose, type Pose } from '~/core/animation/pose';
import { sampleClip } from '~/core/animation/sample';
import { poseDistance, transitionPoints } from '~/core/locomotion/motion-graph';
import { subtract, type Vec2, type Vec3 } from '~/core/math/vector';
import { number, orbit, toggle, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { playLoop, timeField } from '~/model/time';

export const [SECONDS, RATE] = [5, 25];
/** The take is this many seconds longer at each end than the matrix, so that every jump can be played. */
const SPARE = 0.8;
const FRAMES = [...Array(SECONDS * RATE + 1).keys()];
/** The distance at which the picture is palest, in metres. */
const FAR = 0.25;

/** A walk that gathers speed into a run, and slows to a walk again. */
const take = recent(() => {
  const [dt, lead] = [1 / 50, 60];
  const path = Array.from(
    { length: Math.round((SECONDS + 2 * SPARE) / dt) + 2 * lead + 1 },
    (_, i) => ({
      speed: 1.9 - 0.9 * Math.cos((2 * Math.PI * ((i - lead) * dt - SPARE)) / SECONDS),
      heading: 0,
    }),
  );
  return followPath(path, dt, lead);
});

const poseAt = (time: number): Pose => sampleClip(take(), SPARE + time);
const zAt = (time: number): number => poseAt(time)[0].position[2];

const matrixOf = recent((window: boolean, measure: typeof poseDistance) => {
  const clouds = FRAMES.map((frame) => {
    const root: Vec3 = [0, 0, zAt(frame / RATE)];
    return (window ? [-0.1, 0, 0.1] : [0]).flatMap((lag) =>
      worldPose(MANNEQUIN.parents, poseAt(frame / RATE + lag)).map(({ position }) =>
        subtract(position, root),
      ),
    );
  });
  const distances = clouds.map((a) => clouds.map((b) => measure(a, b)));
  const levels = Uint8ClampedArray.from(
    FRAMES.flatMap((j) => FRAMES.map((i) => (255 * distances[i][j]) / FAR)),
  );
  return { distances, levels };
}, 2);

const pointsOf = recent((window: boolean, measure: typeof poseDistance, threshold: number) =>
  transitionPoints(matrixOf(window, measure).distances, threshold / 100, 5).map(([i, j]): Vec2 => [
    i / RATE,
    j / RATE,
  ]),
);

export default defineFigure({
  title: 'The distance between every two frames',
  summary:
    'A generated walk speeds up and slows down. Pick two of its frames, and play the jump between them.',
  fields: {
    jump: vector({
      label: 'Jump',
      unit: 's',
      parts: ['from', 'to'],
      min: [0, 0],
      max: [SECONDS, SECONDS],
      step: 1 / RATE,
      default: [3.16, 1.72],
    }),
    threshold: number({ label: 'Threshold', unit: 'cm', min: 0.5, max: 10, step: 0.5, default: 6 }),
    window: toggle({ label: 'Compare a window', default: true }),
    time: timeField(2 * SPARE, SPARE),
    view: orbit(-70, 10),
  },
  uses: { poseDistance },
  playback: playLoop('time', 3 * SPARE),
  *warm() {
    yield void take();
  },
  derive({ jump, threshold, window, time }, uses) {
    const { distances, levels } = matrixOf(window, uses.poseDistance);
    const [i, j] = jump.map((at) => Math.round(at * RATE));
    const since = time - SPARE;
    const poses = jump.map((at) =>
      moveJoint(MANNEQUIN.parents, poseAt(at + since), 0, [0, 0, -zAt(at)]),
    );
    const points = pointsOf(window, uses.poseDistance, threshold);
    const apart = 100 * distances[i][j];
    return {
      levels,
      points,
      poses,
      playing: since <= 0 ? 0 : 1,
      apart,
      sentence: `The two frames are ${fixed(apart, 1)} centimetres apart. There are ${points.length} transition points.`,
    };
  },
});
