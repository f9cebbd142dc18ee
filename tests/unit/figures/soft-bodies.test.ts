import { expect, test } from 'vitest';
import { distance, length } from '~/core/math/vector';
import { addSpringForces } from '~/core/physics/mass-spring';
import { moveMasses, pointMassesAt } from '~/core/physics/point-masses';
import { bestRigidFit } from '~/core/soft/shape-matching';
import { addNeoHookeanForces } from '~/core/soft/tetrahedra';
import gradient from '~/figures/soft-bodies/deformation-gradient/model';
import element from '~/figures/soft-bodies/element-forces/model';
import towel, { COLUMNS } from '~/figures/soft-bodies/folding-towel/model';
import net from '~/figures/soft-bodies/implicit-net/model';
import pig from '~/figures/soft-bodies/soft-pig/model';
import { LINKS, MESH, NODES, TETRAHEDRA } from '~/figures/soft-bodies/soft-pig/pig';
import hash from '~/figures/soft-bodies/spatial-hash/model';
import beams from '~/figures/soft-bodies/three-beams/model';
import { pointsOf } from '~/model/simulation/softBody';
import { defaultState } from '~/model/state';
import { randomDrags, selfCrossings } from '../../support/softBodies';
import { expectClose } from '../support/close';

const SLOW = { timeout: 60_000 };
const frameOf = (model, state = {}) =>
  model.derive({ ...defaultState(model.fields), ...state }, model.uses);
const offShape = (points) =>
  Math.max(...bestRigidFit(NODES, points).goals.map((goal, i) => distance(goal, points[i])));

test('the shear keeps its area and turns by 22°, and the turn strains nothing', () => {
  const { J, turn } = frameOf(gradient, { first: [2, 0], second: [1.6, 2] });
  expectClose([J, Math.round(turn)], [1, -22]);
  expectClose(
    frameOf(gradient, { first: [1.6, 1.2], second: [-1.2, 1.6] }).stretches,
    [1, 1],
    1e-6,
  );
});

test('only the linear element objects to a turn, and it pushes outward', () => {
  const { forces, corners } = frameOf(element, { turn: -60, stretch: 1 });
  expectClose(forces.slice(1).flat().map(length), Array(6).fill(0));
  expect(forces[0][0][0] * corners[0][0]).toBeGreaterThan(0);
});

test('the linear beam swells unless it is stiff, and all recover from inside out', SLOW, () => {
  const areas = (state) => frameOf(beams, { step: 150, ...state }).beams.map(({ area }) => area);
  expect(areas({})[0]).toBeGreaterThan(2);
  expectClose(areas({}).slice(1), [1, 1], 0.03);
  expectClose(areas({ mu: 600 }), [1, 1, 1], 0.05);
  const inverted = (step) =>
    frameOf(beams, { inverted: true, step }).beams.map(
      ({ faces }) => faces.filter(({ J }) => J < 0).length,
    );
  expect(Math.min(...inverted(0))).toBeGreaterThan(20);
  expect(inverted(150)).toEqual([0, 0, 0]);
});

test('a stiff net takes over twenty iterations, and falls slowly on five', () => {
  expect(frameOf(net, { stiffness: '30' }).needed).toBeLessThan(7);
  expect(frameOf(net, { stiffness: '30000' }).needed).toBeGreaterThan(20);
  const height = (iterations) =>
    frameOf(net, { stiffness: '30000', iterations, step: 14 }).points[4][1];
  expect(height(5) / height(60)).toBeLessThan(0.8);
});

test('a table of any size finds the same neighbours', () => {
  const [small, large] = [12, 300].map((size) => frameOf(hash, { size }));
  expect(small.found.length).toBeGreaterThan(0);
  expect(small.found).toEqual(large.found);
  expect(small.tested.length).toBeGreaterThan(2 * large.tested.length);
});

test('the towel passes through itself only without self-collision, even when dragged', SLOW, () => {
  const crossings = (state) => selfCrossings(frameOf(towel, state).points, COLUMNS);
  expect(crossings({ collides: false, step: 240 })).toBeGreaterThan(50);
  const log = randomDrags(towel, 1, 220, 5);
  expect([219, 270, 320, 370, 440].map((step) => crossings({ log, step }))).toEqual([
    0, 0, 0, 0, 0,
  ]);
});

test.each([200, 700])(
  'at %i Pa the pig recovers from the press and from drags',
  SLOW,
  (stiffness) => {
    const press = [
      [0, 'press', false],
      [30, 'press', true],
      [150, 'press', false],
    ];
    expect(offShape(frameOf(pig, { stiffness, log: press, step: 149 }).points)).toBeGreaterThan(
      0.4,
    );
    for (const log of [press, randomDrags(pig, 1, 30, 4)]) {
      const { points, volume } = frameOf(pig, { stiffness, log, step: 330 });
      expect(offShape(points)).toBeLessThan(0.2);
      expectClose(volume, 1, 0.04);
    }
  },
);

test('the pig’s 288 tetrahedra come back from their mirror image', SLOW, () => {
  expect(TETRAHEDRA).toHaveLength(288);
  const masses = pointMassesAt(
    NODES.map(([x, y, z]) => [x, y, -0.7 * z]),
    0.08,
  );
  for (let step = 0; step < 4000; step++) {
    addNeoHookeanForces(masses, MESH, { mu: 350, lambda: 2450 });
    addSpringForces(masses, LINKS, 0, 1.6);
    moveMasses(masses, 0.9, 1 / 1200);
  }
  expect(offShape(pointsOf({ masses }))).toBeLessThan(0.01);
});

test('at any stretch, only the linear element’s force changes with the turn', () => {
  for (const stretch of [-0.5, 0.4, 1, 1.7]) {
    const spreads = frameOf(element, { stretch }).curves.map((curve) => {
      const forces = curve.map(([, force]) => force);
      return Math.max(...forces) - Math.min(...forces);
    });
    expect(spreads.map((spread) => spread > 1e-9)).toEqual([true, false, false]);
    const [, corotated, neoHookean] = frameOf(element, { stretch }).curves;
    expectClose(corotated[7], neoHookean[7], 1e-9);
  }
});
