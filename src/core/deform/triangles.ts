// A surface as a flat run of x, y, z, and three indices for each triangle.
// The sums are spelled out, since a face has ten thousand triangles.

type Run = ArrayLike<number>;

/**
 * What a closed surface holds, if its triangles run anticlockwise seen from
 * outside: the sum of the signed tetrahedra that join them to the origin.
 */
export function meshVolume(p: Run, indices: Run): number {
  let volume = 0;
  for (let first = 0; first < indices.length; first += 3) {
    const a = 3 * indices[first];
    const b = 3 * indices[first + 1];
    const c = 3 * indices[first + 2];
    volume +=
      p[a] * (p[b + 1] * p[c + 2] - p[b + 2] * p[c + 1]) +
      p[a + 1] * (p[b + 2] * p[c] - p[b] * p[c + 2]) +
      p[a + 2] * (p[b] * p[c + 1] - p[b + 1] * p[c]);
  }
  return volume / 6;
}

/** At each vertex, the unit mean of its triangles' normals, by area. */
export function vertexNormals(p: Run, indices: Run): Float32Array {
  const sums = new Float32Array(p.length);
  for (let first = 0; first < indices.length; first += 3) {
    const a = 3 * indices[first];
    const b = 3 * indices[first + 1];
    const c = 3 * indices[first + 2];
    // Two edges, whose cross product is twice as long as the area.
    // prettier-ignore
    const ux = p[b] - p[a], uy = p[b + 1] - p[a + 1], uz = p[b + 2] - p[a + 2],
          vx = p[c] - p[a], vy = p[c + 1] - p[a + 1], vz = p[c + 2] - p[a + 2];
    for (let corner = first; corner < first + 3; corner++) {
      const at = 3 * indices[corner];
      sums[at] += uy * vz - uz * vy;
      sums[at + 1] += uz * vx - ux * vz;
      sums[at + 2] += ux * vy - uy * vx;
    }
  }
  for (let at = 0; at < sums.length; at += 3) {
    const squared = sums[at] ** 2 + sums[at + 1] ** 2 + sums[at + 2] ** 2;
    const factor = squared ? 1 / Math.sqrt(squared) : 0;
    sums[at] *= factor;
    sums[at + 1] *= factor;
    sums[at + 2] *= factor;
  }
  return sums;
}
