import { degrees } from '~/core/math/scalar';
import { range } from '~/model/parameters';
import { tasksOf } from '~/model/task';
import { holdingTorque, inertiaWith } from '../arm';
import type model from './model';

const task = tasksOf<typeof model>();

const weight = range({ label: 'Weight', unit: 'kg', default: [1, 6], step: 0.5 });

const level = task.predict({
  parameters: { weight },
  variant(dice, ranges) {
    const [load, kp] = [dice.within(ranges.weight, 0.5), dice.between(70, 160, 10)];
    const [hold, inertia] = [holdingTorque(load, 0), inertiaWith(load)];
    return { load, kp, hold, inertia, target: degrees(hold / kp), kd: 2 * Math.sqrt(kp * inertia) };
  },
  asks: {
    target: {
      label: 'The target',
      unit: '°',
      tolerance: 0.3,
      advice: 'At rest, the error alone must give the torque that holds the arm up.',
    },
    kd: {
      label: 'The derivative gain',
      unit: 'N m s',
      tolerance: 0.3,
      advice: 'The weight adds its mass times the length squared to the moment of inertia.',
    },
  },
  answer: ({ target, kd }) => ({ target, kd }),
  mistakes: ({ kp, hold, kd }) => [
    { answer: { target: hold / kp }, feedback: 'That is in radians.' },
    {
      answer: { target: 0 },
      feedback: 'With no error there is no torque, and the arm would drop.',
    },
    { answer: { kd: kd / 2 }, feedback: 'Critical damping is twice that root.' },
  ],
  shown: ({ load, kp, target, kd }) => ({ load, kp, target, kd, compensated: false }),
});

const tune = task.do({
  parameters: { weight },
  variant(dice, ranges) {
    const [load, kp] = [dice.within(ranges.weight, 0.5), dice.between(60, 300, 20)];
    return {
      load,
      kp,
      kd: Math.round(1.75 * Math.sqrt(kp * inertiaWith(load))),
      target: dice.between(-20, 40, 10),
    };
  },
  start: ({ load, kp, target }) => ({ load, kp, target, kd: 0, compensated: false }),
  editable: ['kd', 'compensated'],
  goals: ({ short, overshoot, settles }, { load, kp }) => {
    const soon = 5.4 * Math.sqrt(inertiaWith(load) / kp);
    return [
      {
        id: 'arrives',
        label: 'It ends on its target',
        met: Math.abs(short) < 0.5,
        feedback: 'It ends somewhere else. No derivative gain can mend a droop.',
      },
      {
        id: 'calm',
        label: 'It overshoots by less than 1°',
        met: Math.abs(short) < 0.5 && overshoot < 1,
        feedback: 'It must arrive without swinging past.',
      },
      {
        id: 'soon',
        label: `It settles within ${soon.toFixed(2)} s`,
        met: settles < soon,
        feedback: 'Too little damping rings, and too much creeps.',
      },
    ];
  },
  solution: ({ kd }) => ({ kd, compensated: true }),
  mistake: ({ kd }) => ({ kd }),
});

export default { level, tune };
