import { test } from 'vitest';
import { ANGLES, Linkage } from '~/core/control/Linkage';
import { stablePdTorque } from '~/core/control/pd';
import { add, dot, length, scale } from '~/core/math/vector';
import { box3d } from '~/core/rigid3d/body';
import { joint3d } from '~/core/rigid3d/joints';
import { stepWorld3d, world3d } from '~/core/rigid3d/world';
import { twistAngle } from '~/core/rotation/swing-twist';
import { expectClose } from '../support/close';
import { testProperty } from '../support/property';

testProperty('stable PD obeys the PD rule at the end of its step', ({ number }) => {
  const [position, velocity, target] = [number(-2, 2), number(-9, 9), number(-2, 2)];
  const [kp, kd, inertia, dt] = [
    number(1, 1e4),
    number(0, 100),
    number(0.01, 2),
    number(0.001, 0.05),
  ];
  const torque = stablePdTorque({ position, velocity }, target, { kp, kd }, inertia, dt);
  const after = velocity + (torque * dt) / inertia;
  expectClose(torque, kp * (target - position - after * dt) - kd * after, 1e-6);
});

const hung = (spin, options) => {
  const bodies = [
    box3d([0, 5, 0], [1, 1, 1], { density: Infinity }),
    box3d([0, 0, 0], [0.3, 0.3, 0.3], { spin }),
  ];
  return { ...world3d(bodies, [joint3d(bodies, 0, 1, [0, 0, 0], options)]), sleeps: false };
};

test('a motor in space moves as stable PD does on one axis', () => {
  const world = hung([0, 0, 0]);
  const gains = { kp: 30, kd: 1 };
  world.joints[0].motor = {
    target: [0, Math.sin(0.05), 0, Math.cos(0.05)],
    ...gains,
    maxTorque: Infinity,
  };
  const [body, dt] = [world.bodies[1], 1 / 240];
  const inertia = 1 / body.inverseMoments[1];
  for (let step = 0, position = 0, velocity = 0; step < 240; step++) {
    velocity += (stablePdTorque({ position, velocity }, 0.1, gains, inertia, dt) * dt) / inertia;
    position += velocity * dt;
    stepWorld3d(world, dt);
    expectClose(twistAngle(body.orientation, [0, 1, 0]), position, 1e-4);
  }
});

testProperty(
  'a twist limit stops a hard spin',
  ({ number, vector }) => {
    const twist = number(0.2, 1.5);
    const world = hung(add(vector(3, -4, 4), [0, 12, 0]), {
      limit: { middle: [0, 1, 0], bone: [0, 1, 0], swing: 1, twist },
    });
    let widest = 0;
    for (let step = 0; step < 40; step++) {
      stepWorld3d(world, 1 / 60);
      widest = Math.max(widest, Math.abs(twistAngle(world.bodies[1].orientation, [0, 1, 0])));
    }
    expectClose(widest, twist, 0.02);
  },
  20,
);

const link = (parent, pads = []) => ({
  parent,
  hinge: [0, -0.5],
  centre: [0.05, -0.25],
  mass: 2 + parent,
  moment: 0.05,
  pads,
});

test('a flying linkage keeps its angular momentum and energy, and its centre falls freely', () => {
  const [links, dt] = [[link(-1), link(0), link(1), link(0)], 1e-4];
  const linkage = new Linkage(links, dt);
  const state = linkage.start([0, 50, 0.3, 1, -2, 2]);
  state.speeds.set([1, 2, 3, -4, 5, 1]);
  // Measured by differences of forward kinematics, which uses none of the mass matrix.
  function totals() {
    const [now, soon] = [0, 1e-7].map((time) => {
      linkage.place(state.q.map((q, k) => q + time * state.speeds[k]));
      return links.map(({ centre }, i) => [linkage.x(i, centre), linkage.y(i, centre)]);
    });
    const v = now.map((at, i) => scale(add(soon[i], scale(at, -1)), 1e7));
    const sum = (of) =>
      links.reduce((total, one, i) => total + of(one, i, state.speeds[ANGLES + i]), 0);
    const mass = sum((one) => one.mass);
    const [x, y] = [0, 1].map((k) => sum((one, i) => one.mass * now[i][k]) / mass);
    return {
      rise: sum((one, i) => one.mass * v[i][1]) / mass,
      turning: sum(
        (one, i, spin) =>
          one.moment * spin + one.mass * ((now[i][0] - x) * v[i][1] - (now[i][1] - y) * v[i][0]),
      ),
      energy:
        sum((one, i, spin) => (one.moment * spin * spin + one.mass * dot(v[i], v[i])) / 2) +
        9.8 * mass * y,
    };
  }
  const before = totals();
  for (let step = 0; step < 1e4; step++) {
    linkage.begin(state);
    linkage.finish(state);
  }
  const after = totals();
  expectClose([after.rise, after.turning], [before.rise - 9.8, before.turning], 0.01);
  expectClose(after.energy, before.energy, 0.1);
});

test('a link slides to a stop after v² / 2g, and the ground bears its weight', () => {
  const linkage = new Linkage(
    [
      {
        ...link(-1, [
          [-1, -0.3],
          [1, -0.3],
        ]),
        mass: 3,
      },
    ],
    1 / 1000,
  );
  const state = linkage.start([0, 0.3, 0]);
  state.speeds[0] = 3;
  for (let step = 0; step < 1000; step++) {
    linkage.begin(state);
    linkage.finish(state);
  }
  expectClose([state.q[0], length([...state.speeds])], [9 / 19.6, 0], 0.005);
  expectClose(1000 * (state.impulses[0] + state.impulses[2]), 3 * 9.8, 0.01);
});
