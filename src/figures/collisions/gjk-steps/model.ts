import { differenceSupport, gjk } from '~/core/convex/gjk';
import { expandPolygon, supportPoint } from '~/core/convex/polygons';
import { convexHull } from '~/core/math/convex-hull';
import { length, normalize, scale, subtract, type Vec2, type Vector } from '~/core/math/vector';
import { angle, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { playOnce, stepField } from '~/model/time';
import { PENTAGON, placedShape, TRIANGLE } from '../shapes';

const MOST = 8;

export default defineFigure({
  title: 'GJK and EPA',
  summary: 'Walk a simplex toward the origin, inside the difference of two shapes.',
  fields: {
    at: vector({
      label: 'Triangle',
      default: [1.9, -0.5],
      min: [-2, -1.2],
      max: [2, 1.2],
      step: 0.02,
    }),
    turn: angle({ label: 'Turn of the triangle', default: 0 }),
    stage: stepField('Step', MOST, 2, { min: 1 }),
  },
  playback: playOnce('stage', 7),
  uses: { supportPoint },
  derive({ at, turn, stage }, uses) {
    const second = placedShape(TRIANGLE, at, turn);
    const [ofA, ofB] = [PENTAGON, second].map(
      (corners) => (direction: Vector) => uses.supportPoint(corners, direction),
    );
    // A poor first direction, so that there is something to watch.
    const { steps, meet } = gjk(ofA, ofB, [-1, 0.3]);
    const walked = steps.map(({ corners, nearest }, i) => ({
      /** The last simplex with the new point, before any corner is dropped. */
      tried: [corners[0], ...(steps[i - 1]?.corners ?? [])].map(({ point }) => point),
      method: 'GJK',
      points: corners.map(({ point }) => point),
      nearest: [nearest[0], nearest[1]] as Vec2,
      sources: [corners[0].a, corners[0].b],
    }));
    const expanded = meet
      ? expandPolygon(
          walked[walked.length - 1].points,
          (direction) => differenceSupport(ofA, ofB, direction).point,
        ).map(({ polygon, normal, depth }) => ({
          method: 'EPA',
          tried: [],
          points: polygon,
          nearest: scale(normal, depth),
          sources: [],
        }))
      : [];
    const all = [...walked, ...expanded];
    const index = Math.min(Math.ceil(stage), all.length) - 1;
    const shown = all[stage === MOST ? all.length - 1 : index];
    const size = fixed(length(shown.nearest));
    const done = shown === all[all.length - 1];
    const says = done
      ? `Done at step ${all.length}: the shapes ${meet ? 'overlap by' : 'are apart by'} ${size}.`
      : shown.method === 'EPA'
        ? `EPA: the depth is at least ${size}.`
        : meet && index === walked.length - 1
          ? 'GJK: the simplex holds the origin, so the shapes overlap.'
          : `GJK: the distance is at most ${size}.`;
    const toward =
      done || length(shown.nearest) < 1e-9
        ? undefined
        : normalize(scale(shown.nearest, shown.method === 'EPA' ? 1 : -1));
    const support = toward && differenceSupport(ofA, ofB, toward);
    return {
      second,
      difference: convexHull(PENTAGON.flatMap((a) => second.map((b) => subtract(a, b)))),
      ...shown,
      /** B turned through half a turn, at each corner of A. Together they span the difference. */
      copies: PENTAGON.map((a) => second.map((b) => subtract(a, b))),
      /** The way that the search looks next, and the corners that it finds on A, on B and on their difference. */
      search: toward && support && { toward, ...support },
      meet,
      sentence: says,
    };
  },
});
