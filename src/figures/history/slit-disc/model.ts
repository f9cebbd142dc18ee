import { horseOutline } from '~/cast/horse';
import { recent } from '~/cast/recent';
import { driftPerGlimpse, lastGlimpse } from '~/core/display/stroboscope';
import { number } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';

/** A rough stand-in for the eye: it averages the light of this many seconds. */
const EXPOSURE = 1 / 15;
/** In turns. */
export const SLIT_WIDTH = 1 / 360;
export const FASTEST = 2;

const count = { min: 9, max: 15, step: 1, whole: true, default: 12 };
const drawingsOf = recent(
  (drawings: number) =>
    Array.from({ length: drawings }, (_, i) => ({
      horse: horseOutline(i / drawings, 1),
      /** A ball's height, from 0 to 1. */
      ball: 4 * (i / drawings) * (1 - i / drawings),
    })),
  10,
);

export default defineFigure({
  title: 'A phenakistoscope',
  summary:
    'Flick the disc. It is a blur to the naked eye, and gallops when seen through its slits.',
  fields: {
    turn: number({ label: 'Turn', min: 0, max: 1, step: 0.005, default: 0 }),
    speed: number({
      label: 'Speed',
      unit: 'turns/s',
      min: -FASTEST,
      max: FASTEST,
      step: 0.05,
      detents: [0],
      default: 1,
    }),
    drawings: number({ label: 'Drawings', ...count }),
    slits: number({ label: 'Slits', ...count }),
  },
  playback: { field: 'turn', seconds: ({ speed }) => 1 / Math.abs(speed), loops: true },
  derive({ turn, speed, drawings, slits }) {
    const disc = { slits, drawings };
    const turned = speed < 0 ? -turn : turn;
    const smear = Math.abs(speed) * EXPOSURE;
    const glimpses = Math.abs(speed) * slits;
    const drift = 360 * driftPerGlimpse(disc) * slits * speed;
    const motion =
      drift === 0
        ? 'The horses stay in their places'
        : `The horses drift ${drift > 0 ? 'forwards' : 'backwards'} at ${fixed(Math.abs(drift), 0)}° a second`;
    return {
      art: drawingsOf(drawings),
      /** Each view is the disc turned clockwise by `turned`, and averaged over a sweep of `smear`. */
      naked: { turned, smear },
      glimpsed: { turned: lastGlimpse(disc, turned), smear: Math.min(smear, SLIT_WIDTH) },
      glimpses,
      drift,
      motion,
      sentence: `A disc of ${drawings} drawings and ${slits} slits gives ${fixed(glimpses, 1)} glimpses a second. ${motion}.`,
    };
  },
});
