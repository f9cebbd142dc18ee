// The face: one list of vertices, a sculpted shape for each name in SHAPES, and their offsets.
// It stands on y = 0 and looks along z.
import { addOffsets, offsetOf } from '../../core/deform/blend-shapes';
import type { Vec3, Vector } from '../../core/math/vector';
import { BUST } from './bust';
import { brow, eye } from './eyes';
import { SHAPES, type Patch, type Sculpt, type Shape } from './patch';
import { HEAD, LIPS, ON_SKIN } from './skin';

export type Weights = Readonly<Partial<Record<Shape, number>>>;

/** The height of the middle of the head, whose radius is about 1. */
export const HEAD_HEIGHT = 1.5;
/** The jaw turns about the line through this point that is parallel to x. */
export const HINGE: Vec3 = [0, HEAD_HEIGHT - 0.35, -0.45];
/** The turn of the jaw in the shape `jawOpen`, in radians. */
const JAW_OPEN = 0.23;

export const BROWS = [brow(1), brow(-1)];
const EYES = [...eye(1), ...eye(-1)];
const moves = ({ movedBy }: Patch): boolean => movedBy.length > 0;
/** The skin, the lids, and what never moves. Each is drawn as one mesh. */
export const PIECES = [
  [HEAD, LIPS, ...BROWS, ...ON_SKIN],
  EYES.filter(moves),
  [...EYES.filter((each) => !moves(each)), ...BUST],
];
const PATCHES = PIECES.flat();

/** The index of each patch's first vertex. */
const FIRST = new Map<Patch, number>();
const COUNT = PATCHES.reduce((first, patch) => {
  FIRST.set(patch, first);
  return first + patch.loops * patch.around;
}, 0);

export function vertexIndex(patch: Patch, loop: number, step: number): number {
  return (FIRST.get(patch) ?? 0) + loop * patch.around + (step % patch.around);
}

/** The share of the jaw's turn that each vertex takes. */
export const JAW_SHARES = new Float32Array(COUNT);

function sculpted(name?: keyof Sculpt, neutral?: Vector): Vector {
  const sculpt = Object.fromEntries(
    [...SHAPES, 'gape'].map((each) => [each, Number(each === name)]),
  ) as Sculpt;
  const shape = neutral?.slice() ?? [];
  for (const [patch, first] of FIRST) {
    if (name && !patch.movedBy.includes(name)) continue;
    const { loops, around } = patch;
    for (let i = 0; i < loops * around; i++) {
      const t = Math.floor(i / around) / (loops - 1);
      const vertex = patch.vertex(t, (2 * Math.PI * (i % around)) / around, sculpt);
      const at = 3 * (first + i);
      shape[at] = vertex[0];
      shape[at + 1] = vertex[1] + HEAD_HEIGHT;
      shape[at + 2] = vertex[2];
      JAW_SHARES[first + i] = vertex[3] ?? 0;
    }
  }
  if (name === 'jawOpen') {
    const [cos, sin] = [Math.cos(JAW_OPEN) - 1, Math.sin(JAW_OPEN)];
    JAW_SHARES.forEach((share, i) => {
      const [y, z] = [shape[3 * i + 1] - HINGE[1], shape[3 * i + 2] - HINGE[2]];
      shape[3 * i + 1] += share * (y * cos - z * sin);
      shape[3 * i + 2] += share * (y * sin + z * cos);
    });
  }
  return shape;
}

export const NEUTRAL = sculpted();

const offsets: Partial<Record<keyof Sculpt, Vector>> = {};

/** Sculpted when it is first asked for. */
export function faceOffset(name: keyof Sculpt): Vector {
  return (offsets[name] ??= offsetOf(NEUTRAL, sculpted(name, NEUTRAL)));
}

export function blendFace(weights: Weights): Vector {
  const used = SHAPES.filter((name) => weights[name]);
  return addOffsets(
    NEUTRAL,
    used.map(faceOffset),
    used.map((name) => weights[name] ?? 0),
  );
}
