// Bézier curves of any degree, with the parameter t running from 0 to 1.
import { mix, scale, subtract, type Vector } from '../math/vector';
import type { Key } from './piece';

/**
 * Every round of de Casteljau's algorithm, from the control points down
 * to a single point, which is on the curve.
 */
export function deCasteljau(points: Vector[], t: number): Vector[][] {
  const rounds = [points];
  while (points.length > 1) {
    const last = points;
    points = last.slice(1).map((next, i) => mix(last[i], next, t));
    rounds.push(points);
  }
  return rounds;
}

/** The point of a Bézier curve of any degree, for t from 0 to 1. */
export function bezierPoint(points: readonly Vector[], t: number): Vector {
  if (points.length === 0) throw new RangeError('A curve needs a point.');
  // De Casteljau's rounds, each written over the last.
  const round = points.slice();
  for (let last = round.length - 1; last > 0; last--)
    for (let i = 0; i < last; i++) round[i] = mix(round[i], round[i + 1], t);
  return round[0];
}

/** How much each of the degree + 1 control points counts at t. */
export function bernsteinBasis(degree: number, t: number): number[] {
  let ways = 1;
  return Array.from({ length: degree + 1 }, (_, k) => {
    if (k > 0) ways = (ways * (degree - k + 1)) / k;
    return ways * t ** k * (1 - t) ** (degree - k);
  });
}

/** The control points of the curve's velocity, which is one degree lower. */
export function bezierDerivative(points: readonly Vector[]): Vector[] {
  const degree = points.length - 1;
  if (degree === 0) return [points[0].map(() => 0)];
  return points
    .slice(1)
    .map((next, i) => scale(subtract(next, points[i]), degree));
}

/** The control points of the part before t, and of the part after it. */
export function splitBezier(
  points: readonly Vector[],
  t: number,
): [Vector[], Vector[]] {
  const rounds = deCasteljau([...points], t);
  return [
    rounds.map((round) => round[0]),
    rounds.map((round) => round[round.length - 1]).reverse(),
  ];
}

/** The keys that run along a cubic Bézier curve from time 0 to `duration`. */
export function hermiteFromBezier(
  points: readonly Vector[],
  duration = 1,
): [Key<Vector>, Key<Vector>] {
  if (points.length !== 4 || !(duration > 0)) {
    throw new RangeError('A segment needs four points and a duration above 0.');
  }
  const [start, , end] = bezierDerivative(points);
  return [
    { time: 0, value: points[0], slope: scale(start, 1 / duration) },
    { time: duration, value: points[3], slope: scale(end, 1 / duration) },
  ];
}
