import type { FrameOf } from '~/model/figure';
import { defaultState } from '~/model/state';
import { tasksOf } from '~/model/task';
import model from './model';

const task = tasksOf<typeof model>();

const WIDTHS = [18, 23, 29, 36, 45, 56, 70, 88];
const TOO_WIDE = 150;

/** A quick, quiet wave bears little smoothing and a slow, noisy one much, so no one width suits all. */
const WAVES = [
  { pace: 1, noise: 4, apart: 0.2 },
  { pace: 0.75, noise: 4, apart: 0.16 },
  { pace: 0.35, noise: 11, apart: 0 },
  { pace: 0.3, noise: 11, apart: 0 },
];

/** The gap may be this many times as far off as the whole may typically be. */
const GAP_MARGIN = 3;

function missInGap({ cleaned, truth, lost }: FrameOf<typeof model>): number {
  const misses = truth.map(([time, value], i) =>
    lost.some(([from, to]) => from < time && time < to) ? Math.abs(cleaned[i][1] - value) : 0,
  );
  return Math.max(...misses);
}

const clean = task.do({
  variant(dice) {
    const { pace, noise, apart } = dice.oneOf(WAVES);
    return dice.until(
      () => {
        const first = dice.between(0.4, 1.1, 0.02);
        const start = {
          first,
          second: Number((first + apart).toFixed(2)),
          third: first > 0.75 ? 0.1 : 1.6,
          noise: noise + dice.between(-1, 1),
          pace,
        };
        const frameFor = (bridge: 'line' | 'cubic', width: number): FrameOf<typeof model> =>
          model.derive({ ...defaultState(model.fields), ...start, bridge, width }, model.uses);
        const errorsOf = (bridge: 'line' | 'cubic'): number[] =>
          WIDTHS.map((width) => frameFor(bridge, width).error);
        const errors = errorsOf('cubic');
        const least = Math.min(...errors);
        const width = WIDTHS[errors.indexOf(least)];
        return {
          ...start,
          least,
          limit: Math.ceil(115 * least) / 100,
          width,
          swing: 10 * Math.round(26 / pace),
          miss: missInGap(frameFor('cubic', width)),
          plain: Math.min(
            ...errorsOf('line'),
            frameFor('cubic', 0).error,
            frameFor('cubic', TOO_WIDE).error,
          ),
        };
      },
      ({ limit, plain, miss }) => plain > 1.05 * limit && miss < 0.9 * GAP_MARGIN * limit,
    );
  },
  start: ({ first, second, third, noise, pace }) => ({ first, second, third, noise, pace }),
  editable: ['bridge', 'width'],
  goals: (frame, { width }, { limit, width: best }) => {
    const miss = missInGap(frame);
    const { error } = frame;
    return [
      {
        id: 'gap',
        label: 'It follows the hand through the gap',
        met: miss <= GAP_MARGIN * limit,
        feedback: 'It cuts the corner there.',
      },
      {
        id: 'error',
        label: 'It is close to the true motion throughout',
        met: error <= limit,
        feedback:
          width > 1.4 * best
            ? 'The peaks have been worn down.'
            : width < 0.7 * best
              ? 'It still shakes.'
              : 'Look at the gap.',
      },
    ];
  },
  solution: ({ width }) => ({ bridge: 'cubic', width }),
  mistake: () => ({ bridge: 'cubic', width: TOO_WIDE }),
});

export default { clean };
