// The chapter's claims, tried on the models of its figures.
import { expect, test } from 'vitest';
import { frameCount } from '~/core/animation/clip';
import { generatedTake } from '~/cast/takes/takes';
import { LEGS } from '~/cast/mannequin/skeleton';
import { findContacts, stepsIn } from '~/core/animation/humanoid/feet';
import { restyled } from '~/figures/motion-capture/band-gains/model';
import { elbowBend, poseAt } from '~/figures/motion-capture/clip';
import { networkAfter } from '~/figures/motion-capture/learned-gap/training';
import { expectClose } from '../support/close';
import { framesOf } from '../support/frames';

test('a slower wave is better for 60 ms of smoothing than for 25, and the quick one is worse', async () => {
  const sets = [0.3, 1].flatMap((pace) =>
    [25, 60].map((width) => ({ bridge: 'cubic', pace, width })),
  );
  const errors = (await framesOf('marker-track', ...sets)).map(({ error }) => error);
  expect([errors[1] < errors[0], errors[3] < errors[2]]).toEqual([true, false]);
});

test('close cameras magnify noise, and a third cures that', async () => {
  const [one, exact, wide, narrow, three] = await framesOf(
    'camera-rays',
    { count: 1 },
    {},
    { noise: 8 },
    { noise: 8, second: -49 },
    { noise: 8, second: -49, count: 3 },
  );
  expect([one.error, one.markers.length]).toEqual([undefined, 17]);
  expect(exact.error).toBeLessThan(1e-9);
  expect([(100 * wide.error).toFixed(1), Math.round(100 * narrow.error)]).toEqual(['2.6', 18]);
  expect(three.error).toBeLessThan(narrow.error / 4);
  expect(Math.round(100 * three.error)).toBe(4);
});

test('a cubic halves the error, smoothing halves it again, and too much is seven times worse', async () => {
  const bridge = 'cubic';
  const [line, cubic, best, worn] = (
    await framesOf('marker-track', {}, { bridge }, { bridge, width: 25 }, { bridge, width: 120 })
  ).map(({ error }) => error);
  expect([line / cubic, cubic / best, worn / best].map(Math.round)).toEqual([2, 2, 7]);
});

test('the sensor drifts 36°, and far less with the cameras', async () => {
  const [{ worst }] = await framesOf('drifting-sensor', {});
  expect([Math.round(worst.gyroscope), worst.fused < 12]).toEqual([36, true]);
});

test('the walk’s knee is a hinge that bends about 60°, in over 10,000 numbers', async () => {
  const [{ channels, skeleton, joint, text }] = await framesOf('take-player', {});
  const peaks = channels.map(({ curve }) =>
    Math.round(Math.max(...curve.map(([, angle]) => Math.abs(angle))) / 10),
  );
  expect([skeleton.names[joint], peaks]).toEqual(['LeftKnee', [0, 6, 0]]);
  expect(text.frameCount * text.width).toBeGreaterThan(10_000);
});

test('the slide falls from 18 cm to 7, and then to nothing', async () => {
  const frames = await framesOf('other-body', {}, { mend: 'path' }, { mend: 'lock' });
  expect(frames.map(({ slide }) => Math.round(100 * slide))).toEqual([18, 7, 0]);
});

test('each mend brings the feet further out of the ground', async () => {
  const [none, hips, feet] = await framesOf('rough-ground', { mend: 'none' }, { mend: 'hips' }, {});
  expect([none.depth > 0.4, hips.depth > 0.1, feet.depth < 0.02]).toEqual([true, true, true]);
});

test('the jump is in the air from 38% to 55% of its take', () => {
  const jump = generatedTake('jump');
  const [[, leaves], [lands]] = stepsIn(findContacts(jump, LEGS)[0]).map((step) =>
    step.map((frame) => (100 * frame) / (frameCount(jump) - 1)),
  );
  expect([Math.abs(leaves - 38) < 1.5, Math.abs(lands - 55) < 1.5]).toEqual([true, true]);
});

test('near the key, a correction keeps the wave and a blend kills it', async () => {
  const frames = await framesOf('pose-warp', {}, { method: 'blend' });
  const [added, blended] = frames.map(({ after }) => {
    const bends = after.filter(([at]) => Math.abs(at - 48) < 5).map(([, bend]) => bend);
    return Math.max(...bends) - Math.min(...bends);
  });
  expect([frames[0].unreachable, added > 3 * blended]).toEqual([false, true]);
  // The elbow never bends backward.
  expect(Math.min(...frames[0].after.map(([, bend]) => bend))).toBeGreaterThan(0);
});

test('the quick band doubles the wave, and without it the arm rises but hardly waves', () => {
  const [plain, frantic, idle] = [
    [1, 1, 1],
    [3, 1, 1],
    [0, 0.5, 1],
  ].map((gains) => {
    const take = restyled(generatedTake('wave'), gains);
    const bends = Array.from({ length: 21 }, (_, i) => elbowBend(poseAt(take, 40 + i)));
    return { least: Math.min(...bends), swing: Math.max(...bends) - Math.min(...bends) };
  });
  expect(Math.round(frantic.swing / plain.swing)).toBe(2);
  expect([idle.swing < plain.swing / 4, idle.least > plain.least]).toEqual([true, true]);
});

test('the equaliser shows the pose of the whole take that it saves', async () => {
  const whole = restyled(generatedTake('walk'), [3, 2.5, 2]);
  const times = [0, 1.3, 20, 47.7, 63, 99.1, 100];
  const frames = await framesOf(
    'band-gains',
    ...times.map((progress) => ({ take: 'walk', quick: 3, middle: 2.5, slow: 2, progress })),
  );
  const numbers = (pose) => pose.flatMap(({ rotation, position }) => [...rotation, ...position]);
  frames.forEach(({ pose }, i) =>
    expectClose(numbers(pose), numbers(poseAt(whole, times[i])), 1e-9),
  );
});

test('loops out of step cancel, and matched ones do not', async () => {
  const frames = await framesOf(
    'walk-to-run',
    {},
    { matched: true },
    { matched: true, middle: 1.5 },
    { middle: 2.35 },
  );
  expect(Math.round(frames[0].swing)).toBe(21);
  for (const { swing } of frames.slice(1)) expect(Math.abs(swing - 47)).toBeLessThan(1.5);
});

test('the network beats slerp on an unseen walk, and loses on the jump and the wave', async () => {
  const frames = await framesOf(
    'learned-gap',
    { passes: 0 },
    {},
    { take: 'jump' },
    { take: 'wave' },
  );
  const [untrained, walk, ...others] = frames.map(({ errors }) => [
    errors.slerp.mean,
    errors.learned.mean,
  ]);
  expect([...untrained, ...walk].map((error) => error.toFixed(1))).toEqual([
    '4.7',
    '4.7',
    '4.7',
    '1.4',
  ]);
  for (const [slerp, learned] of others) expect(learned).toBeGreaterThan(slerp);
  const { hidden, output } = networkAfter(0);
  expect(Math.round([...hidden, ...output].reduce((sum, row) => sum + row.length, 0) / 1000)).toBe(
    4,
  );
});
