// What a stored film must be. Whatever passes can be played with no further check.
import * as v from 'valibot';
import { KEY_MODES } from '../../model/channel';
import {
  EFFECTS,
  entriesOf,
  FILM_LIMITS,
  keyCount,
  KINDS,
  MOST_LATTICE_POINTS,
  ridesOn,
  SETS,
  splitChannel,
  THINNEST_LATTICE,
  type Film,
} from '../film';
import { LONGEST_TAKE_SECONDS } from '../play/Library';

const { frames: LAST, items, size } = FILM_LIMITS;

/** What the studio's controls offer, and a file may hold. */
export const RANGES = {
  speed: { min: 0.1, max: 3, step: 0.01 },
  thrown: { min: 0, max: 4, step: 0.05 },
  frequency: { min: 0.5, max: 6, step: 0.1 },
  decay: { min: 2, max: 20, step: 0.5 },
  amount: { min: 0, max: 3, step: 0.05 },
  round: { min: -180, max: 180, step: 1 },
  up: { min: 10, max: 90, step: 1 },
};
export const SHORTEST_TRIM = 0.04;

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const NUMBER = within({ min: -size, max: size });
const FRAME = within({ min: 0, max: LAST });
const WHOLE_FRAME = v.pipe(FRAME, v.integer());
const SECONDS = within({ min: 0, max: LONGEST_TAKE_SECONDS + 1 });
const NAME = v.pipe(v.string(), v.maxLength(200));
const ID = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
const VECTOR = v.array(NUMBER);
const CHANNEL = v.pipe(NAME, v.regex(/^(position|rotation|scale|control|lattice):./s));
const POINT = v.strictTuple([NUMBER, NUMBER, NUMBER]);
const COUNT = v.pipe(within({ min: 2, max: MOST_LATTICE_POINTS }), v.integer());
const SPAN = { start: WHOLE_FRAME, end: WHOLE_FRAME };

const KEY = v.object({
  frame: FRAME,
  value: VECTOR,
  mode: v.picklist(KEY_MODES),
  slopes: v.optional(v.strictTuple([VECTOR, VECTOR])),
});

const ACTOR = v.object({
  id: ID,
  name: NAME,
  kind: v.picklist(KINDS),
  file: v.optional(NAME),
  colour: v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i))),
  effect: v.optional(v.picklist(EFFECTS)),
  rotations: v.picklist(['quaternion', 'euler']),
  tracks: v.record(CHANNEL, v.pipe(v.array(KEY), v.nonEmpty())),
  values: v.record(CHANNEL, VECTOR),
  strips: v.array(
    v.object({
      ...SPAN,
      take: NAME,
      trim: v.strictTuple([SECONDS, SECONDS]),
      speed: within(RANGES.speed),
      fade: FRAME,
    }),
  ),
  pins: v.array(
    v.object({
      ...SPAN,
      part: NAME,
      position: POINT,
      rotation: v.strictTuple([NUMBER, NUMBER, NUMBER, NUMBER]),
    }),
  ),
  holds: v.array(
    v.object({
      ...SPAN,
      parent: ID,
      part: NAME,
      grip: v.boolean(),
      thrown: v.optional(within(RANGES.thrown)),
    }),
  ),
  springs: v.array(
    v.object({
      part: NAME,
      frequency: within(RANGES.frequency),
      decay: within(RANGES.decay),
      amount: within(RANGES.amount),
    }),
  ),
  lattice: v.optional(
    v.object({ min: POINT, max: POINT, counts: v.strictTuple([COUNT, COUNT, COUNT]) }),
  ),
  fall: v.optional(
    v.object({
      start: v.pipe(WHOLE_FRAME, v.maxValue(LAST - 1)),
      thrown: within(RANGES.thrown),
    }),
  ),
});

export const FILM_SCHEMA = v.object({
  title: NAME,
  frames: v.pipe(WHOLE_FRAME, v.minValue(1)),
  set: v.picklist(SETS),
  sun: v.strictTuple([within(RANGES.round), within(RANGES.up)]),
  actors: v.array(ACTOR),
  cuts: v.array(v.object({ frame: WHOLE_FRAME, camera: ID })),
  files: v.array(
    v.object({
      name: NAME,
      kind: v.picklist(['character', 'take']),
      digest: v.pipe(v.string(), v.maxLength(100_000)),
      joints: v.optional(v.record(NAME, v.pipe(v.number(), v.safeInteger(), v.minValue(0)))),
      up: v.optional(v.picklist(['+y', '+z', '-y', '-z'])),
    }),
  ),
});

const inOrder = (list: readonly { frame: number }[]): boolean =>
  list.every(({ frame }, i) => i === 0 || frame > list[i - 1].frame);

/** Which limit a film is past, in words that follow "It has", if any. */
export function excessIn(film: Film): string | undefined {
  const total = (list: 'strips' | 'pins' | 'holds' | 'springs'): number =>
    film.actors.reduce((sum, actor) => sum + actor[list].length, 0);
  const counts: [string, number, number][] = [
    ['actors', film.actors.length, FILM_LIMITS.actors],
    ['keys', keyCount(film), FILM_LIMITS.keys],
    ['springs', total('springs'), FILM_LIMITS.springs],
    ['takes', total('strips'), items],
    ['pins', total('pins'), items],
    ['parents', total('holds'), items],
    ['cuts', film.cuts.length, items],
    ['files', film.files.length, items],
  ];
  const over = counts.find(([, count, most]) => count > most);
  return over && `more than ${over[2].toLocaleString('en')} ${over[0]}`;
}

/** What is wrong between the parts of a film, each of which is sound by itself. */
export function contradictionIn({ actors, cuts }: Film): string | undefined {
  const kindOf = new Map(actors.map(({ id, kind }) => [id, kind]));
  if (kindOf.size < actors.length) return 'two actors have one id';
  if (!actors.some(({ kind }) => kind === 'camera')) return 'it has no camera';
  if (cuts.some(({ camera }) => kindOf.get(camera) !== 'camera')) return 'a cut names no camera';
  if (!inOrder(cuts)) return 'its cuts are out of order';
  for (const { id, name, tracks, values, strips, pins, holds, lattice } of actors) {
    const whose = `“${name.slice(0, 40)}”`;
    const fits = (channel: string, { length }: readonly number[]): boolean =>
      length === (channel.startsWith('control:') ? 1 : 3);
    for (const [channel, keys] of entriesOf(tracks)) {
      if (!inOrder(keys)) return `the keys of ${whose} are out of order`;
      if (
        !keys.every(({ value, slopes = [] }) =>
          [value, ...slopes].every((part) => fits(channel, part)),
        )
      )
        return `a key of ${whose} has the wrong count of numbers`;
    }
    if (!entriesOf(values).every((entry) => fits(...entry)))
      return `a value of ${whose} has the wrong count of numbers`;
    if ([...strips, ...pins, ...holds].some(({ start, end }) => end <= start))
      return `a take, pin or parent of ${whose} ends before it starts`;
    if (strips.some(({ trim }) => trim[1] - trim[0] < SHORTEST_TRIM / 2))
      return `a take of ${whose} is trimmed to nothing`;
    if (pins.some(({ rotation }) => Math.abs(Math.hypot(...rotation) - 1) > 0.01))
      return `a pin of ${whose} has no proper rotation`;
    if (
      holds.some(({ parent, start }, i) => !kindOf.has(parent) || start < (holds[i - 1]?.end ?? 0))
    )
      return `a parent of ${whose} is missing, or overlaps another`;
    if (lattice?.max.some((high, axis) => high - lattice.min[axis] < THINNEST_LATTICE))
      return `the lattice of ${whose} is flat`;
    const points = lattice?.counts.reduce((product, count) => product * count) ?? 0;
    const strays = [...entriesOf(tracks), ...entriesOf(values)]
      .map(([channel]) => splitChannel(channel))
      .some(([property, point]) => property === 'lattice' && !(Number(point) < points));
    if (strays) return `${whose} moves a point that its lattice lacks`;
    if (ridesOn(actors, id, id)) return `${whose} is its own parent`;
  }
  return undefined;
}
