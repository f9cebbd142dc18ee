import { expect, test } from 'vitest';
import { blendFace, faceOffset, HINGE, NEUTRAL } from '~/cast/face/face';
import { faceSolids } from '~/cast/face/solids';
import { turnJaw } from '~/cast/face/jaw';
import { INNER_BROW, LOWER_LIP, MOUTH_CORNER, vertexOf } from '~/cast/face/landmarks';
import { SHAPES } from '~/cast/face/patch';
import { distance } from '~/core/math/vector';

test.each(SHAPES)('%s moves some of the neutral vertices, and leaves most alone', (name) => {
  const offset = faceOffset(name);
  expect(offset).toHaveLength(NEUTRAL.length);
  expect(offset.every(Number.isFinite)).toBe(true);
  const moved = offset.filter((value) => Math.abs(value) > 0.01).length;
  expect(moved).toBeGreaterThan(50);
  expect(moved).toBeLessThan(offset.length / 4);
});

test.each([
  ['smile', MOUTH_CORNER, 1, 1],
  ['frown', MOUTH_CORNER, 1, -1],
  ['wide', MOUTH_CORNER, 0, 1],
  ['pucker', MOUTH_CORNER, 0, -1],
  ['jawOpen', LOWER_LIP, 1, -1],
  ['innerBrows', INNER_BROW, 1, 1],
  ['browsDown', INNER_BROW, 1, -1],
])('%s moves its landmark the way that its name says', (name, vertex, axis, sign) => {
  expect(sign * vertexOf(faceOffset(name), vertex)[axis]).toBeGreaterThan(0.08);
});

test('every expression is drawn with the same triangles', () => {
  const [rest, posed] = [NEUTRAL, blendFace({ smile: 1, blink: 1 })].map(faceSolids);
  posed.forEach(({ mesh }, i) => {
    expect(mesh.indices).toBe(rest[i].mesh.indices);
    expect(mesh.normals.every(Number.isFinite)).toBe(true);
  });
});

test('the jaw bone swings the lower lip round the hinge, and leaves the brow', () => {
  const open = turnJaw(NEUTRAL, 0.35);
  const [before, after] = [NEUTRAL, open].map((shape) => vertexOf(shape, LOWER_LIP));
  expect(distance(after, HINGE)).toBeCloseTo(distance(before, HINGE), 2);
  expect(before[1] - after[1]).toBeGreaterThan(0.4);
  expect(distance(vertexOf(open, INNER_BROW), vertexOf(NEUTRAL, INNER_BROW))).toBeLessThan(1e-6);
});
