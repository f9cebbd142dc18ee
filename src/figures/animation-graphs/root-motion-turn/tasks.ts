import { alongArc } from '~/cast/takes/locomotion';
import { radians } from '~/core/math/scalar';
import { range } from '~/model/parameters';
import { snap } from '~/model/state';
import { tasksOf } from '~/model/task';
import type model from './model';

const task = tasksOf<typeof model>();

const twice = task.predict({
  parameters: { turning: range({ label: 'Turning', unit: '°/s', default: [20, 45], step: 5 }) },
  variant(dice, ranges) {
    const [turning, speed] = [dice.within(ranges.turning, 5), dice.between(0.7, 1.15, 0.05)];
    const [aside, , ahead] = alongArc(speed, radians(turning), 1.5).position.map((part) =>
      snap(part, 0.01),
    );
    const turn = 1.5 * turning;
    const [cos, sin] = [Math.cos(radians(turn)), Math.sin(radians(turn))];
    return {
      turning,
      speed,
      turn,
      aside,
      ahead,
      x: aside + cos * aside + sin * ahead,
      z: ahead + cos * ahead - sin * aside,
    };
  },
  asks: {
    x: {
      label: 'Its x after two plays',
      unit: 'm',
      tolerance: 0.02,
      advice: 'The second move is made from the new heading.',
    },
    z: {
      label: 'Its z after two plays',
      unit: 'm',
      tolerance: 0.02,
      advice: 'After a turn to the left, the character’s left points partly along −z.',
    },
  },
  answer: ({ x, z }) => ({ x, z }),
  mistakes: ({ aside, ahead }) => [
    {
      answer: { x: 2 * aside, z: 2 * ahead },
      feedback: 'That adds the move in the world. It is in the character’s own space.',
    },
  ],
  shown: ({ speed, turning, x, z }) => ({ speed, turning, goal: [x, z] }),
});

export default { twice };
