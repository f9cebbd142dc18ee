import type { Matrix } from './matrix';
import { length, normalize, type Vector } from './vector';

/**
 * The x for which A x = b, or null if the square matrix A is singular to
 * about twelve digits. Eliminates with scaled partial pivoting.
 */
export function solveLinear(a: Matrix, b: Vector): Vector | null {
  const n = b.length;
  if (a.length !== n || a.some((row) => row.length !== n)) {
    throw new RangeError(`${n} right-hand values need a ${n}×${n} matrix.`);
  }
  const rows = a.map((row) => normalize(row).slice());
  const x = b.map((value, i) => value / length(a[i]));

  for (let j = 0; j < n; j++) {
    let pivot = j;
    for (let i = j + 1; i < n; i++)
      if (Math.abs(rows[i][j]) > Math.abs(rows[pivot][j])) pivot = i;
    const top = rows[pivot];
    if (!(Math.abs(top[j]) > 1e-12)) return null;
    rows[pivot] = rows[j];
    rows[j] = top;
    [x[pivot], x[j]] = [x[j], x[pivot]];
    for (let i = j + 1; i < n; i++) {
      const factor = rows[i][j] / top[j];
      for (let k = j; k < n; k++) rows[i][k] -= factor * top[k];
      x[i] -= factor * x[j];
    }
  }

  for (let i = n - 1; i >= 0; i--) {
    for (let j = i + 1; j < n; j++) x[i] -= rows[i][j] * x[j];
    x[i] /= rows[i][i];
  }
  return x;
}
