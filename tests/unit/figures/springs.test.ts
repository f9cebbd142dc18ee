// What the chapter on springs and cloth says of its figures.
import { describe, expect, test } from 'vitest';
import { seededRandom } from '~/core/math/random';
import { distance } from '~/core/math/vector';
import strip from '~/figures/springs/bending-strip/model';
import cloth, { RADIUS } from '~/figures/springs/cloth/model';
import { COUNT, WEAVE } from '~/figures/springs/fabric';
import string from '~/figures/springs/hanging-string/model';
import stability from '~/figures/springs/integrator-stability/model';
import integrators from '~/figures/springs/integrators/model';
import spring from '~/figures/springs/mass-on-spring/model';
import newton from '~/figures/springs/newton/model';
import mesh, { FLOOR } from '~/figures/springs/spring-mesh/model';
import sheets from '~/figures/springs/stiff-sheets/model';
import barrier from '~/figures/springs/string-barrier/model';
import tunnelling from '~/figures/springs/tunnelling/model';
import line from '~/figures/springs/washing-line/model';
import { defaultState } from '~/model/state';

const SLOW = { timeout: 60_000 };
const frame = (model, set = {}, uses = model.uses) =>
  model.derive({ ...defaultState(model.fields), ...set }, uses);

/** Plays a run as a reader would. */
function reader(model, set = {}) {
  let state = { ...defaultState(model.fields), step: 0, ...set };
  const change = (patch) => (state = model.constrain({ ...state, ...patch }, state));
  const wait = (steps) => model.derive(change({ step: state.step + steps }), model.uses);
  function settle() {
    for (let waited = 0; waited < 900; waited += 10) {
      const now = wait(10);
      expect(now.run.blewUp).toBe(false);
      if (now.run.halts) return now;
    }
    throw new Error('It is still moving after 15 seconds.');
  }
  return { change, wait, settle };
}

test('a thrown ball is 0.98, 0.49 and 0.10 m too low after a second', () => {
  expect([0.2, 0.1, 0.02].map((dt) => frame(newton, { dt }).gap.toFixed(2))).toEqual([
    '0.98',
    '0.49',
    '0.10',
  ]);
});

describe('a mass on a spring', () => {
  const trace = (set) =>
    frame(spring, { ...set, step: 170 })
      .trace.map(([, d]) => d)
      .reverse();

  test('takes twice as long when a quarter as stiff', () => {
    const halfSwing = (stiffness) => trace({ stiffness }).findIndex((d, i, all) => all[i + 1] < d);
    expect(halfSwing(16) / halfSwing(64)).toBeCloseTo(2, 0);
  });

  test('stops overshooting at a damping of 16, and creeps at 32', () => {
    expect(Math.max(...trace({ damping: 14 }))).toBeGreaterThan(0);
    expect(Math.max(...trace({ damping: 16 }))).toBeLessThanOrEqual(0);
    expect(trace({ damping: 32 })[40]).toBeLessThan(5 * trace({ damping: 16 })[40]);
  });
});

describe('integrators', () => {
  const peak = (set) => Math.max(...frame(integrators, set).runs[1].energies.map(([, e]) => e));
  const energies = (dt) =>
    Object.fromEntries(frame(stability, { dt }).runs.map(({ method, energy }) => [method, energy]));

  test('explicit Euler gains 4% a step, and symplectic Euler only wobbles', () => {
    for (const [i, [, energy]] of frame(integrators).runs[0].energies.entries())
      expect(energy).toBeCloseTo(1.04 ** i, 9);
    expect(peak({})).toBeLessThan(1.12);
  });

  test('symplectic Euler holds at 0.25 s, and blows up at 0.51 or at 0.26 when four times as stiff', () => {
    expect(peak({ dt: 0.25 })).toBeLessThan(2.01);
    expect(peak({ dt: 0.51 })).toBeGreaterThan(100);
    expect(peak({ dt: 0.26, stiffness: 64 })).toBeGreaterThan(100);
  });

  test('each method fails where the chapter says', () => {
    expect(energies(0.3).rungeKutta).toBeLessThan(0.5);
    expect(energies(0.49).verlet).toBeLessThan(1.01);
    expect(energies(0.52).verlet).toBeGreaterThan(100);
    expect(energies(0.75).rungeKutta).toBeGreaterThan(100);
    expect(energies(0.8).implicitEuler).toBeLessThan(1);
    expect(energies(0.02).implicitEuler * energies(0.02).explicitEuler).toBeCloseTo(1, 6);
  });

  test('halving the step divides the errors by 2, 2, 4, 16 and 2', () => {
    const [long, short] = [0.02, 0.01].map((dt) => frame(stability, { dt }).runs);
    for (const [i, order] of [1, 1, 2, 4, 1].entries()) {
      expect(Math.abs(Math.log2(long[i].error / short[i].error) - order)).toBeLessThan(0.15);
      expect(short[i].curve[0][1]).toBeCloseTo(Math.log10(short[i].error), 6);
    }
    // Explicit Euler multiplies the point, as a complex number, by 1 + iωΔt at each step.
    const [size, turn] = [(1 + 0.04 ** 2) ** 100, 200 * Math.atan(0.04)];
    expect(short[0].error).toBeCloseTo(Math.sqrt(size ** 2 + 1 - 2 * size * Math.cos(turn - 8)), 9);
  });

  test("a reader's step is called at most 400 times, and may return any finite numbers", () => {
    for (const size of [0, 1e-300, -Number.MAX_VALUE]) {
      let calls = 0;
      const symplecticEulerStep = () => (calls++, { position: size, velocity: -size });
      const { runs } = frame(integrators, { dt: 0.01 }, { symplecticEulerStep });
      expect(calls).toBe(400);
      expect([...runs[1].phases, ...runs[1].energies].flat().every(Number.isFinite)).toBe(true);
    }
  });
});

describe('the string', () => {
  test('settles on the catenary, stretched most by the pins', () => {
    const { points, catenary, links, leastStretch } = reader(string, { stiffness: 20 }).settle();
    for (const point of points)
      expect(Math.min(...catenary.map((on) => distance(on, point)))).toBeLessThan(0.05);
    expect(links[0].strain).toBeGreaterThan(1.8 * links[5].strain);
    expect(leastStretch).toBeCloseTo(100 * links[5].strain, 1);
  });

  test('hardly stretches at 500 N/m, and at 600 shakes itself apart', () => {
    expect(reader(string, { stiffness: 500 }).settle().stretch).toBeLessThan(1);
    const before = frame(string, { stiffness: 600, step: 8 });
    expect(before.run.blewUp).toBe(false);
    expect(before.stretch).toBeGreaterThan(25);
    expect(frame(string, { stiffness: 600, step: 60 }).run.blewUp).toBe(true);
  });

  test(
    'keeps its slack over a rough barrier, and slips to the longer side over a smooth one',
    SLOW,
    () => {
      const run = reader(barrier, { friction: 1 });
      const before = run.settle().points[18][0];
      run.change({ held: 8, hand: [-0.85, -0.55] });
      run.wait(60);
      run.change({ held: -1 });
      expect(run.settle().points[18][0]).toBeLessThan(before - 0.05);

      const smooth = reader(barrier);
      const held = smooth.settle().points[18][0];
      smooth.change({ friction: 0 });
      expect(smooth.settle().points[18][0]).toBeGreaterThan(held + 0.05);
    },
  );
});

test('the barrier and the pins carry the string, and friction keeps to its limit', SLOW, () => {
  const { contacts, links } = reader(barrier).settle();
  const lift = ({ from, to, strain }) => (400 * (to[1] - from[1]) * strain) / (1 + strain);
  const pins = lift(links[39]) - lift(links[0]);
  const held = contacts.reduce((sum, { push, friction }) => sum + push[1] + friction[1], 0);
  expect((pins + held) / (39 * 0.005 * 9.8)).toBeCloseTo(1, 1);
  for (const { push, friction } of contacts)
    expect(Math.hypot(...friction)).toBeLessThan(0.61 * Math.hypot(...push));
});

test('a mass tunnels by luck, unless it is slow or its whole path is tested', () => {
  const caught = (set) => Boolean(frame(tunnelling, set).refused);
  expect([0.29, 0.81, 0.9].map((x) => caught({ move: [x, 0.03] }))).toEqual([true, true, false]);
  for (let x = 0.2; x <= 1.6; x += 0.01) {
    expect(caught({ move: [x, 0], test: 'path' })).toBe(true);
    const [[before], [after]] = frame(tunnelling, { move: [x, 0] }).crossing;
    expect([before <= 3, after >= 3, Math.abs(after - before - x) < 1e-9]).toEqual([
      true,
      true,
      true,
    ]);
    if (x < 0.35) expect(caught({ move: [x, 0] })).toBe(true);
  }
});

test('a sheet holds its shape with shear springs, and falls in two with only them', SLOW, () => {
  const heights = (set) =>
    reader(mesh, set)
      .settle()
      .points.map(([, y]) => y);
  expect(Math.min(...heights({}))).toBeLessThan(-1.15);
  expect(Math.min(...heights({ shear: true, bend: true }))).toBeGreaterThan(-1.05);
  const apart = heights({ stretch: false, shear: true });
  expect(apart[8]).toBeGreaterThan(-0.6);
  expect(apart[1]).toBeLessThan(FLOOR + 0.4);
});

test('the net settles evenly, with no column folded under the next', SLOW, () => {
  const hem = reader(mesh)
    .settle()
    .points.slice(-7)
    .map(([x]) => x);
  for (const [i, x] of hem.entries()) expect(x).toBeCloseTo(-hem[6 - i], 1);
  for (const [i, x] of hem.slice(1).entries()) expect(x - hem[i]).toBeGreaterThan(0.1);
});

test('a square sheet has no shear, and a net has much more than a braced sheet', SLOW, () => {
  const worst = ({ cells }) => Math.max(...cells.map(({ shear }) => shear));
  expect(worst(frame(mesh, { step: 0 }))).toBeCloseTo(0, 12);
  expect(worst(frame(mesh))).toBeGreaterThan(4 * worst(frame(mesh, { shear: true })));
});

test('a strip settles on the shape that is drawn for its stiffness', SLOW, () => {
  for (const { stiffness, points } of frame(strip).resting)
    expect(distance(reader(strip, { stiffness }).settle().points[9], points[9])).toBeLessThan(0.02);
});

test('a strip stands out farther the stiffer its bend springs', SLOW, () => {
  const reach = [0, 50, 1000, 20000].map(
    (stiffness) => reader(strip, { stiffness }).settle().points[9][0],
  );
  expect(reach[0]).toBeCloseTo(0, 1);
  expect(reach).toEqual(reach.toSorted((a, b) => a - b));
  expect(reach[3]).toBeGreaterThan(1);
});

test('the two sheets agree while soft, and only the springs blow up', SLOW, () => {
  const run = reader(sheets);
  const at = (stiffness) => (run.change({ stiffness }), run.settle());
  const soft = at(30);
  expect(soft.springs.stretch).toBeCloseTo(soft.constraints.stretch, 0);
  expect([300, 2000, 3000].map((stiffness) => at(stiffness).wrecked)).toEqual([false, false, true]);
  const { stretch } = at(1e6).constraints;
  expect(stretch).toBeGreaterThan(0.05);
  expect(stretch).toBeLessThan(0.5);
  expect(at(300).wrecked).toBe(false);
});

describe('cloth', () => {
  test('has 625 masses and 3,502 constraints', () => {
    expect([COUNT, WEAVE.reduce((sum, { links }) => sum + links.restLengths.length, 0)]).toEqual([
      625, 3502,
    ]);
  });

  test('drapes outside the ball, takes a pin where it is let go, and gives it up', SLOW, () => {
    const run = reader(cloth);
    const draped = run.settle();
    expect(Math.min(...draped.points.map((point) => distance(point, draped.ball)))).toBeGreaterThan(
      RADIUS,
    );
    expect(draped.points[312][1]).toBeCloseTo(2 * RADIUS, 1);
    run.change({ release: 'pin', held: 312, hand: [0, 1.5, 0] });
    run.wait(40);
    run.change({ held: -1 });
    expect(distance(run.wait(60).points[312], [0, 1.5, 0])).toBeLessThan(0.01);
    run.change({ release: 'drop', held: 312 });
    expect(run.wait(1).pins).toEqual([]);
  });

  test('keeps flapping in a wind', SLOW, () => {
    const run = reader(cloth, { pins: 'two', wind: 5 });
    expect(distance(run.wait(300).points[624], run.wait(20).points[624])).toBeGreaterThan(0.05);
  });
});

test('a branch from the middle of an old drag lets the mass go', () => {
  const run = reader(spring);
  run.wait(10);
  run.change({ held: 0, hand: [0, 1] });
  run.wait(60);
  run.change({ held: -1 });
  expect(run.wait(-20).displacement).toBeCloseTo(1);
  run.change({ damping: 16 });
  expect(run.settle().displacement).toBeCloseTo(0);
});

test.each(
  [line, spring, string, barrier, mesh, strip, sheets, cloth].map((model) => [model.title, model]),
)('%s comes to rest within 15 seconds, and again after rough handling', SLOW, (_title, model) => {
  const run = reader(model);
  expect(run.settle().run.halts).toBe(true);
  const random = seededRandom(3);
  const anywhere = ({ min, max }) => min.map((least, i) => least + random() * (max[i] - least));
  for (let jerk = 0; jerk < 12; jerk++) {
    if (jerk % 4 === 0) run.change({ held: Math.floor(random() * (model.fields.held.max + 1)) });
    for (const name of ['hand', 'ball', 'barrier']) {
      if (name in model.fields) run.change({ [name]: anywhere(model.fields[name]) });
    }
    expect(run.wait(15).run.blewUp).toBe(false);
  }
  run.change({ held: -1 });
  expect(run.settle().run.halts).toBe(true);
});
