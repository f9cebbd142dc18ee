import { decayOffset } from '~/core/locomotion/inertialization';
import { range } from '~/model/parameters';
import { tasksOf } from '~/model/task';
import type model from './model';

const task = tasksOf<typeof model>();

const peak = task.predict({
  parameters: { rate: range({ label: 'Rate', unit: 'rad/s', default: [6, 14], step: 1 }) },
  variant(dice, ranges) {
    const rate = dice.within(ranges.rate);
    const [old, next] = [dice.between(25, 45, 5), dice.between(5, 15, 5)];
    const [rising, falling] = [dice.between(150, 300, 50), dice.between(60, 120, 20)];
    const [offset, velocity] = [old - next, rising + falling];
    const time = velocity / (rate * (velocity + rate * offset));
    const [most] = decayOffset(offset, velocity, rate, time);
    return { rate, old, next, rising, falling, offset, velocity, milliseconds: 1000 * time, most };
  },
  asks: {
    milliseconds: {
      label: 'When the offset is greatest',
      unit: 'ms',
      tolerance: 0.02,
      relative: true,
      advice: 'Differentiate the offset, and find where that is zero.',
    },
    most: {
      label: 'The greatest offset, in degrees',
      tolerance: 0.02,
      relative: true,
      advice: 'Put that time back into the formula.',
    },
  },
  answer: ({ milliseconds, most }) => ({ milliseconds, most }),
  mistakes: ({ offset }) => [
    {
      answer: { most: offset },
      feedback: 'That is where it starts. The two clips are still moving apart.',
    },
  ],
  shown: ({ rate }) => ({ rate, at: 0.42 }),
});

export default { peak };
