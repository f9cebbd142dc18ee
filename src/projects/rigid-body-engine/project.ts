import type { Dice } from '../../model/dice';
import { agrees } from '../../sandbox/results';
import { several } from '../chance';
import { stage, type Project } from '../project';
import { add, type Vec2 } from '../toolkit';
import { epa } from './epa';
import epaSource from './epa.ts?raw';
import type { Body, Contact, Polygon } from './given';
import given from './given.ts?raw';
import { gjk } from './gjk';
import gjkSource from './gjk.ts?raw';
import { rowImpulse } from './impulse';
import impulseSource from './impulse.ts?raw';
import { manifold } from './manifold';
import manifoldSource from './manifold.ts?raw';
import { PEBBLE, put, slab, WEDGE } from './shapes';
import { solveContacts } from './solve';
import solveSource from './solve.ts?raw';
import { support } from './support';
import supportSource from './support.ts?raw';

const UP: Vec2 = [0, 1];
const pair = (dice: Dice, reach: number): Vec2 => [
  dice.between(-reach, reach, 0.05),
  dice.between(-reach, reach, 0.05),
];
const heading = (dice: Dice, length = 1): Vec2 =>
  put([[length, 0]], [0, 0], dice.between(0.1, 6.2, 0.1))[0];
const rounded = (corners: Polygon): Polygon =>
  corners.map(([x, y]) => [Math.round(1e3 * x) / 1e3, Math.round(1e3 * y) / 1e3]);
const turned = (dice: Dice, corners: Polygon, at: Vec2): Polygon =>
  rounded(put(corners, at, dice.between(0.1, 6.2, 0.1)));

/** A pebble, and another shape whose middle is so far from the pebble's. */
function shapesApart(dice: Dice, other: Polygon, apart: number): [Polygon, Polygon] {
  const at = pair(dice, 2);
  return [turned(dice, PEBBLE, at), turned(dice, other, add(at, heading(dice, apart)))];
}

const supportStage = stage({
  id: 'support',
  title: 'Support points',
  run: support,
  source: supportSource,
  starter: 'return [0, 0];',
  goals(dice) {
    // No edge is square to such a direction, so one corner is the farthest.
    const direction = (length: number): Vec2 => put([heading(dice, length)], [0, 0], 0.037)[0];
    return {
      point: {
        label: 'A shape less a single point',
        cases: several(2, () => [
          turned(dice, PEBBLE, pair(dice, 2)),
          [pair(dice, 2)],
          direction(1),
        ]),
      },
      shapes: {
        label: 'Two shapes',
        cases: several(3, () => [...shapesApart(dice, WEDGE, 2), direction(1)]),
      },
      behind: {
        label: 'Shapes that lie wholly behind the origin',
        cases: several(2, () => [
          turned(dice, PEBBLE, [-5, -4]),
          turned(dice, WEDGE, [4, 6]),
          [dice.between(1.1, 2.9, 0.2), 2.03],
        ]),
      },
    };
  },
  mistakes: [
    {
      label: 'The difference is too small, and has dents. Which corner of b makes a − b greatest?',
      change: ['scale(direction, -1)', 'direction'],
    },
    {
      label:
        'It is the right shape, but turned half round the origin. Which shape is taken from which?',
      change: [
        'subtract(farthest(a, direction), farthest(b, scale(direction, -1)))',
        'subtract(farthest(b, direction), farthest(a, scale(direction, -1)))',
      ],
    },
  ],
});

const gjkStage = stage({
  id: 'gjk',
  title: 'GJK',
  run: gjk,
  source: gjkSource,
  starter: 'return support(a, b, [1, 0]);',
  goals: (dice) => ({
    faces: {
      label: 'A corner is nearest to a face',
      cases: several(3, () => [
        put(slab(4, 0.5), pair(dice, 0.5)),
        turned(dice, PEBBLE, add(pair(dice, 0.5), [0, 3])),
      ]),
    },
    corners: {
      label: 'A corner is nearest to a corner',
      cases: [1, -1].map((side) => [
        put(slab(0.5, 0.7), pair(dice, 0.5)),
        put(slab(0.6, 0.4), add(pair(dice, 0.5), [3 * side, -3])),
      ]),
    },
    any: {
      label: 'Any two shapes, apart or overlapping',
      cases: [2.6, 2.2, 0.5, 0.2].map((apart) => shapesApart(dice, WEDGE, apart)),
    },
  }),
  mistakes: [
    {
      label:
        'Some wedges fly past the pebble’s corners, or stop short. Is the nearest point of a line always on the edge?',
      change: ['clamp(-dot(p, edge) / dot(edge, edge), 0, 1)', '-dot(p, edge) / dot(edge, edge)'],
    },
    {
      label: 'The wedges touch, but some slide sideways to do it. When may the search stop?',
      change: ['round < 30', 'round < 1'],
    },
  ],
});

const epaStage = stage({
  id: 'epa',
  title: 'EPA',
  run: epa,
  source: epaSource,
  starter: 'return { normal: [0, 1], depth: 0 };',
  goals: (dice) => ({
    level: {
      label: 'Level boxes, a little way in',
      cases: [1, -1].map((side) => [
        slab(1, 0.5),
        put(slab(0.5, 0.5), [dice.between(0.1, 0.4, 0.05), side * dice.between(0.7, 0.9, 0.05)]),
      ]),
    },
    turned: { label: 'Any two shapes', cases: several(3, () => shapesApart(dice, WEDGE, 0.9)) },
    deep: {
      label: 'One is deep inside the other',
      cases: several(2, () => shapesApart(dice, slab(0.3, 0.2), 0.25)),
    },
  }),
  mistakes: [
    {
      label:
        'The wedges move, but are not yet clear. Is the polygon’s edge an edge of the difference?',
      change: ['round > 30', 'round > 1'],
    },
    {
      label: 'The wedges are pushed the wrong way, farther in. Which shape does the normal leave?',
      change: ['return { normal, depth };', 'return { normal: [-normal[0], -normal[1]], depth };'],
    },
  ],
});

const manifoldStage = stage({
  id: 'manifold',
  title: 'The contact manifold',
  run: manifold,
  source: manifoldSource,
  starter: 'return [];',
  anyLength: true,
  accepts: (result, expected) => agrees(result, expected) || agrees(result.toReversed(), expected),
  goals(dice) {
    const table = slab(1, 0.5);
    const plank = (x: number, y: number, angle: number): Polygon =>
      rounded(put(slab(0.6, 0.3), [x, y], angle));
    const slight = (): number => dice.between(-0.06, 0.06, 0.02);
    return {
      flat: {
        label: 'A face lies on a face',
        cases: several(2, () => [table, plank(dice.between(-0.3, 0.3, 0.05), 0.7, slight()), UP]),
      },
      corner: {
        label: 'Only one corner is in',
        cases: [1, -1].map((side) => [
          table,
          plank(dice.between(-0.2, 0.2, 0.05), 0.9, side * dice.between(0.4, 0.6, 0.05)),
          UP,
        ]),
      },
      overhang: {
        label: 'It hangs over the end',
        cases: [1, -1].map((side) => [
          table,
          plank(side * dice.between(0.7, 1.1, 0.05), 0.7, slight()),
          UP,
        ]),
      },
      swapped: {
        label: 'The reference face is b’s',
        cases: [1, -1].map((side) => [
          plank(side * dice.between(0.6, 0.9, 0.05), 0.7, 0.08),
          table,
          [0, -1],
        ]),
      },
    };
  },
  mistakes: [
    {
      label: 'There is a contact in the air, beyond the end of the table.',
      change: ['Math.min(high, Math.max(low, place))', 'place'],
    },
    {
      label: 'A corner that is well clear has an arrow, which points down.',
      change: ['depth > 0', 'depth > -9'],
    },
  ],
});

function body(dice: Dice, centre: Vec2, inverseInertia = dice.between(1, 4, 0.5)): Body {
  return {
    centre,
    velocity: pair(dice, 2),
    spin: dice.oneOf([-1, 1]) * dice.between(0.5, 2, 0.25),
    inverseMass: dice.between(0.5, 2, 0.25),
    inverseInertia,
  };
}
const FLOOR: Body = {
  centre: [0, -1],
  velocity: [0, 0],
  spin: 0,
  inverseMass: 0,
  inverseInertia: 0,
};

const impulseStage = stage({
  id: 'impulse',
  title: 'One impulse',
  run: rowImpulse,
  source: impulseSource,
  starter: 'return 0;',
  goals: (dice) => ({
    square: {
      label: 'A blow through both centres',
      cases: several(2, () => [
        body(dice, [-1, 0]),
        body(dice, [1, 0]),
        [0, 0],
        [1, 0],
        dice.between(4.5, 6, 0.5),
      ]),
    },
    floor: {
      label: 'A corner strikes a fixed floor',
      cases: several(2, () => [
        FLOOR,
        body(dice, [0, 0.5]),
        [dice.between(0.3, 0.8, 0.1), 0],
        UP,
        0.01,
      ]),
    },
    any: {
      label: 'Both turn, in any direction',
      cases: several(3, () => [
        body(dice, [-1, 0.3]),
        body(dice, [1, -0.2]),
        pair(dice, 0.5),
        heading(dice),
        dice.between(0, 1, 0.25),
      ]),
    },
  }),
  mistakes: [
    {
      label:
        'It is right in the middle of the bar, and far too hard at its end. Which gives way more easily?',
      change: [' + turning)', ')'],
    },
    {
      label: 'The blow is a little off, and most at the ends. How fast is the point itself moving?',
      change: [' + armB * b.spin - armA * a.spin', ''],
    },
  ],
});

const stackStage = stage({
  id: 'stack',
  title: 'A standing stack',
  run: solveContacts,
  source: solveSource,
  starter: 'return { bodies: [...bodies], impulses: contacts.map(() => [0, 0]) };',
  goals(dice) {
    /** Boxes on the floor, with two contacts under each. */
    const pile = (
      count: number,
      { friction = 0, iterations = 1, depth = 0.005, warm = 0, rising = false },
    ): Parameters<typeof solveContacts> => [
      [
        FLOOR,
        ...several(count, (i) => ({
          ...body(dice, [0, 0.5 + i]),
          velocity: [dice.between(1, 3, 0.25), rising ? 1.5 : -dice.between(1.5, 3, 0.25)] as Vec2,
        })),
      ],
      several(2 * count, (n): Contact => {
        const a = Math.floor(n / 2);
        return {
          a,
          b: a + 1,
          at: [n % 2 ? 0.5 : -0.5, a],
          normal: UP,
          depth,
          impulses: [warm * dice.between(1, 3, 0.5), warm && 0.2 * warm],
        };
      }),
      0.02,
      { friction, iterations },
    ];
    return {
      pushes: {
        label: 'Contacts push, and never pull',
        cases: [pile(1, {}), pile(1, { rising: true }), pile(2, { iterations: 4 })],
      },
      depth: {
        label: 'An overlap is eased out',
        cases: several(2, () => pile(1, { depth: dice.between(0.05, 0.1, 0.01), iterations: 2 })),
      },
      friction: {
        label: 'Friction sticks, or slips at its limit',
        cases: [0.1, 2].map((friction) => pile(1, { friction, iterations: 3 })),
      },
      warm: {
        label: 'It starts from the last impulses, and can take them back',
        cases: [
          pile(2, { warm: 1, friction: 0.5, iterations: 2 }),
          pile(1, { warm: 1, rising: true, iterations: 2 }),
        ],
      },
    };
  },
  mistakes: [
    {
      label: 'The stack sags and leans, whether warm starts are on or off.',
      change: ['setTotal(i, row, last)', 'setTotal(i, row, 0)'],
    },
    {
      label: 'The boxes jump apart. May a sweep take back some of what was given before?',
      change: ['Math.max(0, totals[i][0] + push)', 'totals[i][0] + Math.max(0, push)'],
    },
    {
      label: 'The boxes slide out from under one another, as if on ice.',
      change: ['settings.friction * totals[i][0]', 'settings.friction * push'],
    },
  ],
});

export default {
  id: 'rigid-body-engine',
  given,
  stages: [supportStage, gjkStage, epaStage, manifoldStage, impulseStage, stackStage],
} satisfies Project;
