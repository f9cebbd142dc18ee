import type { Dice } from '../../model/dice';
import { agrees } from '../../sandbox/results';
import { point, sameRotation, several } from '../chance';
import { stage, type Project } from '../project';
import { add, axisAngle, mix, normalize, scale, type Vec2, type Vec3 } from '../toolkit';
import { advance } from './advance';
import advanceSource from './advance.ts?raw';
import { blendPoses } from './blend';
import blendSource from './blend.ts?raw';
import { features } from './features';
import featuresSource from './features.ts?raw';
import type { Frame, Pose, Signal } from './given';
import given from './given.ts?raw';
import { stepOffset } from './offset';
import offsetSource from './offset.ts?raw';
import { search } from './search';
import searchSource from './search.ts?raw';
import { blendWeights } from './weights';
import weightsSource from './weights.ts?raw';

const spot = (dice: Dice, reach: number): Vec2 => [
  dice.between(-reach, reach, 0.1),
  dice.between(-reach, reach, 0.1),
];

/** Two or three weights that add up to 1, and are plainly unequal. */
function sharesOf(dice: Dice, count: number): number[] {
  const [first, second] = [dice.between(0.05, 0.15, 0.05), dice.between(0.2, 0.35, 0.05)];
  return count === 2 ? [second, 1 - second] : [first, second, 1 - first - second];
}

const weights = stage({
  id: 'weights',
  title: 'The weights of a blend space',
  run: blendWeights,
  source: weightsSource,
  starter: 'return points.map((_, i) => (i === 0 ? 1 : 0));',
  goals(dice) {
    const cases = (triangles: Vec3[], ...inside: number[]): Parameters<typeof blendWeights>[] =>
      inside.map((which) => {
        const corners: Vec2[] = [
          [-2, 0],
          [2, 0],
          [0, 3],
          [4, 3],
          [-4, 3],
        ];
        const points = corners.slice(0, triangles.length + 2).map((at) => add(at, spot(dice, 0.5)));
        const [a, b, c] = triangles[which].map((i) => points[i]);
        return [
          points,
          triangles,
          mix(mix(a, b, dice.between(0.1, 0.4, 0.1)), c, dice.between(0.1, 0.7, 0.1)),
        ];
      });
    return {
      one: { label: 'In a single triangle', cases: cases([[0, 1, 2]], 0, 0) },
      several: {
        label: 'In one of several',
        cases: cases(
          [
            [0, 1, 2],
            [1, 3, 2],
            [2, 4, 0],
          ],
          1,
          2,
          0,
        ),
      },
      clockwise: {
        label: 'With corners that run clockwise',
        cases: cases(
          [
            [2, 1, 0],
            [1, 2, 3],
          ],
          0,
          1,
        ),
      },
    };
  },
  mistakes: [
    {
      label: 'It is right in one triangle. Elsewhere the weights are wild, and some are negative.',
      change: ['< -1e-9', '< -Infinity'],
    },
    {
      label:
        'The right three clips play, but the nearest is not the strongest. Which area belongs to which corner?',
      change: ['[area(b, c), area(c, a), area(a, b)]', '[area(a, b), area(b, c), area(c, a)]'],
    },
  ],
});

const blend = stage({
  id: 'blending',
  title: 'Blending many poses',
  run: blendPoses,
  source: blendSource,
  starter: 'return poses[0];',
  goals(dice) {
    const pose = (sign: number): Pose =>
      several(2, () => ({
        position: point(dice),
        rotation: scale(
          axisAngle(normalize<Vec3>([...spot(dice, 1), 0.5]), dice.between(0.4, 1.4, 0.1)),
          sign,
        ),
      }));
    const cases = (...signs: number[][]): Parameters<typeof blendPoses>[] =>
      signs.map((each) => [each.map(pose), sharesOf(dice, each.length)]);
    return {
      two: { label: 'Two poses', cases: cases([1, 1], [1, 1]) },
      three: { label: 'Three poses', cases: cases([1, 1, 1], [1, 1, 1]) },
      signs: {
        label: 'Quaternions of either sign',
        cases: cases([1, -1], [-1, 1, -1], [1, 1, -1]),
      },
    };
  },
  accepts: (result, expected) =>
    result.every(
      ({ position, rotation }, i) =>
        agrees(position, expected[i].position) && sameRotation(rotation, expected[i].rotation),
    ),
  mistakes: [
    {
      label: 'Some limbs fly out at wild angles. Are q and −q being added?',
      change: ['? -1 : 1', '? 1 : 1'],
    },
    {
      label: 'The limbs move the same whatever the weights are.',
      change: ['sign * weights[i]', 'sign'],
    },
  ],
});

const rootMotion = stage({
  id: 'root-motion',
  title: 'Phase and root motion',
  run: advance,
  source: advanceSource,
  starter: 'return walker;',
  goals(dice) {
    const cases = (count: number, turning: number, phase: number): Parameters<typeof advance>[] =>
      several(2, () => [
        { at: spot(dice, 3), heading: dice.between(0.4, 2.6, 0.1), phase },
        several(count, (i) => ({
          seconds: dice.between(1, 1.2, 0.1) - 0.25 * i,
          length: dice.between(1, 1.5, 0.1) + i,
          turn: turning * dice.between(0.5, 1.5, 0.1),
        })),
        count > 1 ? sharesOf(dice, count) : [1],
        dice.between(0.2, 0.3, 0.05),
      ]);
    return {
      straight: { label: 'One straight loop', cases: cases(1, 0, 0.1) },
      turning: { label: 'One turning loop', cases: cases(1, -1, 0.2) },
      blended: { label: 'A blend of three', cases: cases(3, 1, 0.1) },
      wraps: { label: 'Past the end of a stride', cases: cases(2, 1, 0.9) },
    };
  },
  mistakes: [
    {
      label: 'He turns, but drifts along one straight line. In whose space is the step?',
      change: ['walker.heading + turn / 2', 'turn / 2'],
    },
    {
      label: 'The path has the right shape, but he runs in slow motion.',
      change: ["blended('seconds')", 'strides[0].seconds'],
    },
  ],
});

const inertialization = stage({
  id: 'inertialization',
  title: 'Inertialization',
  run: stepOffset,
  source: offsetSource,
  starter: 'return { value: 0, velocity: 0 };',
  goals(dice) {
    const none = (): Signal => ({ value: 0, velocity: 0 });
    const still = (): Signal => ({ value: dice.between(0.5, 2, 0.1), velocity: 0 });
    const moving = (): Signal => ({
      ...still(),
      velocity: dice.oneOf([-1, 1]) * dice.between(2, 6),
    });
    const cases = (offset: () => Signal, jump: () => Signal): Parameters<typeof stepOffset>[] =>
      several(2, () => [offset(), jump(), dice.between(5, 12), dice.between(0.05, 0.2, 0.05)]);
    return {
      rest: { label: 'An offset at rest decays', cases: cases(still, none) },
      moving: { label: 'So does one that is moving', cases: cases(moving, none) },
      jump: { label: 'A switch', cases: cases(none, moving) },
      again: { label: 'A switch while the last is still fading', cases: cases(moving, moving) },
    };
  },
  mistakes: [
    {
      label: 'The first switch is smooth, but the curve jumps when another follows closely.',
      change: ['offset.value + jump.value', 'jump.value || offset.value'],
    },
    {
      label: 'The curve has no gaps, but it has a corner at every switch.',
      change: ['offset.velocity + jump.velocity', 'offset.velocity'],
    },
  ],
});

const describe = stage({
  id: 'features',
  title: 'The features of a frame',
  run: features,
  source: featuresSource,
  starter: 'return new Array(14).fill(0);',
  goals(dice) {
    const takeOf = (turning: number): Frame[] =>
      several(11, (i) => {
        const at = add(spot(dice, 0.2), [1, 0.5 * i]);
        return {
          at,
          heading: turning * (dice.between(0.5, 1, 0.1) + 0.1 * i),
          feet: [add(at, spot(dice, 0.5)), add(at, spot(dice, 0.5))],
        };
      });
    const cases = (turning: number, ...frames: number[]): Parameters<typeof features>[] =>
      frames.map((index) => [takeOf(turning), index]);
    return {
      ahead: { label: 'Facing +z', cases: cases(0, 0, 1) },
      turned: { label: 'Facing any way', cases: cases(1, 0, 1) },
      end: { label: 'Near the end of the take', cases: cases(-1, 5, 9) },
    };
  },
  mistakes: [
    {
      label: 'It is right until he turns, and then the path swings round behind him.',
      change: ['-now.heading', 'now.heading'],
    },
    {
      label: 'The velocities are far too short. Over how long is the difference taken?',
      change: ['foot), 10)', 'foot), 1)'],
    },
  ],
});

const matching = stage({
  id: 'search',
  title: 'Motion matching',
  run: search,
  source: searchSource,
  starter: 'return 0;',
  goals(dice) {
    type Case = Parameters<typeof search>;
    const EVEN = [1, 1, 1];
    const triple = (): number[] => several(3, () => dice.between(-5, 5));
    /** The cheapest row is never the first, and has no equal. */
    const cases = (
      make: (rows: number[][], query: number[]) => Case,
      telling: (given: Case) => boolean,
    ): Case[] =>
      several(3, () =>
        dice.until(
          () => make(several(6, triple), triple()),
          (given) => {
            const [rows, query, each] = given;
            const [first, last] = [rows, rows.toReversed()].map((own) =>
              search(own, query, each, -1, 0),
            );
            return first > 0 && first + last === 5 && telling(given);
          },
        ),
      );
    const best = ([rows, query]: Case): number => search(rows, query, EVEN, -1, 0);
    const playing = (rows: number[][], query: number[]): Case => [
      rows,
      query,
      EVEN,
      dice.between(1, 5),
      dice.between(10, 30) + 0.5,
    ];
    return {
      nearest: {
        label: 'The nearest row, once a take has ended',
        cases: cases(
          (rows, query) => [rows, query, EVEN, -1, 0],
          () => true,
        ),
      },
      weighted: {
        label: 'With unequal weights',
        cases: cases(
          (rows, query) => [rows, query, [dice.between(4, 9), 1, 0.25], -1, 0],
          (given) => search(...given) !== best(given),
        ),
      },
      margin: {
        label: 'It jumps only if that saves more than the margin',
        cases: [
          ...cases(playing, (given) => search(...given) !== best(given)),
          ...cases(playing, (given) => search(...given) !== given[3]),
        ],
      },
    };
  },
  mistakes: [
    {
      label: 'He walks well, but is slow to turn. Does every feature count the same?',
      change: ['weights[k] * ', ''],
    },
    {
      label: 'He notices the stick only when a take runs out.',
      change: ['costs[playing] - costs[best]', 'costs[best] - costs[playing]'],
    },
  ],
});

export default {
  id: 'character-controller',
  given,
  stages: [weights, blend, rootMotion, inertialization, describe, matching],
} satisfies Project;
