import { evenlySpaced } from '~/core/math/scalar';
import { add, dot, polar, type Vec2 } from '~/core/math/vector';
import { vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed, tuple } from '~/model/numerals';

export const TOP = 2;
/** How fast the hill falls away along x and along y. */
export const FALL: Vec2 = [0.2, 0.6];

export const heightAt = ([x, y]: Vec2): number => TOP - FALL[0] * x * x - FALL[1] * y * y;

/** The height, one step from a point, of the plane that touches the hill there. */
export const heightOnTangent = (point: Vec2, gradient: Vec2, step: Vec2): number =>
  heightAt(point) + dot(gradient, step);

function contour(height: number): Vec2[] {
  return evenlySpaced(0, 2 * Math.PI, 61).map((angle) => {
    const [x, y] = polar(Math.sqrt(TOP - height), angle);
    return [x / Math.sqrt(FALL[0]), y / Math.sqrt(FALL[1])];
  });
}

export const CONTOURS = evenlySpaced(0, 1.75, 8).map(contour);

/** The hill cut through a point, along x (0) or y (1), from foot to foot. */
function cut(
  point: Vec2,
  axis: number,
): { ends: Vec2[]; profile: Vec2[]; here: Vec2; slope: number; tangent: Vec2[] } {
  const moved = (to: number): Vec2 => (axis ? [point[0], to] : [to, point[1]]);
  const foot = Math.sqrt(heightAt(moved(0)) / FALL[axis]);
  const here: Vec2 = [point[axis], heightAt(point)];
  const slope = -2 * FALL[axis] * point[axis];
  return {
    ends: [moved(-foot), moved(foot)],
    profile: evenlySpaced(-foot, foot, 33).map((to) => [to, heightAt(moved(to))]),
    here,
    slope,
    tangent: [-0.9, 0.9].map((reach) => add(here, polar(reach, Math.atan(slope)))),
  };
}

export default defineFigure({
  title: 'The way uphill',
  summary: 'Walk about on a hill. Its slopes along x and along y make one arrow, the gradient.',
  fields: {
    point: vector({
      label: 'Point',
      min: [-2.2, -1.3],
      max: [2.2, 1.3],
      step: 0.05,
      default: [-2, -0.8],
    }),
  },
  derive({ point }) {
    const cuts = [cut(point, 0), cut(point, 1)];
    const gradient: Vec2 = [cuts[0].slope, cuts[1].slope];
    return {
      level: contour(heightAt(point)),
      cuts,
      gradient,
      tip: add(point, gradient),
      sentence: `At ${tuple(point)} the height is ${fixed(heightAt(point))} and the gradient is ${tuple(gradient)}.`,
    };
  },
});
