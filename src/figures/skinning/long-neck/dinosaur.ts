// A dinosaur with one bone for its body, and a chain each for its neck and its tail.
import { gradual, type Work } from '~/cast/gradual';
import { egg, limb, melt, sculpting } from '~/scene/sculpt';
import type { Mesh } from '~/scene/solid';
import type { Skin } from '~/core/deform/skin';
import { chainWeights } from '~/core/deform/weights';
import type { Matrix } from '~/core/math/matrix';
import { radians } from '~/core/math/scalar';
import { add, dot, polar, subtract, type Vec2, type Vec3 } from '~/core/math/vector';

export interface Chain {
  readonly base: Vec2;
  /** In radians, as it is bound. */
  readonly heading: number;
}
export const NECK: Chain = { base: [0.5, 1.05], heading: 0.8 };
export const TAIL: Chain = { base: [-0.62, 0.92], heading: Math.PI };
const STARTS = [0, 0.36, 0.72, 1.08];
const SPAN = 0.36;

const along = ({ base, heading }: Chain, reach: number): Vec2 => add(base, polar(reach, heading));
const [HEAD_X, HEAD_Y] = along(NECK, 1.44);
export const EYE: Vec3 = [HEAD_X + 0.05, HEAD_Y + 0.08, 0.135];

/** A chain whose joints share a curl in degrees: their places, and each bone's skinning matrix. */
export function curled(chain: Chain, curl: number): { joints: Vec2[]; matrices: Matrix[] } {
  const joints = [chain.base];
  const matrices = STARTS.map((start, i) => {
    const turn = (radians(curl) * (i + 1)) / STARTS.length;
    const [[cos, sin], [x, y], [u, v]] = [polar(1, turn), joints[i], along(chain, start)];
    joints.push(add(joints[i], polar(SPAN, chain.heading + turn)));
    return [
      [cos, -sin, 0, x - cos * u + sin * v],
      [sin, cos, 0, y - sin * u - cos * v],
      [0, 0, 1, 0],
    ];
  });
  return { joints, matrices };
}

export const dinosaur = gradual(function* (): Work<{ mesh: Mesh; skin: Skin }> {
  const half = melt(
    0.12,
    egg([-0.03, 0.9, 0], [0.72, 0.47, 0.44]),
    limb([...NECK.base, 0], [HEAD_X, HEAD_Y, 0], 0.24, 0.09),
    limb([HEAD_X, HEAD_Y, 0], [HEAD_X + 0.25, HEAD_Y - 0.06, 0], 0.15, 0.115),
    limb([...TAIL.base, 0], [...along(TAIL, 1.48), 0], 0.25, 0.04),
    limb([0.33, 0.7, 0.25], [0.38, 0.08, 0.28], 0.16, 0.15),
    limb([-0.3, 0.72, 0.25], [-0.34, 0.08, 0.29], 0.2, 0.16),
  );
  const shape = (x: number, y: number, z: number): number =>
    Math.max(-y, half(x, y, Math.sqrt(z * z + 1e-4)));
  const mesh = yield* sculpting(shape, [-2.3, -0.1, -0.62], [2.05, 2.45, 0.62], 0.036);
  const [bones, weights]: number[][] = [[], []];
  for (let at = 0; at < mesh.positions.length; at += 3) {
    const point: Vec2 = [mesh.positions[at], mesh.positions[at + 1]];
    const [chain, first] = point[0] > -0.1 ? [NECK, 1] : [TAIL, 5];
    const place = dot(subtract(point, chain.base), polar(1, chain.heading));
    weights.push(...chainWeights(place, STARTS, [0.55, 0.55, 0.55, 0.45]));
    bones.push(0, first, first + 1, first + 2, first + 3);
  }
  return {
    mesh,
    skin: { influences: 5, bones: Uint16Array.from(bones), weights: Float32Array.from(weights) },
  };
});
