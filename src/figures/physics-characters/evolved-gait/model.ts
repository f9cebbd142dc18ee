import { recent } from '~/cast/recent';
import { clamp } from '~/core/math/scalar';
import type { Vec2, Vector } from '~/core/math/vector';
import { number, orbit, table, type NumberField } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { autoplayLoop, timeField } from '~/model/time';
import { DT, GENES, standingBiped, stepBiped } from '../biped';
import { bipedPose } from '../bipedPose';
import { firstGenes, gaitOf, GENERATIONS, SECONDS } from './evolution';

const LANE = 1.1;

/** The coordinates at each of 60 frames a second, and how the trial went. */
export const replay = recent((genes: Vector) => {
  const [biped, gait] = [standingBiped(0), gaitOf(genes)];
  const frames: Vector[] = [];
  for (let step = 0; step <= SECONDS / DT; step++) {
    if (step % 4 === 0) frames.push([...biped.q]);
    stepBiped(biped, gait);
  }
  return {
    frames,
    metres: biped.q[0],
    airborne: biped.airborne,
    stood: SECONDS - biped.fallen,
    fell: biped.fallen > 0,
  };
}, 8);

const weight = (label: string, min: number, opening: number): NumberField =>
  number({ label, min, max: 1, step: 0.1, default: opening });
const reward = (label: string): NumberField =>
  number({ label, min: -20, max: 20, step: 0.01, default: 0 });

export default defineFigure({
  title: 'Evolving a gait',
  summary: 'Choose what is rewarded, and let a search find a way to walk.',
  fields: {
    speed: weight('Speed', -1, 1),
    thrift: weight('Thrift', 0, 0.7),
    air: weight('Time in the air', 0, 0),
    seed: number({ label: 'Seed', min: 1, max: 999, step: 1, whole: true, default: 1 }),
    history: table({
      label: 'Generations',
      row: 'generation',
      columns: [
        reward('Best reward'),
        reward('Mean reward'),
        ...GENES.map(([label]) =>
          number({ label, unit: '%', min: 0, max: 100, step: 1, whole: true, default: 50 }),
        ),
      ],
      rows: [0, GENERATIONS],
      default: [],
    }),
    generation: number({
      label: 'Generation',
      min: 1,
      max: GENERATIONS,
      step: 1,
      whole: true,
      default: GENERATIONS,
    }),
    time: timeField(SECONDS, 0.9),
    view: orbit(40, 14),
  },
  made: ['history'],
  playback: autoplayLoop('time'),
  // A gait belongs to the reward that bred it.
  constrain: (next, previous) =>
    next.history === previous.history &&
    (['speed', 'thrift', 'air'] as const).some((name) => next[name] !== previous[name])
      ? { ...next, history: [] }
      : next,
  *warm({ seed }) {
    for (const genes of firstGenes(seed, 4)) yield void replay(genes);
  },
  derive({ seed, history, generation: wanted, time }) {
    const generation = Math.min(wanted, history.length);
    // The chosen one is in front. Behind it are the first generation's best, and one drawn at random.
    const shown = [...new Set([generation, 1, 0])];
    const runs = (
      generation
        ? shown.map((n) => (n ? history[n - 1].slice(2) : firstGenes(seed, 1)[0]))
        : firstGenes(seed, 4)
    ).map((genes) => replay(genes));
    const at = Math.round(60 * time);
    const [{ frames, metres, airborne, stood, fell }] = runs;
    const rewards = [0, 1].map((column) =>
      history.map((row, i): Vec2 => [i + 1, clamp(row[column], -4, 10)]),
    );
    return {
      generation,
      walkers: runs.map((run, lane) => ({
        pose: bipedPose(run.frames[at], -LANE * lane),
        generation: generation && shown[lane],
      })),
      focus: [generation ? frames[at][0] : 0, (-LANE * (runs.length - 1)) / 2],
      rewards,
      sentence: !generation
        ? `Four controllers drawn at random, of which ${runs.filter((run) => !run.fell).length || 'none'} stayed up.`
        : fell
          ? `The best of generation ${generation} falls after ${fixed(stood, 1)} s.`
          : `The best of generation ${generation} goes ${fixed(Math.abs(metres), 1)} m ${metres < 0 ? 'backward' : 'forward'} in ${SECONDS} s, with ${fixed((100 * airborne) / SECONDS, 0)}% of that time in the air.`,
    };
  },
});
