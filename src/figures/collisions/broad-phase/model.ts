import {
  boundsOverlap,
  boundsTree,
  gridCandidates,
  sweepAndPrune,
  treeCandidates,
  type Bounds,
  type BoundsTree,
  type IndexPair,
} from '~/core/convex/broad-phase';
import { seededRandom } from '~/core/math/random';
import { evenlySpaced } from '~/core/math/scalar';
import { add, distance, polar, type Vec2 } from '~/core/math/vector';
import { choice, number, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { playLoop, timeField } from '~/model/time';

export const [WIDE, HIGH] = [12, 7];
const [LOOP, CELL] = [12, 1];

const random = seededRandom(7);
const WALKERS = Array.from({ length: 60 }, () => ({
  home: [1.2 + (WIDE - 2.4) * random(), 1.2 + (HIGH - 2.4) * random()] as Vec2,
  radius: 0.18 + 0.2 * random(),
  phase: random(),
  laps: random() < 0.5 ? -1 : 1,
}));

const outline = ({ min, max }: Bounds): Vec2[] => [
  min,
  [max[0], min[1]],
  max,
  [min[0], max[1]],
  min,
];
const branches = (tree: BoundsTree, depth: number): Vec2[][] =>
  tree.leaf >= 0 || depth > 3
    ? []
    : [outline(tree), ...tree.children.flatMap((child) => branches(child, depth + 1))];
const pairsOf = ({ order, counts }: ReturnType<typeof sweepAndPrune>): IndexPair[] =>
  order.flatMap((a, n) => order.slice(n + 1, n + 1 + counts[n]).map((b): IndexPair => [a, b]));
const GRID = [
  ...evenlySpaced(0, WIDE, WIDE / CELL + 1).map((x): Vec2[] => [
    [x, 0],
    [x, HIGH],
  ]),
  ...evenlySpaced(0, HIGH, HIGH / CELL + 1).map((y): Vec2[] => [
    [0, y],
    [WIDE, y],
  ]),
];

export default defineFigure({
  title: 'The broad phase',
  summary: 'Four ways to find the same few collisions, and the pairs that each one tests.',
  fields: {
    method: choice({
      label: 'Method',
      options: { all: 'All pairs', sweep: 'Sweep', grid: 'Grid', tree: 'Tree' },
      default: 'sweep',
    }),
    count: number({
      label: 'Bodies',
      min: 10,
      max: WALKERS.length,
      step: 1,
      whole: true,
      default: 40,
    }),
    probe: vector({
      label: 'One body',
      default: [9.2, 6.2],
      min: [0.5, 0.5],
      max: [WIDE - 0.5, HIGH - 0.5],
      step: 0.05,
    }),
    time: timeField(LOOP, 0),
  },
  playback: playLoop('time'),
  uses: { sweepAndPrune },
  derive({ method, count, probe, time }, uses) {
    const discs = WALKERS.slice(0, Math.round(count)).map(({ home, radius, phase, laps }, i) => ({
      at: i === 0 ? probe : add(home, polar(0.75, 2 * Math.PI * (phase + (laps * time) / LOOP))),
      radius,
    }));
    const boxes = discs.map(({ at: [x, y], radius: r }): Bounds => ({
      min: [x - r, y - r],
      max: [x + r, y + r],
    }));
    const search: Record<
      typeof method,
      () => { pairs: IndexPair[]; tests?: number; guides: Vec2[][] }
    > = {
      all: () => ({
        pairs: boxes.flatMap((_, b) => boxes.slice(0, b).map((_, a): IndexPair => [a, b])),
        guides: [],
      }),
      sweep: () => ({
        pairs: pairsOf(uses.sweepAndPrune(boxes)),
        guides: boxes.map(({ min, max }): Vec2[] => [
          [min[0], min[1] / 14 - 0.7],
          [max[0], min[1] / 14 - 0.7],
        ]),
      }),
      grid: () => ({ pairs: gridCandidates(boxes, CELL), guides: GRID }),
      tree: () => ({
        ...treeCandidates(boundsTree(boxes)),
        guides: branches(boundsTree(boxes), 0),
      }),
    };
    const { pairs: listed, tests = listed.length, guides } = search[method]();
    const pairs = listed.filter((pair) => pair.every((i) => i in discs));
    const touching = pairs.filter(
      ([a, b]) =>
        boundsOverlap(boxes[a], boxes[b]) &&
        distance(discs[a].at, discs[b].at) < discs[a].radius + discs[b].radius,
    );
    return {
      discs: discs.map((disc, i) => ({ ...disc, hit: touching.some((pair) => pair.includes(i)) })),
      lines: pairs.map((pair) => pair.map((i) => discs[i].at)),
      own: pairs.filter((pair) => pair.includes(0)).map((pair) => pair.map((i) => discs[i].at)),
      boxes: boxes.map(outline),
      guides,
      tests,
      found: touching.length,
      sentence: `${tests} tests of boxes find ${touching.length} ${touching.length === 1 ? 'collision' : 'collisions'}.`,
    };
  },
});
