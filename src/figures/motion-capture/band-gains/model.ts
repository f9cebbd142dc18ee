import { LEGS } from '~/cast/mannequin/skeleton';
import { recent } from '~/cast/recent';
import { bandMixer, splitBands } from '~/core/capture/bands';
import { footPaths, framesSeenByFeet, placeFeet } from '~/core/animation/humanoid/feet';
import type { Vec2, Vector } from '~/core/math/vector';
import { frameCount, framesOf, type Clip } from '~/core/animation/clip';
import type { Pose } from '~/core/animation/pose';
import { sampleClip, sampleFrame } from '~/core/animation/sample';
import { number, orbit, type NumberField } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { clipNamed, takeField } from '~/model/takes';
import { progressField } from '~/model/time';
import { elbowBend, PLAYS_CLIP, poseAt } from '../clip';

/** In seconds: the smoothings that part the high, middle and low frequency bands, and the posture under them. */
const WIDTHS = [0.11, 0.25, 0.8];

function gain(label: string, opening: number): NumberField {
  return number({ label, unit: '×', min: 0, max: 3, step: 0.05, default: opening, detents: [1] });
}

const analysed = recent((take: Clip, split: typeof splitBands) => {
  const bend = framesOf(take).map((frame) => elbowBend(sampleFrame(take, frame)));
  return {
    mix: bandMixer(take, WIDTHS, split),
    feet: footPaths(take, LEGS),
    bands: split(
      bend,
      WIDTHS.map((width) => width / take.frameTime),
    ),
  };
});

/** With the highest band first. The feet are put back where they were. */
export function restyled(
  take: Clip,
  gains: Vector,
  split: typeof splitBands = splitBands,
  [first, last]: Vec2 = [0, frameCount(take) - 1],
): Clip {
  const { mix, feet } = analysed(take, split);
  const goals = feet.map((path) => path.slice(first, last + 1));
  return placeFeet(mix(gains, first, last), LEGS, goals);
}

/** One pose of the restyled take, from only the frames that bear on it. */
function restyledAt(take: Clip, gains: Vector, split: typeof splitBands, progress: number): Pose {
  const time = (take.duration * progress) / 100;
  const [frame, seen] = [Math.floor(time / take.frameTime), framesSeenByFeet(take.frameTime)];
  const span: Vec2 = [Math.max(0, frame - seen), Math.min(frameCount(take) - 1, frame + 1 + seen)];
  return sampleClip(restyled(take, gains, split, span), time - span[0] * take.frameTime);
}

export default defineFigure({
  title: 'An equaliser for motion',
  summary: 'Turn a take’s low, middle and high frequency bands up and down, and its mood changes.',
  fields: {
    slow: gain('Low', 1),
    middle: gain('Middle', 1),
    quick: gain('High', 3),
    take: takeField('wave'),
    progress: progressField(48),
    view: orbit(-38, 6),
  },
  made: ['take'],
  uses: { splitBands },
  playback: PLAYS_CLIP,
  *warm({ take }, uses) {
    yield void clipNamed(take);
    yield void analysed(clipNamed(take), uses.splitBands);
  },
  derive({ take: name, slow, middle, quick, progress }, uses) {
    const take = clipNamed(name);
    const gains = [quick, middle, slow];
    const graph = (band: number[], factor: number): Vec2[] =>
      band
        .map((value, i): Vec2 => [(100 * i) / (band.length - 1), factor * value])
        .filter((_, i) => i % 2 === 0);
    const { bands } = analysed(take, uses.splitBands);
    return {
      original: poseAt(take, progress),
      pose: restyledAt(take, gains, uses.splitBands, progress),
      bands: gains.map((factor, k) => ({
        before: graph(bands[k], 1),
        after: graph(bands[k], factor),
      })),
      peak: bands
        .slice(0, -1)
        .flat()
        .reduce((most, value) => Math.max(most, Math.abs(value)), 1),
      sentence: `The low band is at ${fixed(slow)} times its size, the middle at ${fixed(middle)} and the high at ${fixed(quick)}.`,
    };
  },
});
