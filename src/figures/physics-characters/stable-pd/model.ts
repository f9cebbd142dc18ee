import { pdTorque, stablePdTorque } from '~/core/control/pd';
import { clamp, evenlySpaced } from '~/core/math/scalar';
import type { Vec2 } from '~/core/math/vector';
import type { Phase } from '~/core/physics/integrators';
import { number } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { frameField, playLoop } from '~/model/time';

export const [INERTIA, DT, STEPS] = [0.1, 1 / 60, 20];
export const RANGE: Vec2 = [-0.4, 2.1];

/** The angle at each step on the way from 0 to 1, up to where it leaves the plot. */
function stepped(torque: (now: Phase) => number): Vec2[] {
  const points: Vec2[] = [[0, 0]];
  for (let i = 1, position = 0, velocity = 0; i <= STEPS; i++) {
    velocity += (DT * torque({ position, velocity })) / INERTIA;
    const next = position + DT * velocity;
    const shown = clamp(next, ...RANGE);
    points.push([shown === next ? i : i - 1 + (shown - position) / (next - position), shown]);
    if (shown !== next) break;
    position = next;
  }
  return points;
}

export default defineFigure({
  title: 'Plain and stable PD',
  summary: 'Raise the gain on a light joint, at 60 steps a second.',
  fields: {
    kp: number({
      label: 'Proportional gain',
      unit: 'N m',
      min: 20,
      max: 1000,
      step: 5,
      default: 235,
    }),
    frame: frameField(STEPS, STEPS, { label: 'Step' }),
  },
  playback: playLoop('frame', 4),
  uses: { stablePdTorque },
  derive({ kp }, uses) {
    const gains = { kp, kd: 2 * Math.sqrt(kp * INERTIA) };
    const frequency = Math.sqrt(kp / INERTIA) * DT;
    const measure = (kp * DT * DT + 2 * gains.kd * DT) / INERTIA;
    return {
      plain: stepped((now) => pdTorque(now, 1, gains)),
      stable: stepped((now) => uses.stablePdTorque(now, 1, gains, INERTIA, DT)),
      exact: evenlySpaced(0, STEPS, 121).map((i): Vec2 => [
        i,
        1 - (1 + frequency * i) * Math.exp(-frequency * i),
      ]),
      sentence: `Plain PD ${measure < 4 ? 'settles in the end' : 'blows up'}: its stability number is ${fixed(measure)}, and the limit is 4.`,
    };
  },
});
