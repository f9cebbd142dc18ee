/** Any run of numbers. */
export type Vector = readonly number[];
/** A point or a direction in the plane. */
export type Vec2 = readonly [number, number];
/** A point or a direction in space, right-handed with y up. */
export type Vec3 = readonly [number, number, number];

/** The unit vectors along x, y and z. */
export const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** A vector with as many components as `V`. */
export type Like<V extends Vector> = { readonly [K in keyof V]: number };

// Points are by far the commonest vectors, and are much quicker spelled out.

/** The sum of two vectors. */
export function add<V extends Vector>(a: V, b: NoInfer<Like<V>>): Like<V>;
export function add(a: Vector, b: Vector): Vector {
  if (a.length === 2) return [a[0] + b[0], a[1] + b[1]];
  if (a.length === 3) return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
  return weighted(a, 1, b, 1);
}

/** a − b: the vector from b to a. */
export function subtract<V extends Vector>(a: V, b: NoInfer<Like<V>>): Like<V>;
export function subtract(a: Vector, b: Vector): Vector {
  if (a.length === 2) return [a[0] - b[0], a[1] - b[1]];
  if (a.length === 3) return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
  return weighted(a, 1, b, -1);
}

/** The vector, made `factor` times as long. */
export function scale<V extends Vector>(v: V, factor: number): Like<V>;
export function scale(v: Vector, factor: number): Vector {
  if (v.length === 2) return [v[0] * factor, v[1] * factor];
  if (v.length === 3) return [v[0] * factor, v[1] * factor, v[2] * factor];
  const scaled: number[] = [];
  for (let i = 0; i < v.length; i++) scaled.push(v[i] * factor);
  return scaled;
}

/** The point a fraction `t` of the way from `a` to `b`. */
export function mix<V extends Vector>(
  a: V,
  b: NoInfer<Like<V>>,
  t: number,
): Like<V>;
export function mix(a: Vector, b: Vector, t: number): Vector {
  return weighted(a, 1 - t, b, t);
}

function weighted(a: Vector, s: number, b: Vector, t: number): Vector {
  if (a.length === 2) return [s * a[0] + t * b[0], s * a[1] + t * b[1]];
  if (a.length === 3)
    return [s * a[0] + t * b[0], s * a[1] + t * b[1], s * a[2] + t * b[2]];
  const sum: number[] = [];
  for (let i = 0; i < a.length; i++) sum.push(s * a[i] + t * b[i]);
  return sum;
}

/** The dot product: both lengths times the cosine of the angle between. */
export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** The length of a vector. */
export function length(v: Vector): number {
  return Math.sqrt(dot(v, v));
}

/** The distance between two points. */
export function distance(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) * (a[i] - b[i]);
  return Math.sqrt(sum);
}

/** The unit vector along `v`. A zero vector has none and gives `fallback`. */
export function normalize<V extends Vector>(
  v: V,
  fallback: NoInfer<Like<V>> = v as Like<V>,
): Like<V> {
  const size = length(v);
  return size > 0 ? scale(v, 1 / size) : fallback;
}

/** The right-handed cross product. */
export function cross(a: Vec3, b: Vec3): Vec3 {
  return [
    a[1] * b[2] - a[2] * b[1],
    a[2] * b[0] - a[0] * b[2],
    a[0] * b[1] - a[1] * b[0],
  ];
}

/** Some unit vector at right angles to `v`. */
export function perpendicular(v: Vec3): Vec3 {
  const helper: Vec3 = Math.abs(v[0]) > Math.abs(v[2]) ? [0, 0, 1] : [1, 0, 0];
  return normalize(cross(v, helper), [0, 1, 0]);
}

/** The point at `radius` from the origin, at `angle` anticlockwise from +x. */
export function polar(radius: number, angle: number): Vec2 {
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

/** The angle of `v` anticlockwise from +x, in [−π, π]. */
export function heading(v: Vector): number {
  return Math.atan2(v[1], v[0]);
}

/** The anticlockwise turn between two directions; 0 if either is zero. */
export function signedAngle(from: Vec2, to: Vec2): number {
  return Math.atan2(from[0] * to[1] - from[1] * to[0], dot(from, to));
}
