import { angle, number, toggle, vector, type VectorField } from '../../model/fields';
import type { SketchKnob } from '../../model/picture';
import { playLoop, timeField } from '../../model/time';
import { dots, label, line, pointer, spot, wall, type Part } from '../../scene/sketch';
import { several } from '../chance';
import { scenesOf } from '../scene';
import { add, magnitude, scale, subtract, type Vec2 } from '../toolkit';
import { kicked, type Body, type Polygon } from './given';
import { PEBBLE, put, slab, WEDGE } from './shapes';
import { GROUND, RATE, runStack, SECONDS, type Engine } from './stacking';
import { support as supportOf } from './support';

const scene = scenesOf<Engine>();

const RADIAN = Math.PI / 180;
const shape = (corners: Polygon, term: string, fill = 0.3): Part =>
  line(corners, { closed: true, term, fill });
const place = (opening: Vec2, min: Vec2, max: Vec2): VectorField<Vec2> =>
  vector({ label: 'Gold shape', default: opening, min, max, step: 0.02 });
const turn = angle({ label: 'Angle of the gold shape', default: 25 });
const knob = (at: Vec2): SketchKnob[] => [{ field: 'at', term: 'shapeB', at }];
const wedgeAt = (at: Vec2, degrees: number): Polygon => put(WEDGE, at, degrees * RADIAN);

const FAR_PEBBLE = put(PEBBLE, [-2.6, 0]);

const towards = (degrees: number): Vec2 => put([[1, 0]], [0, 0], 0.01 + degrees * RADIAN)[0];

const support = scene({
  title: 'The farthest point along a direction, and along 47 others',
  fields: {
    at: place([-3.3, 1.4], [-4, -1.4], [-2.4, 1.4]),
    turn,
    way: angle({ label: 'Direction', default: 20 }),
  },
  trace: ({ at, turn, way }, code) =>
    several(48, (i) => code.support(FAR_PEBBLE, wedgeAt(at, turn), towards(way + 7.5 * i))),
  sketch: ({ at, turn, way }) => ({
    stage: { kind: 'plane', x: [-5.2, 3.6], bottom: -3.2 },
    sentence: 'Two shapes, and their difference. It holds the origin when they overlap.',
    given: [shape(FAR_PEBBLE, 'shapeA'), shape(wedgeAt(at, turn), 'shapeB')],
    over: [
      spot([0, 0], { tone: 'ink' }),
      label([0, 0], 'origin', { side: 'left', tone: 'ink' }),
      pointer([0, 0], towards(way), { tone: 'ink' }),
      label(towards(way), 'direction', { side: 'above', tone: 'ink' }),
    ],
    draw: (corners) => [
      shape(corners, 'minkowski', 0.12),
      dots(corners, { term: 'minkowski' }),
      // Nothing of the difference lies beyond this line.
      line(
        [-90, 90].map((side) => add(corners[0], scale(towards(way + side), 1.2))),
        { term: 'simplex' },
      ),
      spot(corners[0], { term: 'simplex' }),
    ],
    knobs: knob(at),
  }),
});

type Pair = readonly [pebble: Polygon, wedge: Polygon, centre: Vec2];

const pairAt = (pebble: Vec2, centre: Vec2, degrees: number): Pair => [
  put(PEBBLE, pebble),
  wedgeAt(centre, degrees),
  centre,
];

/**
 * Each wedge is moved by what the code finds. The first is the reader's, and its move is also drawn
 * from the origin, where it must end on the pair's Minkowski difference.
 */
function movesOf(pairs: readonly Pair[]): {
  given: Part[];
  over: Part[];
  draw: (moves: Vec2[]) => Part[];
} {
  const [[a, b]] = pairs;
  const difference = several(240, (i) => supportOf(a, b, towards(1.5 * i)));
  const [x, y] = difference[60];
  return {
    given: [
      shape(difference, 'minkowski', 0.12),
      ...pairs.flatMap(([pebble, wedge], i) => [
        ...(i && String(pebble) === String(a) ? [] : [shape(pebble, 'shapeA')]),
        shape(wedge, 'shapeB', i ? 0.1 : 0.35),
      ]),
    ],
    over: [
      spot([0, 0], { tone: 'ink' }),
      label([0, 0], 'origin', { side: 'left', tone: 'ink' }),
      label([x, y], 'a − b', { side: 'above', term: 'minkowski' }),
    ],
    draw: (moves) => [
      pointer([0, 0], moves[0], { term: 'simplex' }),
      ...pairs.flatMap(([, wedge, centre], i) => [
        line(put(wedge, moves[i]), { closed: true, term: 'simplex', width: 1.5 }),
        pointer(centre, add(centre, moves[i]), { term: 'simplex', width: i ? 1.5 : undefined }),
      ]),
    ],
  };
}

/** Three, so that corners meet both corners and faces. */
const apart = (at: Vec2, turn: number): Pair[] => [
  pairAt([-3, 0], at, turn),
  pairAt([-3, 0], [-1.9, 2.4], turn + 77),
  pairAt([-3, 0], [-2.6, -2.6], turn + 231),
];

const gjk = scene({
  title: 'Each wedge, moved until it touches',
  fields: { at: place([-5.4, 0.9], [-5.5, -1.6], [-3, 1.6]), turn },
  trace: ({ at, turn }, code) => apart(at, turn).map(([a, b]) => code.gjk(a, b)),
  sketch: ({ at, turn }) => ({
    stage: { kind: 'plane', x: [-6.4, 4.6], bottom: -3.9 },
    sentence:
      'The darkest wedge’s move is also the arrow from the origin to the nearest point of its difference.',
    ...movesOf(apart(at, turn)),
    knobs: knob(at),
  }),
});

const sunk = (at: Vec2, turn: number): Pair[] => [
  pairAt([-3.8, 1.3], at, turn),
  pairAt([-3.8, -1.5], [-4.3, -1.7], turn + 154),
];

const epa = scene({
  title: 'Each wedge, moved until it is clear',
  fields: { at: place([-3.2, 1.6], [-4.4, 0.8], [-3.1, 1.8]), turn },
  trace: ({ at, turn }, code) =>
    sunk(at, turn).map(([a, b]) => {
      const { normal, depth } = code.epa(a, b);
      return scale(normal, depth);
    }),
  sketch: ({ at, turn }) => ({
    stage: { kind: 'plane', x: [-6.4, 2.8], bottom: -3.3 },
    sentence:
      'The upper wedge’s move is also the arrow from the origin to the nearest edge of its difference.',
    ...movesOf(sunk(at, turn)),
    knobs: knob(at),
  }),
});

const TABLE = slab(1.6, 0.5);
const planks = (at: Vec2, turn: number): Polygon[] => [
  put(slab(0.75, 0.3), at, turn * RADIAN),
  put(slab(0.4, 0.3), [-0.3, 0.8], 0.5),
  put(slab(0.7, 0.25), [-1.7, 0.6], 0.3),
];

const manifold = scene({
  title: 'Where three planks touch a table',
  fields: {
    at: place([1.4, 0.6], [0.6, 0.4], [2, 1]),
    turn: angle({ label: 'Angle of the gold shape', min: -40, max: 40, default: 4 }),
  },
  trace: ({ at, turn }, code) =>
    planks(at, turn).flatMap((plank) => {
      if (magnitude(code.gjk(TABLE, plank)) > 1e-6) return [];
      const { normal } = code.epa(TABLE, plank);
      return code
        .manifold(TABLE, plank, normal)
        .map((point): Vec2[] => [point.at, add(point.at, scale(normal, 0.15 + 3 * point.depth))])
        .sort((u, v) => u[0][0] - v[0][0]);
    }),
  sketch: ({ at, turn }) => ({
    stage: { kind: 'plane', x: [-2.7, 2.7], bottom: -1.2 },
    sentence: 'Three planks are sunk in a table. A deeper contact has a longer arrow.',
    given: [shape(TABLE, 'shapeA'), ...planks(at, turn).map((plank) => shape(plank, 'shapeB'))],
    draw: (found) =>
      found.flatMap(([from, to]) => [
        spot(from, { term: 'contactPoint' }),
        pointer(from, to, { term: 'contactPoint' }),
      ]),
    knobs: knob(at),
  }),
});

const [BAR, PUCK] = [slab(0.12, 1), slab(0.25, 0.25)];
const BAR_BODY: Body = {
  centre: [0, 0],
  velocity: [0, 0],
  spin: 0.6,
  inverseMass: 1,
  inverseInertia: 3,
};
const puckAt = (height: number): Body => ({
  centre: [-0.37, height],
  velocity: [2, 0],
  spin: 0,
  inverseMass: 1.2,
  inverseInertia: 0,
});

const impulse = scene({
  title: 'A puck strikes a turning bar',
  fields: {
    height: number({
      label: 'Where it strikes',
      unit: 'm',
      min: -0.9,
      max: 0.9,
      step: 0.05,
      default: 0.7,
    }),
    bounce: number({
      label: 'Parting speed',
      unit: 'm/s',
      min: 0,
      max: 2,
      step: 0.1,
      default: 1.2,
    }),
  },
  trace({ height, bounce }, code) {
    const [puck, at]: [Body, Vec2] = [puckAt(height), [-0.12, height]];
    const size = code.rowImpulse(puck, BAR_BODY, at, [1, 0], bounce);
    return [kicked(puck, at, [-size, 0]), kicked(BAR_BODY, at, [size, 0])];
  },
  sketch: ({ height }) => ({
    stage: { kind: 'plane', x: [-1.7, 2.5], bottom: -1.5 },
    sentence: 'The moment of the blow, and both bodies 0.8 seconds after it.',
    given: [
      shape(BAR, 'shapeA'),
      shape(put(PUCK, puckAt(height).centre), 'shapeB'),
      pointer(subtract(puckAt(height).centre, [1.2, 0]), [-0.7, height], { term: 'velocity' }),
    ],
    over: [
      spot([-0.12, height], { term: 'contactPoint' }),
      pointer([-0.12, height], [0.55, height], { term: 'contactPoint' }),
      label([0.55, height], 'n', { side: 'above', term: 'contactPoint' }),
      spot([0, 0], { tone: 'ink' }),
      line(
        [
          [0, 0],
          [0, height],
        ],
        { tone: 'ink' },
      ),
      label([0.1, height / 2], 'lever', { side: 'right', tone: 'ink' }),
    ],
    draw: (bodies) =>
      bodies.map(({ centre, velocity, spin }, i) =>
        shape(
          put(i ? BAR : PUCK, add(centre, scale(velocity, 0.8)), spin * 0.8),
          i ? 'shapeA' : 'shapeB',
          0.1,
        ),
      ),
    knobs: [{ field: 'height', term: 'shapeB', along: (y) => [-0.37, y] }],
  }),
});

const stack = scene({
  title: 'Seven boxes are dropped in a stack',
  fields: {
    iterations: number({ label: 'Iterations', min: 2, max: 12, step: 1, whole: true, default: 6 }),
    warm: toggle({ label: 'Warm start', default: true }),
    time: timeField(SECONDS, SECONDS),
  },
  playback: playLoop('time'),
  trace: ({ iterations, warm }, code) => runStack(code, { friction: 0.6, iterations }, warm),
  sketch: ({ time }) => ({
    stage: { kind: 'plane', x: [-GROUND[0], GROUND[0]], bottom: -0.5 },
    sentence:
      'In each step your functions find the contacts and solve them. The scene adds gravity, and moves the boxes.',
    given: [wall([-GROUND[0], 0], [GROUND[0], 0])],
    draw: (pictures) =>
      pictures[Math.round(time * RATE)].map((box, i) =>
        shape(box, i % 2 ? 'shapeB' : 'shapeA', 0.45),
      ),
  }),
});

export default { support, gjk, epa, manifold, impulse, stack };
