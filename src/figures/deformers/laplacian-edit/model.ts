import { laplacianCoordinate, laplacianCoordinates, laplacianEdit } from '~/core/deform/laplacian';
import { degrees, radians } from '~/core/math/scalar';
import {
  add,
  heading,
  mix,
  polar,
  scale,
  signedAngle,
  subtract,
  type Vec2,
} from '~/core/math/vector';
import { angle, number, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';

const STEP = 0.15;
const COUNT = 29;
/** The vertices that are the tips of spikes. */
const TIPS = [5, 8, 11, 14, 17, 20, 23];
const REST = Array.from({ length: COUNT }, (_, i): Vec2 => [STEP * i, TIPS.includes(i) ? 0.36 : 0]);
const NEIGHBOURS = REST.map((_, i) => [i - 1, i + 1].filter((j) => REST[j]));

export default defineFigure({
  title: 'Laplacian editing',
  summary: 'Pull the end of a spiky tail. Its spikes survive, but they do not turn with it.',
  fields: {
    end: vector({ label: 'End', default: [3.4, 2.1], min: [1, -0.5], max: [4.6, 2.4], step: 0.01 }),
    turn: angle({ label: 'Direction of the end', min: -90, max: 150, default: 80, detents: [0] }),
    detail: number({
      label: 'Detail',
      unit: '%',
      min: 0,
      max: 200,
      step: 1,
      default: 100,
      detents: [100],
    }),
  },
  uses: { laplacianCoordinate },
  derive({ end, turn, detail }, uses) {
    const pins = new Map<number, Vec2>(
      [0, 1, 2].flatMap((k): [number, Vec2][] => [
        [k, REST[k]],
        [COUNT - 1 - k, subtract(end, polar(k * STEP, radians(turn)))],
      ]),
    );
    const deltas = laplacianCoordinates(REST, NEIGHBOURS, uses.laplacianCoordinate).map((delta) =>
      scale(delta, detail / 100),
    );
    const vertices = laplacianEdit(REST, NEIGHBOURS, pins, deltas) as Vec2[];
    const arrowsOf = (all: Vec2[]): Vec2[][] =>
      TIPS.map((i) => [mix(all[i - 1], all[i + 1], 0.5), all[i]]);
    const last = TIPS[TIPS.length - 1];
    const base = degrees(signedAngle([1, 0], subtract(vertices[last + 1], vertices[last - 1])));
    return {
      rest: REST,
      vertices,
      pins: [...pins.values()],
      spikes: TIPS.map((i) => vertices.slice(i - 1, i + 2)),
      arrows: arrowsOf(vertices),
      /** Each spike as it would stand if it had turned with its base. */
      upright: TIPS.map((i) => {
        const [from, to] = [vertices[i - 1], vertices[i + 1]];
        return [
          from,
          add(
            mix(from, to, 0.5),
            polar((0.36 * detail) / 100, heading(subtract(to, from)) + Math.PI / 2),
          ),
          to,
        ];
      }),
      /** The flesh under the spine, which is only drawn. It tapers to the tip. */
      belly: vertices
        .flatMap((at, i) => {
          if (i % 3 || i > COUNT - 2) return [];
          const along = subtract(
            vertices[Math.min(i + 3, COUNT - 1)],
            vertices[Math.max(i - 3, 0)],
          );
          return [add(at, polar(0.55 * (1 - i / (COUNT - 1)), heading(along) - Math.PI / 2))];
        })
        .reverse(),
      lever: add(end, polar(0.5, radians(turn))),
      base,
      sentence: `The base of the last spike has turned by ${fixed(base, 0)}°.`,
    };
  },
});
