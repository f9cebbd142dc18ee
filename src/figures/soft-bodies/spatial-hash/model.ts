import { seededRandom } from '~/core/math/random';
import { distance, type Vec2 } from '~/core/math/vector';
import { hashCell } from '~/core/soft/self-collision';
import { number, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';

export const [WIDE, HIGH] = [14, 7];

/** A folded thread, seen from the side, in cells. */
const random = seededRandom(4);
export const POINTS = Array.from({ length: 72 }, (_, i): Vec2 => [
  7 + 5.9 * Math.sin(0.17 * i - 1.2) * (1 - i / 260) + 0.2 * random(),
  0.5 + 0.083 * i + 0.2 * random(),
]);

export default defineFigure({
  title: 'Spatial hashing',
  summary: 'Look for neighbours in nine cells, through a table far smaller than space.',
  fields: {
    at: vector({
      label: 'Point',
      default: [10.3, 4.3],
      min: [1, 1],
      max: [WIDE - 1.05, HIGH - 1.05],
      step: 0.05,
    }),
    size: number({ label: 'Buckets', min: 10, max: 300, step: 1, whole: true, default: 60 }),
  },
  uses: { hashCell },
  derive({ at, size }, uses) {
    const bucketOf = ([x, y]: Vec2): number =>
      uses.hashCell(Math.floor(x), Math.floor(y), 0, Math.round(size));
    const cells = Array.from({ length: WIDE * HIGH }, (_, n): Vec2 => [
      n % WIDE,
      Math.floor(n / WIDE),
    ]);
    const isNear = ([x, y]: Vec2): boolean =>
      Math.abs(x - Math.floor(at[0])) <= 1 && Math.abs(y - Math.floor(at[1])) <= 1;
    const asked = cells.filter(isNear);
    const buckets = new Set(asked.map(bucketOf));
    const tested = POINTS.filter((point) => buckets.has(bucketOf(point)));
    const found = tested.filter((point) => distance(point, at) < 1);
    const held = POINTS.map(bucketOf);
    return {
      /** How many points each bucket holds, and whether it is looked in. */
      table: Array.from({ length: Math.round(size) }, (_, bucket) => ({
        count: held.filter((one) => one === bucket).length,
        looked: buckets.has(bucket),
      })),
      asked: asked.map((cell) => ({ cell, bucket: bucketOf(cell) })),
      shared: cells.filter((cell) => !isNear(cell) && buckets.has(bucketOf(cell))),
      tested,
      found,
      sentence: `Of ${POINTS.length} points, ${tested.length} are tested, and ${found.length} ${found.length === 1 ? 'is' : 'are'} within reach.`,
    };
  },
});
