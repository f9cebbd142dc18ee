import { expect, test } from 'vitest';
import { seededRandom } from '~/core/math/random';
import { distance, length, mix } from '~/core/math/vector';
import { blowOnCloth, gridNormals } from '~/core/physics/cloth-air';
import { GRAVITY } from '~/core/physics/free-flight';
import { addSpringForces } from '~/core/physics/mass-spring';
import { keepAboveFloor, keepOutsideSphere, stopAtBarrier } from '~/core/physics/obstacles';
import { oscillatorAt } from '~/core/physics/oscillator';
import {
  inferVelocities,
  moveMasses,
  pointMassesAt,
  positionOfMass,
  pullMassToward,
  topSpeed,
} from '~/core/physics/point-masses';
import { projectLinks } from '~/core/physics/position-based';
import { gridPairs, interleavePairs, linksBetween, linkStrains } from '~/core/physics/spring-links';
import { expectClose } from '../../support/close';
import { testProperty } from '../../support/property';
import { testReference } from '../../support/reference';

const SOLVERS = {
  springs(masses, links, stiffness, drag, dt) {
    addSpringForces(masses, links, stiffness, 0);
    moveMasses(masses, drag, dt);
  },
  constraints(masses, links, stiffness, drag, dt) {
    moveMasses(masses, drag, dt);
    projectLinks(masses, links, stiffness, dt);
    inferVelocities(masses, dt);
  },
};

function hanging() {
  const points = [
    [0, 0],
    [0, -1],
  ];
  const masses = pointMassesAt(points, 2);
  masses.inverseMasses[0] = 0;
  return { masses, links: linksBetween(points, [[0, 1]]) };
}

for (const [name, step] of Object.entries(SOLVERS)) {
  testReference('catenary.json', `a string of ${name} settles as the chain does`, (c) => {
    // It starts as a V of about the right length.
    const sag = Math.sqrt(c.length ** 2 - distance(c.start, c.end) ** 2) / c.links;
    const points = c.chain.map((_, i) => {
      const [x, y] = mix(c.start, c.end, i / c.links);
      return [x, y - sag * Math.min(i, c.links - i)];
    });
    const masses = pointMassesAt(points, 1);
    masses.inverseMasses[0] = masses.inverseMasses[c.links] = 0;
    const links = linksBetween(points, gridPairs(c.links + 1, 1).stretch);
    links.restLengths.fill(c.length / c.links);
    for (let i = 0; i < 120_000; i++) step(masses, links, 2e8, 4, 5e-5);
    expectClose(
      points.map((_, i) => positionOfMass(masses, i).slice(0, 2)),
      c.chain,
      5e-3,
    );
  });

  test(`one link of ${name} bobs as the closed form says`, () => {
    const { masses, links } = hanging();
    for (let i = 0; i < 10_000; i++) step(masses, links, 80, 0.5, 1e-4);
    const sag = (2 * GRAVITY) / 80;
    const exact = oscillatorAt(
      { mass: 2, stiffness: 80, damping: 1 },
      { position: sag, velocity: 0 },
      1,
    );
    expectClose(masses.positions[4], exact.position - 1 - sag, 1e-3);
  });
}

test('a stiffness that explodes a spring leaves a constraint at its length', () => {
  const end = (step) => {
    const { masses, links } = hanging();
    for (let i = 0; i < 20; i++) step(masses, links, 1e7, 0, 1 / 60);
    return Math.abs(masses.positions[4]);
  };
  expect(end(SOLVERS.springs)).toBeGreaterThan(1e6);
  expectClose(end(SOLVERS.constraints), 1, 1e-5);
});

testProperty(
  'a rigid link regains its length and keeps the centre of mass',
  ({ vector, number }) => {
    const masses = pointMassesAt([vector(3), vector(3)], 1);
    const heavy = number(1, 5);
    masses.inverseMasses[1] = 1 / heavy;
    const ends = () => [positionOfMass(masses, 0), positionOfMass(masses, 1)];
    const before = mix(...ends(), heavy / (1 + heavy));
    const links = linksBetween([[0], [1]], [[0, 1]]);
    projectLinks(masses, links, Infinity, 0.1);
    expectClose(linkStrains(ends(), links), [0]);
    expectClose(mix(...ends(), heavy / (1 + heavy)), before);
  },
);

test('damping resists parting and not turning, and masses in one place feel nothing', () => {
  const forces = (second, velocity) => {
    const masses = pointMassesAt([[0, 0], second], 1);
    masses.velocities.set(velocity, 3);
    addSpringForces(masses, linksBetween([[0], [2]], [[0, 1]]), 10, 3);
    return [...masses.forces];
  };
  expectClose(forces([2, 0], [1, 5, 0]), [3, 0, 0, -3, 0, 0]);
  expectClose(forces([0, 0], [1, 5, 0]), [0, 0, 0, 0, 0, 0]);
});

test('a grid of 4 by 3 has 17 stretch, 12 shear and 10 bend springs', () => {
  expect(Object.values(gridPairs(4, 3)).map((pairs) => pairs.length)).toEqual([17, 12, 10]);
});

test('a pull goes no farther than its reach', () => {
  const masses = pointMassesAt([[0, 0]], 1);
  pullMassToward(masses, 0, [3, 4], 1);
  expectClose(positionOfMass(masses, 0), [0.6, 0.8, 0]);
  pullMassToward(masses, 0, [3, 4], 9);
  expectClose(positionOfMass(masses, 0), [3, 4, 0]);
});

test.each([0, 0.3, 0.8])('friction of %f slows a slide as Coulomb says', (friction) => {
  const masses = pointMassesAt([[0, 0]], 1);
  masses.velocities[0] = 4;
  for (let i = 0; i < 1000; i++) {
    moveMasses(masses, 0, 1e-3);
    keepAboveFloor(masses, 0, friction);
    inferVelocities(masses, 1e-3);
  }
  expectClose(topSpeed(masses), Math.max(0, 4 - friction * GRAVITY), 1e-9);
});

testProperty(
  'no speed takes a mass through a ball, or a ball through a mass',
  ({ number, run }) => {
    const [far, aside] = [number(0.5, 500), number(-0.05, 0.05)];
    const masses = pointMassesAt([[-1, aside]], 1);
    const to = [run % 2 ? -1 - far : 0, 0, 0];
    if (run % 2 === 0) masses.positions[0] = far;
    keepOutsideSphere(masses, { from: [0, 0, 0], to, radius: 0.1 }, 2);
    expect(masses.positions[0]).toBeLessThan(to[0]);
    expect(distance(positionOfMass(masses, 0), to)).toBeGreaterThan(0.1 - 1e-6);
  },
);

test('a mass at the very centre of a ball is put on its surface', () => {
  const masses = pointMassesAt([[0, 0]], 1);
  keepOutsideSphere(masses, { from: [0, 0, 0], to: [0, 0, 0], radius: 2 }, 0.5);
  expectClose(length(positionOfMass(masses, 0)), 2);
});

const WALL = [
  [0, -9],
  [0, 9],
];

testProperty('no speed takes a move through a barrier', ({ number }) => {
  let at = [number(-2, -0.1), number()];
  for (let i = 0; i < 5; i++) at = stopAtBarrier(at, [at[0] + number(2, 500), at[1]], WALL, 0);
  expect(at[0]).toBeLessThan(0);
});

test('a barrier lets a move slide, less friction, and pass its end', () => {
  expectClose(stopAtBarrier([-1, 0], [1, 2], WALL, 0), [0, 2], 1e-5);
  expectClose(stopAtBarrier([-1, 0], [1, 2], WALL, 0.25), [0, 1.75], 1e-5);
  expect(stopAtBarrier([-1, 10], [1, 10], WALL, 0)).toEqual([1, 10]);
});

test('wind moves cloth along its normal only, and never faster than itself', () => {
  const masses = pointMassesAt(
    [
      [0, 0, 0],
      [1, 0, 0],
      [0, 0, 1],
      [1, 0, 1],
    ],
    1,
  );
  const normals = gridNormals(masses.positions, 2);
  expectClose([...normals], Array(4).fill([0, 1, 0]).flat());
  blowOnCloth(masses, normals, [5, 2, 0], 3, 1e9);
  expectClose([...masses.velocities.slice(0, 3)], [0, 2, 0], 1e-6);
});

test('interleaved links give the same bits as links in rows, and seldom share a mass with the next', () => {
  const random = seededRandom(8);
  const points = Array.from({ length: 17 * 13 }, (_, i) => [i % 17, Math.floor(i / 17), 0]);
  const shaken = points.map((point) => point.map((part) => part + random() - 0.5));
  for (const pairs of Object.values(gridPairs(17, 13))) {
    const interleaved = interleavePairs(pairs);
    const [inRows, inWaves] = [pairs, interleaved].map((order) => {
      const masses = pointMassesAt(shaken, 0.1);
      masses.inverseMasses.fill(0, 0, 3);
      for (let i = 0; i < 5; i++) projectLinks(masses, linksBetween(points, order), 900, 0.01);
      return masses.positions;
    });
    expect(inWaves).toEqual(inRows);
    const touching = interleaved.filter((pair, i) =>
      interleaved[i + 1]?.some((mass) => pair.includes(mass)),
    );
    expect(touching.length).toBeLessThan(pairs.length / 10);
  }
});
