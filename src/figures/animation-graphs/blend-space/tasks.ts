import { weightedSum } from '~/core/math/weighted-sum';
import { range } from '~/model/parameters';
import { tasksOf } from '~/model/task';
import { POINTS } from './model';
import type model from './model';

const task = tasksOf<typeof model>();
const [WALK, RUN_LEFT, RUN] = [4, 6, 7];

const pace = task.predict({
  parameters: {
    share: range({ label: 'The run’s weight', unit: '%', default: [30, 70], step: 5 }),
  },
  variant(dice, ranges) {
    const share = dice.within(ranges.share, 5);
    const [walkTime, runTime] = [dice.between(1.1, 1.3, 0.05), dice.between(0.55, 0.7, 0.05)];
    const [walkSpeed, runSpeed] = [dice.between(1, 1.4, 0.1), dice.between(3.5, 5, 0.5)];
    const w = share / 100;
    const seconds = (1 - w) * walkTime + w * runTime;
    const stride = (1 - w) * walkTime * walkSpeed + w * runTime * runSpeed;
    const plain = (1 - w) * walkSpeed + w * runSpeed;
    return {
      share,
      walkTime,
      runTime,
      walkSpeed,
      runSpeed,
      seconds,
      stride,
      plain,
      speed: stride / seconds,
    };
  },
  asks: {
    stride: {
      label: 'The length of the blended stride',
      unit: 'm',
      tolerance: 0.01,
      relative: true,
      advice: 'Find the length of each clip’s stride first.',
    },
    speed: {
      label: 'The blend’s speed',
      unit: 'm/s',
      tolerance: 0.01,
      relative: true,
      advice: 'The duration is blended too.',
    },
  },
  answer: ({ stride, speed }) => ({ stride, speed }),
  mistakes: ({ plain }) => [
    {
      answer: { speed: plain },
      feedback: 'That is the blend of the speeds. With one phase, neither clip plays at its own.',
    },
  ],
  shown: ({ share }) => ({
    at: weightedSum([POINTS[WALK], POINTS[RUN]], [1 - share / 100, share / 100]),
  }),
});

const recipe = task.do({
  parameters: {
    walk: range({ label: 'The walk’s weight', unit: '%', default: [10, 60], step: 5 }),
  },
  variant(dice, ranges) {
    const walk = dice.within(ranges.walk, 5);
    const left = dice.between(15, 90 - walk, 5);
    return { walk, left, run: 100 - walk - left };
  },
  start: () => ({ at: [40, 0.5] }),
  editable: ['at'],
  goals: ({ weights }, _, { walk, left }) =>
    (
      [
        ['walk', 'the walk', WALK, walk],
        ['left', 'the run to the left', RUN_LEFT, left],
      ] as const
    ).map(([id, name, clip, wanted]) => {
      const off = 100 * weights[clip] - wanted;
      const inside = weights[WALK] + weights[RUN_LEFT] + weights[RUN] > 0.99;
      return {
        id,
        label: `The weight of ${name} is right`,
        met: inside && Math.abs(off) < 4.5,
        feedback: inside
          ? `There is too ${off > 0 ? 'much' : 'little'} of ${name}.`
          : 'Other clips are playing. Find the right triangle first.',
      };
    }),
  solution: ({ walk, left, run }) => ({
    at: weightedSum(
      [POINTS[WALK], POINTS[RUN_LEFT], POINTS[RUN]],
      [walk / 100, left / 100, run / 100],
    ),
  }),
  mistake: ({ walk, left, run }) => {
    const [turning, speed] = weightedSum(
      [POINTS[WALK], POINTS[RUN_LEFT], POINTS[RUN]],
      [walk / 100, left / 100, run / 100],
    );
    return { at: [-turning, speed] };
  },
});

export default { pace, recipe };
