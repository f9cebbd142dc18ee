import type { Vec2 } from '~/core/math/vector';
import { tasksOf } from '~/model/task';
import { BODY, OBSTACLE } from '../course';
import { GOAL } from './model';
import type model from './model';

const task = tasksOf<typeof model>();

const MARGIN = 0.5;

const trap = task.do({
  variant(dice) {
    const x = dice.between(-1.4, 1, 0.2);
    const y = dice.between(1, 1.2, 0.1) * dice.oneOf([-1, 1]);
    // Seen from the goal, the hollow lies about this far in front of the two centres.
    const ahead = Math.sqrt((OBSTACLE + BODY + 0.85) ** 2 - y * y);
    return { x, y, opposite: -y, short: Math.round(10 * (GOAL[0] - x + ahead)) / 10 };
  },
  start: ({ x, y }) => ({ first: [x, y] as Vec2, second: [-3.5, -2.4 * Math.sign(y)] }),
  editable: ['second', 'time'],
  goals: ({ short }, _state, variant) => [
    {
      id: 'trapped',
      label: 'The ball is trapped',
      met: short !== undefined,
      feedback: 'It finds a way past.',
    },
    {
      id: 'there',
      label: 'It stops in front of the fixed obstacle',
      met: short !== undefined && Math.abs(short - variant.short) <= MARGIN,
      feedback: short === undefined ? 'It does not stop.' : 'It stops somewhere else.',
    },
  ],
  solution: ({ x, opposite }) => ({ second: [x, opposite] }),
  mistake: ({ x, y }) => ({ second: [x, -2.4 * Math.sign(y)] }),
});

export default { trap };
