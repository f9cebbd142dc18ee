// The flat arm, as it is bound: shoulder at the origin, lying along +x. A unit is 15 cm.
import { makeTrack, sampleTrack, type Track } from '~/core/curves/track';
import { skinningMatrix } from '~/core/deform/linear-blend';
import { chainWeights } from '~/core/deform/weights';
import { jointPositions } from '~/core/kinematics/chain';
import { multiply, type Matrix } from '~/core/math/matrix';
import { evenlySpaced, lerp, radians } from '~/core/math/scalar';
import { add, distance, type Vec2, type Vector } from '~/core/math/vector';
import { homogeneous, rotation2d } from '~/core/rotation/transform-2d';

export const [ELBOW, WRIST, FINGERTIP] = [2, 3.7, 4.56];
/** Vertices across the arm. Vertex `ACROSS * column + row` has row 0 underneath. */
export const ACROSS = 6;
// prettier-ignore
export const COLUMNS = [
  -0.48, -0.43, -0.3, -0.12, 0.1, 0.32, 0.54, 0.76, 0.96, 1.14, 1.3, 1.44, 1.58, 1.72, 1.86, 2, 2.14,
  2.28, 2.42, 2.56, 2.7, 2.86, 3.04, 3.22, 3.38, 3.51, 3.64, 3.76, 3.89, 4.02, 4.15, 4.28, 4.42, 4.55, 4.63,
];

const profile = (...keys: Vec2[]): Track =>
  makeTrack(
    keys.map(([time, value]) => ({ time, value })),
    { tangents: 'monotone' },
  );
// prettier-ignore
const TOP = profile([-0.48, 0.12], [-0.43, 0.26], [-0.3, 0.41], [0.1, 0.53], [0.96, 0.5], [2, 0.37], [2.5, 0.39], [3.64, 0.2], [3.89, 0.31], [4.15, 0.44], [4.28, 0.24], [4.55, 0.16], [4.63, 0.06]);
// prettier-ignore
const UNDER = profile([-0.48, -0.12], [-0.43, -0.26], [-0.3, -0.4], [0.1, -0.5], [0.96, -0.47], [2, -0.37], [2.5, -0.39], [3.64, -0.2], [4.15, -0.27], [4.55, -0.19], [4.63, -0.09]);

export const ARM: readonly Vec2[] = COLUMNS.flatMap((x) =>
  evenlySpaced(0, 1, ACROSS).map((up): Vec2 => [
    x,
    lerp(sampleTrack(UNDER, x), sampleTrack(TOP, x), up),
  ]),
);

export const FACES: readonly number[][] = [...ARM.keys()]
  .filter((i) => i % ACROSS < ACROSS - 1 && i + ACROSS < ARM.length)
  .map((i) => [i, i + ACROSS, i + ACROSS + 1, i + 1]);
export const UPPER_FACES = FACES.filter(([i]) => ARM[i][0] < ELBOW);
export const FORE_FACES = FACES.filter(([i]) => ARM[i][0] >= ELBOW);

/** The edge of the arm's vertices, or of any run of whole columns of them. */
export function outline<V extends Vector>(vertices: readonly V[]): V[] {
  const row = (up: number): V[] => vertices.filter((_, i) => i % ACROSS === up);
  return [...row(0), ...row(ACROSS - 1).reverse()];
}

export function nearestVertex(vertices: readonly Vector[], point: Vector): number {
  const misses = vertices.map((vertex) => distance(vertex, point));
  return misses.indexOf(Math.min(...misses));
}

/** Turned by an angle in degrees, and then moved. */
export function placement(angle: number, at: Vec2): Matrix {
  return homogeneous(rotation2d(radians(angle)), at);
}

/** Each bone's world matrix, for angles at the shoulder, the elbow and, if given, the wrist. */
export function armBones(angles: Vector, shoulder: Vec2 = [0, 0]): Matrix[] {
  const offsets: Vec2[] = [shoulder, [ELBOW, 0], [WRIST - ELBOW, 0]];
  const local = angles.map((angle, i) => placement(angle, offsets[i]));
  return local.map((_, i) => multiply(...local.slice(0, i + 1)));
}

/** The skinning matrices of a pose. */
export function armMatrices(angles: Vector): Matrix[] {
  const bind = armBones(angles.map(() => 0));
  return armBones(angles).map((posed, bone) => skinningMatrix(posed, bind[bone]));
}

/** Where each bone starts, and where the last one ends. */
export function armJoints(angles: Vector, shoulder: Vec2 = [0, 0]): Vec2[] {
  const lengths = [ELBOW, WRIST - ELBOW, FINGERTIP - WRIST].slice(0, angles.length);
  return jointPositions(lengths, angles.map(radians)).map((joint) => add(joint, shoulder));
}

/** Weights that change hands across a band at the elbow and, given a second width, at the wrist. */
export function bandedWeights(...widths: number[]): Vector[] {
  // The joint lies between two columns, so that a band of no width shares no vertex.
  const joints = [ELBOW + 1e-6, WRIST].slice(0, widths.length);
  return ARM.map(([x]) => chainWeights(x, joints, widths));
}
