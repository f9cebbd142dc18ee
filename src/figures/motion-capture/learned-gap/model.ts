import { recent } from '~/cast/recent';
import { CONTEXT, fillError, learnedFill, slerpFill, type Gap } from '~/core/capture/inbetweener';
import { evenlySpaced, lerp } from '~/core/math/scalar';
import type { Vec2 } from '~/core/math/vector';
import { forwardPass } from '~/core/capture/network';
import { frameCount, type Clip } from '~/core/animation/clip';
import { sampleFrame } from '~/core/animation/sample';
import { number, orbit } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { clipNamed, takeField } from '~/model/takes';
import { frameField, playLoop } from '~/model/time';
import { JOINTS, networkAfter, SPAN } from './training';

/** The error is measured at this many places, evenly through the take. */
const PLACES = evenlySpaced(0, 100, 21);

function gapIn(take: Clip, place: number): Gap {
  return {
    take,
    start: Math.round(lerp(CONTEXT, frameCount(take) - 1 - CONTEXT - SPAN, place / 100)),
    span: SPAN,
    joints: JOINTS,
  };
}

const errorsOf = recent((take: Clip, passes: number, run: typeof forwardPass) => {
  const gaps = PLACES.map((place) => gapIn(take, place));
  const summary = (errors: number[]): { graph: Vec2[]; mean: number } => ({
    graph: errors.map((error, i) => [PLACES[i], 100 * error]),
    mean: (100 * errors.reduce((sum, error) => sum + error)) / errors.length,
  });
  return {
    slerp: summary(gaps.map((gap) => fillError(gap, (frame) => slerpFill(gap, frame)))),
    learned: summary(
      gaps.map((gap) => fillError(gap, learnedFill(networkAfter(passes), gap, run))),
    ),
  };
});

export default defineFigure({
  title: 'Learned in-betweening',
  summary:
    'Train a small network here, and compare its half second of in-betweens with slerp on a take it has not seen.',
  fields: {
    place: number({ label: 'Place of the gap', unit: '%', min: 0, max: 100, step: 1, default: 40 }),
    passes: number({
      label: 'Training',
      unit: 'passes',
      min: 0,
      max: 40,
      step: 1,
      whole: true,
      default: 12,
    }),
    take: takeField('walk'),
    frame: frameField(SPAN, 12),
    view: orbit(-88, 8),
  },
  made: ['take'],
  uses: { forwardPass },
  playback: playLoop('frame', 1.5),
  *warm({ take, passes }) {
    yield void clipNamed(take);
    for (let pass = 0; pass <= passes; pass++) yield void networkAfter(pass);
  },
  derive({ place, passes, take: name, frame }, uses) {
    const chosen = clipNamed(name);
    const tooShort = frameCount(chosen) <= SPAN + 2 * CONTEXT;
    const take = tooShort ? clipNamed('walk') : chosen;
    const gap = gapIn(take, place);
    const now = gap.start + frame;
    const errors = errorsOf(take, passes, uses.forwardPass);
    return {
      real: sampleFrame(take, now),
      bySlerp: slerpFill(gap, now),
      learned: learnedFill(networkAfter(passes), gap, uses.forwardPass)(now),
      errors,
      tooShort,
      sentence: `Over this take, slerp puts a joint ${fixed(errors.slerp.mean, 1)} centimetres wrong on average, and the network ${fixed(errors.learned.mean, 1)}.`,
    };
  },
});
