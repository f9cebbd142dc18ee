// The numbers and claims of the chapter on particles, held against its figures.
import { expect, test, vi } from 'vitest';
import { add, distance, length, scale, subtract } from '~/core/math/vector';
import { FIRE, RAIN, SMOKE, SPARKS } from '~/figures/particles/recipes';
import { expectClose } from '../support/close';
import { framesOf } from '../support/frames';

vi.setConfig({ testTimeout: 60_000 });

const centresOf = ({ sprites }) =>
  Array.from({ length: sprites.length / 12 }, (_, i) => [...sprites.subarray(12 * i, 12 * i + 3)]);

test('the torch has some fourteen thousand particles', async () => {
  expectClose((await framesOf('torch', {}))[0].alive, 14_000, 0.05);
});

test('the loop emits two, and a newborn takes the slot of a retired particle', async () => {
  const stages = [29, 32, 33].map((stage) => ({ stage }));
  const slots = ({ rows }, kind) => rows.flatMap((row, i) => (row?.kind === kind ? [i] : []));
  const [emit, retire, next] = await framesOf('particle-loop', ...stages);
  expect(slots(emit, 'newborn')).toHaveLength(2);
  expect(slots(retire, 'retired')).toContain(slots(next, 'newborn')[0]);
});

test('drag comes to cancel gravity, at 2 m/s across and about 2 down', async () => {
  const [{ now }] = await framesOf('particle-forces', { drag: 5, wind: 2, time: 1.25 });
  expectClose(now.velocity, [2, -1.96], 0.01);
  expectClose(now.push, [0, 9.8], 0.05);
});

test('the airless throw is a parabola, and the velocity tends to the terminal one', async () => {
  const [{ airlessNow }, { now, terminal }] = await framesOf(
    'particle-forces',
    { time: 1 },
    { drag: 8, wind: -1, time: 1.5 },
  );
  expect(distance(airlessNow, [4, 2 + 5.5 - 4.9])).toBeLessThan(0.05);
  expectClose(now.velocity, terminal, 1e-3);
});

test('the fire has fifty thousand particles, and the table gives the recipes', async () => {
  expectClose((await framesOf('particle-effects', {}))[0].alive, 50_000, 0.05);
  const row = ({ emitter, around, look }) => [
    Number(emitter.life[1].toFixed(1)),
    around.lift,
    around.drag,
    look.blend,
  ];
  expect([FIRE, SMOKE, RAIN, SPARKS].map(row)).toEqual([
    [0.9, 11, 5, 'add'],
    [3.3, 2.6, 3, 'over'],
    [1, -9.8, 1.6, 'add'],
    [2.2, -9.8, 0.7, 'add'],
  ]);
});

test('no rain is inside the ball or under the floor', async () => {
  const [{ cloud, ball }] = await framesOf('particle-effects', { effect: 'rain', ball: [0, 1.3] });
  const drops = centresOf(cloud);
  expectClose(Math.min(...drops.map((drop) => distance(drop, ball))), 0.26, 1e-5);
  expect(Math.min(...drops.map(([, y]) => y))).toBe(0);
});

test('a trail that inherits swings wide, and births at the start of a step make beads', async () => {
  const frames = await framesOf('plane-trail', {}, { inherit: 100 }, { births: 'once' });
  const mean = (points) => scale(points.reduce(add), 1 / points.length);
  const [none, all] = frames.map(({ cloud, path }) => {
    const older = centresOf(cloud).filter((_, i) => i > 1000 && i % 50 === 0);
    return mean(older.map((spark) => [Math.min(...path.map((on) => distance(on, spark)))]))[0];
  });
  expect(all).toBeGreaterThan(2 * none);
  const stride = ({ cloud }) => {
    const sparks = centresOf(cloud);
    return distance(mean(sparks.slice(200, 300)), mean(sparks.slice(300, 400)));
  };
  expect(stride(frames[2])).toBeLessThan(stride(frames[0]) / 5);
});

test('the tide at a distance of 3', async () => {
  const [whole, { near, centre, far }] = await framesOf('tidal-pull', {}, { relative: 1 });
  expectClose([whole.near, whole.centre, whole.far], [1 / 4, 1 / 9, 1 / 16], 1e-12);
  expectClose([near, centre, far], [0.139, 0, -0.049], 5e-4);
});

test('the tide draws the disc out both ways, and squeezes it across', async () => {
  const [{ outline }] = await framesOf('tidal-pull', { relative: 1 });
  const [xs, ys] = [0, 1].map((axis) => outline.map((point) => point[axis]));
  expectClose(
    (Math.max(...xs) - 1) / (Math.min(...xs) + 1),
    (1 / 4 - 1 / 9) / (1 / 16 - 1 / 9),
    1e-9,
  );
  expect(Math.max(...ys)).toBeLessThan(0.95);
});

test('discs that spin with the orbit grow tails, and those against it hardly do', async () => {
  const [withIt, against] = await framesOf('galaxies', {}, { spin: 'against' });
  expect(withIt.cloud.sprites).toHaveLength(12 * 50_000);
  expect(withIt.torn).toBeGreaterThan(0.15);
  expect(against.torn).toBeLessThan(0.03);
  expect(against.paths).toEqual(withIt.paths);
});

test('separation takes charge close up, and alignment vanishes in step', async () => {
  const sets = [{ position: [0.24, 0.16] }, { velocity: [0.2, 1.3] }];
  const [close, inStep] = await framesOf('three-rules', ...sets);
  expect(length(close.urges.separation)).toBeGreaterThan(2 * length(close.urges.cohesion));
  expectClose(inStep.urges.alignment, [0, 0]);
});

test('each rule does for the herd what the chapter says', async () => {
  const sets = [{}, { alignment: 0 }, { separation: 0 }, { cohesion: 0 }];
  const [herd, milling, piled, thin] = await framesOf('herd', ...sets);
  const discord = ({ sheep }) =>
    sheep.reduce((sum, one) => {
      const gap = (other) => (other === one ? Infinity : distance(other.position, one.position));
      const nearest = sheep.reduce((a, b) => (gap(a) < gap(b) ? a : b));
      return sum + length(subtract(one.velocity, nearest.velocity));
    }, 0);
  expect(discord(milling)).toBeGreaterThan(3 * discord(herd));
  expect(piled.checks).toBeGreaterThan(2 * herd.checks);
  expect(thin.checks).toBeLessThan(0.7 * herd.checks);
  expect(herd.checks).toBeLessThan(89_700 / 10);
});

test('the starlings make a small share of nine million checks', async () => {
  const [{ checks, birds }] = await framesOf('murmuration', {});
  expect(birds.sprites).toHaveLength(3 * 12 * 3001);
  expect(checks).toBeLessThan(9e6 / 20);
});
