import { expect, test } from 'vitest';
import { hullSupport } from '~/core/convex/gjk';
import { separation } from '~/core/convex/separation';
import { add, distance, dot, length, normalize } from '~/core/math/vector';
import { axesOf, ball3d, box3d, intoBody } from '~/core/rigid3d/body';
import { joint3d } from '~/core/rigid3d/joints';
import { found, touch } from '~/core/rigid3d/touch';
import { stepWorld3d, world3d } from '~/core/rigid3d/world';
import { rotateByQuaternion } from '~/core/rotation/quaternion';
import { expectClose } from '../support/close';
import { testProperty } from '../support/property';

const FIXED = { density: Infinity };
const ground = (options = {}) => box3d([0, -1, 0], [100, 2, 100], { ...FIXED, ...options });
function run(world, seconds, each = () => {}, rate = 60) {
  for (let i = 0; i < seconds * rate; i++) {
    stepWorld3d(world, 1 / rate);
    each((i + 1) / rate);
  }
  return world.bodies;
}
const upOf = ({ orientation }) => rotateByQuaternion(orientation, [0, 1, 0]);
const cornersOf = ({ position, orientation, half }) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((n) =>
    add(
      position,
      rotateByQuaternion(
        orientation,
        half.map((h, k) => ((n >> k) & 1 ? h : -h)),
      ),
    ),
  );

testProperty('overlapping boxes are as deep as GJK and EPA say', ({ vector }) => {
  const boxes = [0, 1].map(() =>
    box3d(vector(3, -0.7, 0.7), vector(3, 0.5, 2), { orientation: vector(4) }),
  );
  const exact = separation(...boxes.map((box) => hullSupport(cornersOf(box))));
  touch(boxes, axesOf(boxes), 0, 1, 0);
  expect(found.count > 0).toBe(exact.distance < 0);
  if (found.count === 0) return;
  const [a, b] = boxes.map((box) => cornersOf(box).map((corner) => dot(corner, [...found.normal])));
  expect(Math.abs(Math.min(...b) - Math.max(...a) - exact.distance)).toBeLessThan(0.0041);
});

test('a crooked stack of ten stands for a minute, even if it may not sleep', () => {
  const boxes = Array.from({ length: 10 }, (_, i) =>
    box3d([0.02 * Math.sin(5 * i), 0.25 + 0.5 * i, 0.02 * Math.cos(3 * i)], [0.5, 0.5, 0.5], {
      orientation: [0, 0.1 * Math.sin(7 * i), 0, 1],
    }),
  );
  const start = boxes.map(({ position }) => [...position]);
  run({ ...world3d([ground(), ...boxes]), sleeps: false }, 60);
  expect(Math.max(...boxes.map(({ position }, i) => distance(position, start[i])))).toBeLessThan(
    0.03,
  );
});

test('fifty dominoes all fall, waking one another, and go back to sleep', () => {
  const dominoes = Array.from({ length: 50 }, (_, i) =>
    box3d([0.3 * i, 0.25, 0], [0.08, 0.5, 0.25]),
  );
  const world = world3d([ground(), ...dominoes]);
  run(world, 1);
  expect(dominoes.every(({ asleep }) => asleep)).toBe(true);
  Object.assign(dominoes[0], { still: 0, spin: [0, 0, -3], velocity: [0.75, 0, 0] });
  run(world, 20);
  expect(Math.max(...dominoes.map((one) => upOf(one)[1]))).toBeLessThan(0.4);
  expect(dominoes.every(({ asleep }) => asleep)).toBe(true);
});

test('a free body keeps its angular momentum while it flips', () => {
  const body = box3d([0, 0, 0], [1, 0.5, 0.2], { spin: [0.1, 6, 0] });
  const momentum = () =>
    rotateByQuaternion(
      body.orientation,
      intoBody(body, body.spin).map((w, k) => w / body.inverseMoments[k]),
    );
  const [before, ups] = [momentum(), []];
  run(world3d([body]), 10, () => ups.push(upOf(body)[1]));
  expectClose(momentum(), before, 1e-9);
  expect(Math.min(...ups)).toBeLessThan(-0.99);
});

testProperty('nothing fast passes through a thin wall', ({ number, vector, run: n }) => {
  const options = {
    velocity: [number(20, 400), 0, 0],
    orientation: vector(4),
    spin: vector(3, -10, 10),
  };
  const at = [number(-5, -1), 0, 0];
  const shot = n % 2 ? ball3d(at, 0.1, options) : box3d(at, vector(3, 0.1, 0.5), options);
  run({ ...world3d([box3d([0, 0, 0], [0.05, 400, 400], FIXED), shot]), gravity: [0, 0, 0] }, 0.4);
  expect(shot.position[0]).toBeLessThan(0);
});

test('a sliding box stops after v² / 2μg, and a sliding ball rolls on at 5/7 of its speed', () => {
  const box = box3d([0, 0.1, 0], [1, 0.2, 1], { velocity: [4, 0, 0] });
  const ball = ball3d([0, 0.3, 5], 0.3, { velocity: [4, 0, 0] });
  run(world3d([ground(), box, ball]), 2, undefined, 240);
  expectClose(box.position[0], 16 / (2 * 0.5 * 9.8), 0.01);
  expectClose(ball.velocity[0], (4 * 5) / 7, 0.001);
});

test('a hinged rod swings with the period of a compound pendulum, and only in its plane', () => {
  const bodies = [
    box3d([0, 5, 0], [1, 1, 1], FIXED),
    box3d([0, -0.5, 0], [0.1, 1, 0.1], { velocity: [0.15, 0, 1], spin: [0, 2, 0.3] }),
  ];
  const crossings = [];
  let last = 0;
  run(
    { ...world3d(bodies, [joint3d(bodies, 0, 1, [0, 0, 0], { hinge: [0, 0, 1] })]), sleeps: false },
    6,
    (time) => {
      if (last < 0 && bodies[1].position[0] >= 0) crossings.push(time);
      [last] = bodies[1].position;
    },
    240,
  );
  expectClose(
    crossings[2] - crossings[1],
    2 * Math.PI * Math.sqrt((1.01 / 12 + 0.25) / (9.8 * 0.5)),
    0.005,
  );
  expectClose([length(bodies[1].position), bodies[1].position[2]], [0.5, 0], 0.001);
});

testProperty(
  'a limit holds a hard swing within its cone',
  ({ number, vector }) => {
    const bodies = [
      box3d([0, 5, 0], [1, 1, 1], FIXED),
      box3d([0, -0.5, 0], [0.3, 1, 0.3], { velocity: vector(3, -6, 6) }),
    ];
    const angle = number(0.3, 1.2);
    const limit = { middle: [0, -1, 0], bone: [0, -1, 0], swing: angle };
    let widest = 0;
    run(
      world3d(bodies, [joint3d(bodies, 0, 1, [0, 0, 0], { limit })]),
      1,
      () => (widest = Math.max(widest, Math.acos(normalize(upOf(bodies[1]))[1]))),
      240,
    );
    expect(widest).toBeLessThan(angle + 0.02);
  },
  20,
);
