// A pig's fine surface, and the coarse tetrahedra that carry it.
import { gradual } from '~/cast/gradual';
import { add, type Vec3 } from '~/core/math/vector';
import { linksBetween, type MassPair } from '~/core/physics/spring-links';
import { tetWeights } from '~/core/soft/embedding';
import { tetMesh } from '~/core/soft/tetrahedra';
import { carve, egg, limb, melt, sculpting, type Shape } from '~/scene/sculpt';

const both = (make: (side: number) => Shape): Shape[] => [make(-1), make(1)];

const SNOUT = carve(
  0.02,
  limb([0.6, 0.6, 0], [0.76, 0.58, 0], 0.15, 0.135),
  melt(0.01, ...both((side) => egg([0.9, 0.59, 0.055 * side], [0.06, 0.045, 0.03]))),
);
const BODY = melt(
  0.06,
  egg([-0.12, 0.58, 0], [0.6, 0.39, 0.41]),
  egg([0.38, 0.66, 0], [0.33, 0.32, 0.33]),
  SNOUT,
  ...[-0.45, 0.27].flatMap((x) =>
    both((side) => limb([x, 0.4, 0.24 * side], [x, 0.115, 0.28 * side], 0.15, 0.11)),
  ),
  ...both((side) => egg([0.34, 0.96, 0.24 * side], [0.05, 0.13, 0.11])),
  limb([-0.68, 0.7, 0], [-0.83, 0.82, 0], 0.045, 0.035),
);
const eyes = (ahead: number, radius: number): Shape =>
  melt(
    0.001,
    ...both((side) =>
      egg([0.59 + ahead, 0.8 + ahead / 4, (0.135 + ahead / 4) * side], [radius, radius, radius]),
    ),
  );

const CELL = 0.3;
const LOW: Vec3 = [-0.9, 0, -0.45];

// prettier-ignore
const SURFACES: { shape: Shape; box: [Vec3, Vec3]; cell: number; colour: Vec3 }[] = [
  { shape: BODY, box: [[-0.95, -0.05, -0.5], [0.97, 1.2, 0.5]], cell: 0.044, colour: [0.96, 0.62, 0.62] },
  { shape: eyes(0, 0.065), box: [[0.5, 0.7, -0.24], [0.7, 0.9, 0.24]], cell: 0.022, colour: [1, 1, 1] },
  { shape: eyes(0.036, 0.036), box: [[0.56, 0.75, -0.2], [0.7, 0.87, 0.2]], cell: 0.014, colour: [0.11, 0.1, 0.15] },
];

/** The six orders in which a path along a cube's edges can take the axes. Each makes a tetrahedron. */
// prettier-ignore
const PATHS = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

export const NODES: Vec3[] = [];
const numbers = new Map<string, number>();
function nodeAt(corner: Vec3): number {
  if (!numbers.has(String(corner)))
    numbers.set(
      String(corner),
      NODES.push(add(LOW, [CELL * corner[0], CELL * corner[1], CELL * corner[2]])) - 1,
    );
  return numbers.get(String(corner)) as number;
}

/** The cubes in which the pig has more than a sliver, each cut into six. */
const CUBES = Array.from({ length: 6 * 4 * 3 }, (_, n): Vec3 => [
  n % 6,
  Math.floor(n / 6) % 4,
  Math.floor(n / 24),
])
  .filter(
    ([i, j, k]) =>
      BODY(LOW[0] + CELL * (i + 0.5), CELL * (j + 0.5), LOW[2] + CELL * (k + 0.5)) <
      (j ? 0.16 : 0.08),
  )
  .map((cell) => ({
    cell,
    tetrahedra: PATHS.map((path) =>
      [0, 1, 2, 3].map((taken) => {
        const step = (axis: number): number => (path.indexOf(axis) < taken ? 1 : 0);
        return nodeAt(add(cell, [step(0), step(1), step(2)]));
      }),
    ),
  }));

export const TETRAHEDRA = CUBES.flatMap(({ tetrahedra }) => tetrahedra);
export const MESH = tetMesh(NODES, TETRAHEDRA);

const pairs = TETRAHEDRA.flatMap((nodes) =>
  nodes.flatMap((a, i) => nodes.slice(i + 1).map((b): MassPair => [a, b])),
);
export const EDGES = [...new Map(pairs.map((pair) => [String(pair), pair])).values()];
export const LINKS = linksBetween(NODES, EDGES);

/** In a cube, the order of a point's own coordinates says which path's tetrahedron holds it. */
function bind(point: Vec3): { tet: number; weights: number[] } {
  const place = point.map((x, k) => (x - LOW[k]) / CELL);
  const gaps = CUBES.map(({ cell }) =>
    Math.max(...cell.map((low, k) => Math.abs(place[k] - low - 0.5))),
  );
  const cube = gaps.indexOf(Math.min(...gaps));
  const own = place.map((x, k) => x - CUBES[cube].cell[k]);
  const tet = 6 * cube + PATHS.findIndex(([a, b, c]) => own[a] >= own[b] && own[b] >= own[c]);
  return {
    tet,
    weights: tetWeights(
      TETRAHEDRA[tet].map((i) => NODES[i]),
      point,
    ),
  };
}

export const pigSkins = gradual(function* () {
  const skins = [];
  for (const { shape, box, cell, colour } of SURFACES) {
    const { positions: p, indices } = yield* sculpting(shape, ...box, cell);
    const bound = [];
    for (let at = 0; at < p.length; at += 3) {
      bound.push(bind([p[at], p[at + 1], p[at + 2]]));
      yield;
    }
    skins.push({ indices, colour, bound });
  }
  return skins;
});
