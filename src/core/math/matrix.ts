import { add, dot, mix, scale, type Like, type Vector } from './vector';

/** A matrix is a list of rows, as it is printed. It acts on column vectors. */
export type Matrix = readonly Vector[];

/** The matrix that changes nothing. */
export function identity(size: number): Matrix {
  const zeros = Array<number>(size).fill(0);
  return zeros.map((_, row) => zeros.with(row, 1));
}

export function column(m: Matrix, index: number): Vector {
  if (m.length === 3) return [m[0][index], m[1][index], m[2][index]];
  return m.map((row) => row[index]);
}

/** Rows become columns. For a rotation, this is its inverse. */
export function transpose(m: Matrix): Matrix {
  return m[0].map((_, index) => column(m, index));
}

/** The matrix times a column vector. */
export function apply(m: Matrix, v: Vector): Vector {
  if (m.length === 3) return [dot(m[0], v), dot(m[1], v), dot(m[2], v)];
  return m.map((row) => dot(row, v));
}

/** A square matrix times a column vector, with the size and type of `v`. */
export function transform<V extends Vector>(m: Matrix, v: V): Like<V> {
  return apply(m, v) as Like<V>;
}

/** The product, in the order written: the last factor acts first. */
export function multiply(...factors: Matrix[]): Matrix {
  return factors.reduce(product);
}

function product(left: Matrix, right: Matrix): Matrix {
  if (left.length === 3 && right.length === 3 && right[0].length === 3)
    return [
      rowTimes(left[0], right),
      rowTimes(left[1], right),
      rowTimes(left[2], right),
    ];
  const columns = transpose(right);
  return left.map((row) => apply(columns, row));
}

/** A row times a 3×3 matrix, spelled out since every solid comes here. */
function rowTimes(row: Vector, m: Matrix): Vector {
  return [
    row[0] * m[0][0] + row[1] * m[1][0] + row[2] * m[2][0],
    row[0] * m[0][1] + row[1] * m[1][1] + row[2] * m[2][1],
    row[0] * m[0][2] + row[1] * m[1][2] + row[2] * m[2][2],
  ];
}

/** How a square matrix scales area or volume; negative for a mirror. */
export function determinant(m: Matrix): number {
  if (m.length === 1) return m[0][0];
  if (m.length === 2) return m[0][0] * m[1][1] - m[0][1] * m[1][0];

  // Eliminating by the largest pivot keeps digits that cofactors would cancel.
  const sizes = column(m, 0).map(Math.abs);
  const i = sizes.indexOf(Math.max(...sizes));
  const pivot = m[i][0];
  if (pivot === 0) return 0;
  const rest = m
    .toSpliced(i, 1)
    .map((row) => add(row, scale(m[i], -row[0] / pivot)).slice(1));
  return (i % 2 ? -pivot : pivot) * determinant(rest);
}

/** Blends entry by entry. A blend of two rotations is not a rotation. */
export function blendMatrices(a: Matrix, b: Matrix, t: number): Matrix {
  return a.map((row, i) => mix(row, b[i], t));
}
