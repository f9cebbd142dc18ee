import { pdTorque } from '~/core/control/pd';
import { degrees, radians } from '~/core/math/scalar';
import type { Vec2 } from '~/core/math/vector';
import { angle, number, toggle } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { playOnce, timeField } from '~/model/time';
import { holdingTorque, lift } from '../arm';

export const SECONDS = 3;
const RATE = 200;

export default defineFigure({
  title: 'An arm on a PD controller',
  summary: 'Set the target and the two gains, and watch the arm lift a weight.',
  fields: {
    target: angle({ label: 'Target', min: -60, max: 45, default: 20, detents: [0] }),
    kp: number({
      label: 'Proportional gain',
      unit: 'N m',
      min: 20,
      max: 400,
      step: 5,
      default: 80,
    }),
    kd: number({ label: 'Derivative gain', unit: 'N m s', min: 0, max: 80, step: 1, default: 6 }),
    load: number({ label: 'Weight', unit: 'kg', min: 0, max: 8, step: 0.5, default: 3 }),
    compensated: toggle({ label: 'Cancel gravity', default: false }),
    time: timeField(SECONDS, SECONDS),
  },
  playback: playOnce('time'),
  uses: { pdTorque },
  derive({ target, kp, kd, load, compensated, time }, uses) {
    const { angles, spins, torques } = lift(load, SECONDS * RATE, 1 / RATE, (now) =>
      uses.pdTorque(
        now,
        radians(target),
        { kp, kd },
        compensated ? holdingTorque(load, now.position) : 0,
      ),
    );
    const step = Math.round(time * RATE);
    const graph = (values: number[]): Vec2[] =>
      values.flatMap((value, i): Vec2[] => (i % 4 ? [] : [[i / RATE, value]]));
    const last = degrees(angles[SECONDS * RATE]);
    const overshoot = degrees(Math.max(...angles)) - target;
    const moving = angles.findLastIndex((at) => Math.abs(degrees(at) - last) > 2) / RATE;
    const short = target - last;
    return {
      curve: graph(angles.map(degrees)),
      /** The torque that each of the two terms asks for, and the one that would hold the arm still. */
      parts: {
        push: graph(angles.map((at) => kp * (radians(target) - at))),
        brake: graph(spins.map((spin) => -kd * spin)),
        holding: graph(angles.map((at) => holdingTorque(load, at))),
      },
      now: angles[step],
      torque: torques[step],
      short,
      overshoot,
      settles: moving,
      sentence:
        moving > SECONDS - 0.4
          ? `It is still moving after ${SECONDS} s.`
          : `It settles in ${fixed(moving, 1)} s, ${Math.abs(short) < 0.5 ? 'on its target' : `${fixed(Math.abs(short), 0)}° ${short > 0 ? 'short of' : 'past'} its target`}.`,
    };
  },
});
