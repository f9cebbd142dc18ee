import { capturePoint } from '~/core/control/balance';
import { clamp, evenlySpaced } from '~/core/math/scalar';
import { GRAVITY } from '~/core/physics/free-flight';
import { number } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { playOnce, timeField } from '~/model/time';

const SECONDS = 1.5;
/** The leg cannot reach farther to either side of the foot than this, in metres. */
const REACH = 0.7;

export default defineFigure({
  title: 'Where to put the foot',
  summary: 'A moving mass on a leg. Find the place for the foot that brings it to rest.',
  fields: {
    foot: number({
      label: 'Foot',
      unit: 'm',
      min: 0.1,
      max: 0.6,
      step: 0.002,
      stride: 0.01,
      default: 0.3,
    }),
    speed: number({ label: 'Speed', unit: 'm/s', min: 0.45, max: 1.75, step: 0.05, default: 1.2 }),
    height: number({ label: 'Height', unit: 'm', min: 0.5, max: 1.1, step: 0.05, default: 0.9 }),
    time: timeField(SECONDS, 0),
  },
  playback: playOnce('time', 2 * SECONDS),
  uses: { capturePoint },
  derive({ foot, speed, height, time }, uses) {
    const omega = Math.sqrt(GRAVITY / height);
    const at = (t: number): number =>
      foot +
      clamp(-foot * Math.cosh(omega * t) + (speed / omega) * Math.sinh(omega * t), -REACH, REACH);
    const place = at(time);
    // Once the leg is at full stretch, the picture stops.
    const velocity =
      Math.abs(place - foot) < REACH - 1e-9
        ? speed * Math.cosh(omega * time) - foot * omega * Math.sinh(omega * time)
        : 0;
    const miss = foot - capturePoint(0, speed, height);
    const end = at(SECONDS) - foot;
    return {
      now: place,
      ghosts: evenlySpaced(0, SECONDS, 16)
        .map(at)
        .filter((x) => Math.abs(x - foot) < REACH - 1e-9),
      capture: clamp(uses.capturePoint(place, velocity, height), -0.55, 1.3),
      velocity,
      miss,
      sentence:
        Math.abs(end) < 0.08
          ? 'The mass comes almost to rest, above the foot.'
          : `The foot is ${fixed(100 * Math.abs(miss), 1)} cm ${miss < 0 ? 'short, so the mass goes on over it' : 'too far, so the mass falls back'}.`,
    };
  },
});
