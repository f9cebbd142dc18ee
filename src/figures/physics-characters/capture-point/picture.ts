import type { Vec2 } from '~/core/math/vector';
import { number } from '~/model/fields';
import { pictureOf } from '~/model/picture';
import { line, pointer, type Part } from '~/scene/sketch';
import tasks from './tasks';

const [HEIGHT, SPEED] = [0.9, 1.2];

const before = (x: number, foot: number, height: number): Part[] => [
  line(
    [
      [foot - 0.8, 0],
      [foot + 0.8, 0],
    ],
    { tone: 'guide' },
  ),
  line(
    [
      [foot, 0],
      [x, height],
    ],
    { tone: 'guide', dashed: true },
  ),
];
const after =
  (foot: number, height: number) =>
  ([x, velocity]: Vec2): Part[] => [
    line(
      [
        [foot, 0],
        [x, height],
      ],
      { term: 'footPlace', width: 4 },
    ),
    pointer([x, height], [x + 0.2 * velocity, height], { term: 'velocity' }),
  ];

const topple = pictureOf(tasks.topple, {
  title: 'Your pendulum',
  fields: {
    foot: number({ label: 'Foot', unit: 'm', min: 0.2, max: 0.5, step: 0.01, default: 0.28 }),
    time: number({ label: 'Time', unit: 's', min: 0, max: 0.7, step: 0.01, default: 0.6 }),
  },
  trace: ({ foot, time }, call) => call(0, SPEED, foot, HEIGHT, time),
  sketch: ({ foot }) => ({
    stage: { kind: 'plane', x: [-0.6, 1.4], bottom: -0.2 },
    sentence: 'An inverted pendulum at the start, and later.',
    given: before(0, foot, HEIGHT),
    draw: after(foot, HEIGHT),
    knobs: [{ field: 'foot', term: 'footPlace', at: [foot, 0], valueAt: ([x]) => x }],
  }),
  sketchCase: ([x, , foot, height]) => ({
    stage: 'plane',
    sentence: 'An inverted pendulum at the start, and later.',
    given: before(x, foot, height),
    draw: after(foot, height),
  }),
});

export default { topple };
