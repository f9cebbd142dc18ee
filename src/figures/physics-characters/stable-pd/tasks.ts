import { stablePdTorque } from '~/core/control/pd';
import { range } from '~/model/parameters';
import { tasksOf } from '~/model/task';
import { DT, INERTIA, type default as model } from './model';

const task = tasksOf<typeof model>();

const first = task.predict({
  parameters: {
    gain: range({ label: 'Proportional gain', unit: 'N m', default: [300, 700], step: 10 }),
  },
  variant(dice, ranges) {
    const kp = dice.within(ranges.gain, 10);
    const kd = 2 * Math.sqrt(kp * INERTIA);
    const torque = stablePdTorque({ position: 0, velocity: 0 }, 1, { kp, kd }, INERTIA, DT);
    const [plain, stable] = [kp, torque].map((one) => (one * DT * DT) / INERTIA);
    return { kp, kd, torque, plain, stable };
  },
  asks: {
    plain: {
      label: 'With plain PD',
      unit: 'rad',
      tolerance: 0.01,
      advice: 'The torque changes the speed, and the new speed changes the angle.',
    },
    stable: {
      label: 'With stable PD',
      unit: 'rad',
      tolerance: 0.004,
      advice: 'The joint is still, so only the divisor differs.',
    },
  },
  answer: ({ plain, stable }) => ({ plain, stable }),
  mistakes: ({ plain }) => [
    { answer: { plain: 0 }, feedback: 'Symplectic Euler moves by the new speed.' },
    {
      answer: { stable: plain },
      feedback: 'The stable torque allows for the speed that it will itself cause.',
    },
  ],
  shown: ({ kp }) => ({ kp }),
});

export default { first };
