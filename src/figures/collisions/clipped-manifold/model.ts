import { clipSegment, edgeNormals } from '~/core/convex/polygons';
import { distance, type Vec2 } from '~/core/math/vector';
import { angle, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { placedShape, rectangle } from '../shapes';

export const HALF = 1.1;
export const BELOW = placedShape(rectangle(HALF, 0.4), [0, -0.4], 0);

export default defineFigure({
  title: 'A contact manifold',
  summary: 'Clip the lower edge of one box to the top of another, and keep the ends that touch.',
  fields: {
    at: vector({
      label: 'Upper box',
      default: [0.75, 0.34],
      min: [-1.6, 0.25],
      max: [1.6, 1],
      step: 0.01,
    }),
    turn: angle({ label: 'Turn', min: -40, max: 40, default: -3, detents: [0] }),
  },
  uses: { clipSegment },
  derive({ at, turn }, uses) {
    const above = placedShape(rectangle(0.9, 0.45), at, turn);
    const downward = edgeNormals(above).map(([, y]) => y);
    const first = downward.indexOf(Math.min(...downward));
    const incident = [above[first], above[(first + 1) % 4]];
    const misses = [-1, 1].some((side) => incident.every(([x]) => side * x > HALF));
    const clipped = misses
      ? []
      : uses.clipSegment(uses.clipSegment(incident, [1, 0], HALF), [-1, 0], HALF);
    const contacts = clipped.filter(([, y]) => y <= 0);
    return {
      above,
      incident,
      clipped,
      overhangs: incident.flatMap((end, n) =>
        clipped[n] && Math.abs(end[0]) > HALF
          ? [[end, clipped.reduce((a, b) => (distance(a, end) < distance(b, end) ? a : b))]]
          : [],
      ),
      contacts: contacts.map(([x, y]): Vec2[] => [
        [x, y],
        [x, y + 0.5],
      ]),
      sentence: `The manifold has ${['no points', 'one point', 'two points'][contacts.length]}.`,
    };
  },
});
