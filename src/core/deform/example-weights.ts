import type { Matrix } from '../math/matrix';
import { clamp } from '../math/scalar';
import { distance, dot, type Vector } from '../math/vector';

/** A pose's skinning matrices, and where one vertex should be in it. */
export interface Example {
  readonly matrices: readonly Matrix[];
  readonly wanted: Vector;
}

const MOST_SWEEPS = 2000;
/** Bones that the examples cannot tell apart end with equal shares. */
const TIE_BREAK = 1e-7;

/**
 * Each bone alone would miss the examples, and this gives the dot products of
 * those misses. As weights add up to 1, a blend's miss is the blend of them.
 */
function productsOfMisses(
  vertex: Vector,
  examples: readonly Example[],
): number[][] {
  const bones = examples[0].matrices.length;
  const size = vertex.length;
  const products: number[][] = [];
  for (let i = 0; i < bones; i++) {
    products.push([]);
    for (let j = 0; j < bones; j++) products[i].push(i === j ? TIE_BREAK : 0);
  }
  const misses: number[] = [];
  for (const { matrices, wanted } of examples) {
    for (let axis = 0; axis < size; axis++) {
      for (let i = 0; i < bones; i++) {
        const row = matrices[i][axis];
        misses[i] = dot(vertex, row) + row[size] - wanted[axis];
        for (let j = 0; j <= i; j++)
          products[j][i] = products[i][j] += misses[i] * misses[j];
      }
    }
  }
  return products;
}

/**
 * The weights, none negative and adding up to 1, that bring a vertex closest
 * to its examples, by least squares. Weight is traded between two bones at a
 * time, which keeps both rules, until no trade helps.
 */
export function weightsFromExamples(
  vertex: Vector,
  examples: readonly Example[],
): Vector {
  const products = productsOfMisses(vertex, examples);
  const weights = products.map(() => 1 / products.length);
  for (
    let sweep = 0, traded = 1;
    traded > 1e-7 && sweep < MOST_SWEEPS;
    sweep++
  ) {
    traded = 0;
    for (let i = 0; i < weights.length; i++) {
      for (let j = 0; j < i; j++) {
        const slope = dot(products[j], weights) - dot(products[i], weights);
        const curvature = products[i][i] - 2 * products[i][j] + products[j][j];
        const trade = clamp(slope / curvature, -weights[i], weights[j]);
        weights[i] += trade;
        weights[j] -= trade;
        traded += Math.abs(trade);
      }
    }
  }
  return weights;
}

/** The root of the mean squared distance between matching vertices. */
export function skinError(
  got: readonly Vector[],
  wanted: readonly Vector[],
): number {
  const misses = got.map((vertex, i) => distance(vertex, wanted[i]));
  return Math.sqrt(dot(misses, misses) / got.length);
}
