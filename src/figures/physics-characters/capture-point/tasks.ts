import { capturePoint } from '~/core/control/balance';
import type { Vec2 } from '~/core/math/vector';
import { GRAVITY } from '~/core/physics/free-flight';
import { range } from '~/model/parameters';
import { tasksOf } from '~/model/task';
import type model from './model';

const task = tasksOf<typeof model>();

const shove = task.predict({
  parameters: { impulse: range({ label: 'Shove', unit: 'N s', default: [40, 110], step: 5 }) },
  variant(dice, ranges) {
    const [impulse, height, reach] = [
      dice.within(ranges.impulse, 5),
      dice.between(0.6, 1.1, 0.05),
      dice.between(0.55, 0.8, 0.05),
    ];
    const speed = impulse / 70;
    return {
      impulse,
      height,
      reach,
      speed,
      foot: capturePoint(0, speed, height),
      most: (70 * reach) / capturePoint(0, 1, height),
    };
  },
  asks: {
    foot: {
      label: 'How far ahead to step',
      unit: 'm',
      tolerance: 0.005,
      advice: 'An impulse over a mass is a speed.',
    },
    most: {
      label: 'The hardest shove',
      unit: 'N s',
      tolerance: 1.5,
      advice: 'Put the capture point at the end of the longest step.',
    },
  },
  answer: ({ foot, most }) => ({ foot, most }),
  mistakes: ({ speed, height }) => [
    {
      answer: { foot: speed * Math.sqrt(GRAVITY / height) },
      feedback: 'The speed is multiplied by a time, and a tall pendulum is slower.',
    },
  ],
  shown: ({ foot, speed, height }) => ({ foot, speed, height }),
});

type Case = [x: number, velocity: number, foot: number, height: number, time: number];

const source = (body: string): string => `const g = 9.8;

/** The position and the velocity of a linear inverted pendulum, \`time\` seconds later. */
export function pendulumAfter(x: number, velocity: number, foot: number, height: number, time: number): [number, number] {
${body}
}
`;

const worked = (cos: string, sin: string): string =>
  source(`  const omega = Math.sqrt(g / height);
  const [c, s] = [Math.${cos}(omega * time), Math.${sin}(omega * time)];
  return [foot + (x - foot) * c + (velocity / omega) * s, (x - foot) * omega * s + velocity * c];`);

const topple = task.code({
  name: 'pendulumAfter',
  variant: () => ({}),
  starter: () => source('  return [x + velocity * time, velocity];'),
  goals(dice) {
    const cases = (speed: () => number, foot: () => number): Case[] =>
      Array.from({ length: 4 }, () => [
        dice.between(-0.3, -0.05, 0.05),
        speed(),
        foot(),
        dice.between(0.6, 1.1, 0.1),
        dice.between(0.2, 0.5, 0.05),
      ]);
    const moving = (): number => dice.between(0.5, 1.5, 0.1);
    return {
      rest: {
        label: 'From rest, with the foot at 0',
        cases: cases(
          () => 0,
          () => 0,
        ),
      },
      moving: { label: 'Already moving', cases: cases(moving, () => 0) },
      anywhere: {
        label: 'With the foot anywhere',
        cases: cases(moving, () => dice.between(0.1, 0.5, 0.05)),
      },
    };
  },
  expected([x, velocity, foot, height, time]): Vec2 {
    // One part of the motion grows and the other dies away.
    const lag = capturePoint(0, 1, height);
    const grows = ((x + velocity * lag - foot) / 2) * Math.exp(time / lag);
    const dies = ((x - velocity * lag - foot) / 2) * Math.exp(-time / lag);
    return [foot + grows + dies, (grows - dies) / lag];
  },
  solution: () => worked('cosh', 'sinh'),
  mistake: () => worked('cos', 'sin'),
});

export default { shove, topple };
