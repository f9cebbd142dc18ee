import { dot, mix, normalize, scale, subtract, type Vec2 } from '../toolkit';
import { left, type Polygon } from './given';

/** Up to two points at which overlapping shapes touch, in any order. `normal` runs from `a` to `b`. */
export function manifold(a: Polygon, b: Polygon, normal: Vec2): { at: Vec2; depth: number }[] {
  const faceOf = (corners: Polygon, toward: Vec2): { ends: Vec2[]; out: Vec2; facing: number } =>
    corners
      .map((corner, i) => {
        const ends = [corner, corners[(i + 1) % corners.length]];
        const out = normalize(left(subtract(ends[0], ends[1])));
        return { ends, out, facing: dot(out, toward) };
      })
      .reduce((best, face) => (face.facing > best.facing ? face : best));
  const [ofA, ofB] = [faceOf(a, normal), faceOf(b, scale(normal, -1))];
  const [reference, incident] = ofB.facing > ofA.facing + 1e-4 ? [ofB, ofA] : [ofA, ofB];

  const along = left(reference.out);
  const [low, high] = reference.ends.map((end) => dot(end, along));
  const [from, to] = incident.ends.map((end) => dot(end, along));
  if (Math.max(from, to) < low || Math.min(from, to) > high) return [];
  return [from, to]
    .map((place) => {
      const kept = Math.min(high, Math.max(low, place));
      const at = mix(incident.ends[0], incident.ends[1], (kept - from) / (to - from));
      return { at, depth: dot(subtract(reference.ends[0], at), reference.out) };
    })
    .filter(({ depth }) => depth > 0);
}
