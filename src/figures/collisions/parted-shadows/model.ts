import { edgeNormals, gapBetween, shadowOn } from '~/core/convex/polygons';
import { degrees, radians } from '~/core/math/scalar';
import { add, dot, heading, polar, scale, type Vec2 } from '~/core/math/vector';
import { angle, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { PENTAGON, placedShape, TRIANGLE } from '../shapes';

export const FIRST = placedShape(PENTAGON, [-0.6, -0.2], 0);
/** How far from the middle the shadows are drawn. */
export const SCREEN = 2.35;

export default defineFigure({
  title: 'Separating axes',
  summary: 'Turn an axis until two shadows part. If none will do, the shapes overlap.',
  fields: {
    axis: angle({ label: 'Axis', min: -90, max: 90, default: 0 }),
    at: vector({
      label: 'Triangle',
      default: [0.8, 0.8],
      min: [-1.2, -1.2],
      max: [1.2, 1.2],
      step: 0.02,
    }),
    turn: angle({ label: 'Turn of the triangle', default: -20 }),
  },
  uses: { shadowOn },
  derive({ axis, at, turn }, uses) {
    const second = placedShape(TRIANGLE, at, turn);
    const along = polar(1, radians(axis));
    const inLight = (place: number, depth: number): Vec2 =>
      add(scale(along, place), polar(depth, radians(axis - 90)));
    const onScreen = (place: number): Vec2 => inLight(place, SCREEN);
    const [a, b] = [FIRST, second].map((corners) => uses.shadowOn(corners, along));
    const gap = gapBetween(a, b);
    const tried = [...edgeNormals(FIRST), ...edgeNormals(second)].map((normal) => ({
      axis: degrees(heading(scale(normal, normal[0] < 0 ? -1 : 1))),
      gap: gapBetween(shadowOn(FIRST, normal), shadowOn(second, normal)),
    }));
    const best = tried.reduce((most, one) => (one.gap > most.gap ? one : most));
    const rays = (corners: Vec2[]): Vec2[][] =>
      shadowOn(corners, along).map((place) => [
        corners.find((corner) => dot(corner, along) === place) ?? corners[0],
        onScreen(place),
      ]);
    const between = b[0] - a[1] > a[0] - b[1] ? [a[1], b[0]] : [b[1], a[0]];
    return {
      second,
      screen: [-2.1, 2.3].map(onScreen),
      shadows: [a, b].map((shadow) => shadow.map(onScreen)),
      rays: [FIRST, second].map(rays),
      between: between.map(onScreen),
      /** The outline of the thickest wall that stands between the shapes, along the light. */
      wall:
        gap > 0
          ? [...between.map(onScreen), ...between.toReversed().map((place) => inLight(place, -1.9))]
          : [],
      curve: Array.from({ length: 91 }, (_, i): Vec2 => {
        const normal = polar(1, radians(2 * i - 90));
        return [2 * i - 90, gapBetween(shadowOn(FIRST, normal), shadowOn(second, normal))];
      }),
      tried,
      gap,
      best,
      sentence: `The shadows ${gap > 0 ? 'are apart by' : 'overlap by'} ${fixed(Math.abs(gap))}. ${best.gap > 0 ? 'The shapes do not touch.' : `The shapes overlap, to a depth of ${fixed(-best.gap)}.`}`,
    };
  },
});
