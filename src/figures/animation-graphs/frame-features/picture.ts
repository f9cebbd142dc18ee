import { JOINT, MANNEQUIN } from '~/cast/mannequin/skeleton';
import { gaitPose, RUN } from '~/cast/takes/gait';
import { worldPosition } from '~/core/animation/pose';
import type { Vec3 } from '~/core/math/vector';
import { number } from '~/model/fields';
import { pictureOf } from '~/model/picture';
import { dots, line, type Part } from '~/scene/sketch';
import tasks from './tasks';

const FRAMES = 36;
const ankle = (frame: number): Vec3 =>
  worldPosition(MANNEQUIN.parents, gaitPose(RUN, frame / FRAMES), JOINT.LeftAnkle);

/** Through one stride, the left ankle's forward speed in m/s, and its height in metres. */
const rowsOf = (unit: number): number[][] =>
  Array.from({ length: FRAMES }, (_, i) => [
    ((ankle(i + 1)[2] - ankle(i)[2]) * FRAMES) / RUN.seconds,
    unit * ankle(i)[1],
  ]);

const loop = (rows: number[][]): Part[] => {
  const points = rows.map(([x, y]) => [x, y]);
  return [
    line(points, { closed: true, term: 'poseFeature', width: 1.5 }),
    dots(points, { term: 'poseFeature', radius: 4 }),
  ];
};

const standard = pictureOf(tasks.standard, {
  title: 'Two features of a stride, on your scale',
  fields: {
    unit: number({ label: 'Multiply the heights by', min: 0.5, max: 5, step: 0.1, default: 1 }),
  },
  trace: ({ unit }, call) => call(rowsOf(unit)),
  sketch: ({ unit }) => ({
    stage: { kind: 'plane', x: [-1.8, 7.2], bottom: -3, axes: true },
    sentence:
      'A foot’s speed across, and its height upward, through one stride. Dashed, in their own units, they make a flat loop.',
    given: [line(rowsOf(unit), { closed: true, dashed: true, tone: 'guide', width: 1 })],
    draw: loop,
  }),
  sketchCase: () => ({
    stage: 'plane',
    sentence: 'The first two features of each frame.',
    given: [],
    draw: loop,
  }),
});

export default { standard };
