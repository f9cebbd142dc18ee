// The real pose network, on pictures of the mannequin.
import { readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ensureChromium, testLaunchOptions } from '../../scripts/chromium';
import { generatedTake } from '../../src/cast/takes/takes';
import { framesOf } from '../../src/core/animation/clip';
import { worldPosition } from '../../src/core/animation/pose';
import { sampleFrame } from '../../src/core/animation/sample';
import { readBvh } from '../../src/formats/bvh/readBvh';
import { follow, open, storedDocuments, test, valueOf } from '../support/browser';
import { writeFilm } from '../support/film';

const FILM = join(tmpdir(), `inbetween-film-${process.pid}.y4m`);
const fakeCamera = [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${FILM}`,
];

test.describe.configure({ mode: 'default' });
test.use({
  reducedMotion: 'reduce',
  viewport: { width: 700, height: 700 },
  // The headless shell has no camera.
  launchOptions: { ...testLaunchOptions(...fakeCamera), executablePath: ensureChromium() },
});
// One stroke of the wave and back, which loops every three seconds, so that a busy machine sees all of it.
const STROKE = Array.from({ length: 15 }, (_, i) => 1.5 + i / 15 / 1.9);
test.beforeAll(() => writeFilm(FILM, generatedTake('wave'), STROKE, 5));
test.afterAll(() => rmSync(FILM));

const LOADING = { timeout: 90_000 };
const press = (figure, name) => figure.getByRole('button', { name, exact: true }).click();

function pathOf(clip, name) {
  const { names, parents } = clip.skeleton;
  return framesOf(clip).map((frame) =>
    worldPosition(parents, sampleFrame(clip, frame), names.indexOf(name)),
  );
}

async function saveBy(page, figure, name) {
  const saving = page.waitForEvent('download');
  await press(figure, name);
  return readFileSync(await (await saving).path());
}

/** Keeps every stream that the page is given, to see whether its camera is on. */
const watchCamera = (page) =>
  page.addInitScript(() => {
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.streams = [];
    navigator.mediaDevices.getUserMedia = (wanted) =>
      ask(wanted).then((stream) => (window.streams.push(stream), stream));
  });
const camerasOn = (page) => page.evaluate(() => window.streams.map(({ active }) => active));

/** A WebM file as a browser records it, of the fake camera's picture side by side `people` times. */
async function videoOf(page, people) {
  const bytes = await page.evaluate(async (people) => {
    const srcObject = await navigator.mediaDevices.getUserMedia({ video: true });
    const video = Object.assign(document.createElement('video'), { srcObject, muted: true });
    await video.play();
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 320 });
    const context = canvas.getContext('2d');
    const recorder = new MediaRecorder(canvas.captureStream());
    const recorded = new Promise(
      (resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)),
    );
    recorder.start();
    for (let frame = 0; frame < 10; frame++) {
      context.fillStyle = '#e1e1e1';
      context.fillRect(0, 0, 640, 320);
      for (let i = 0; i < people; i++) context.drawImage(video, 320 * i, 0, 320, 320);
      await new Promise((resolve) => setTimeout(resolve, 150));
    }
    recorder.stop();
    srcObject.getTracks()[0].stop();
    return [...new Uint8Array(await (await recorded).arrayBuffer())];
  }, people);
  return Buffer.from(bytes);
}

test('a filmed wave goes from the camera to a saved take that waves, and videos say what is wrong', async ({
  page,
  context,
}) => {
  test.setTimeout(300_000);
  await context.grantPermissions(['camera']);
  await watchCamera(page);
  const asked = [];
  page.on('request', (request) => asked.push(`${request.method()} ${request.url()}`));
  const figure = await open(page, 'embed/self-capture/');
  expect(asked.filter((line) => line.includes('pose-network/'))).toEqual([]);
  expect(await camerasOn(page)).toEqual([]);

  await figure.getByRole('button', { name: 'Turn on the camera' }).dblclick();
  await expect(figure).toContainText('Camera on');
  await figure.getByRole('button', { name: 'Record' }).click(LOADING);
  await expect
    .poll(async () => parseFloat(await figure.getByRole('timer').innerText()), LOADING)
    .toBeGreaterThan(6.5);
  expect(await camerasOn(page)).toEqual([true]);
  // Scrolling away turns the camera off, and keeps the recording.
  await page.evaluate(() => {
    document.body.style.paddingBottom = '3000px';
    scrollTo({ top: 2500, behavior: 'instant' });
  });
  await expect.poll(() => valueOf(figure, 'take')).toBe('file:My take.bvh');
  expect(await camerasOn(page)).toEqual([false]);

  const { clip } = readBvh((await saveBy(page, figure, 'Save BVH')).toString());
  const [wrist, elbow, shoulder, other, ankle] = [
    'RightWrist',
    'RightElbow',
    'RightShoulder',
    'LeftWrist',
    'LeftAnkle',
  ].map((name) => pathOf(clip, name));
  // In centimetres. The filmed forearm swings 18 from side to side, twice each way in six seconds.
  expect(Math.min(...wrist.map(([, y], i) => y - shoulder[i][1]))).toBeGreaterThan(10);
  expect(Math.max(...other.map(([, y]) => y))).toBeLessThan(110);
  const swing = wrist.map(([x], i) => x - elbow[i][0]);
  const middle = (Math.min(...swing) + Math.max(...swing)) / 2;
  const sides = swing.filter((x) => Math.abs(x - middle) > 4).map((x) => x > middle);
  expect(sides.filter((side, i) => i > 0 && side !== sides[i - 1]).length).toBeGreaterThanOrEqual(
    3,
  );
  expect(Math.max(...ankle.map(([, y]) => Math.abs(y - 8)))).toBeLessThan(4);
  const glb = await saveBy(page, figure, 'Save GLB');
  const gltf = JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12)).toString());
  expect([gltf.animations[0].name, gltf.skins.length]).toEqual(['My take', 1]);
  expect(
    Object.keys(await storedDocuments(page))
      .map((key) => key.split('@')[0])
      .sort(),
  ).toEqual(['figure.self-capture', 'take.My take.bvh']);
  expect(asked.filter((line) => !line.startsWith('GET '))).toEqual([]);

  const pair = await videoOf(page, 2);
  for (const [name, buffer, message] of [
    ['notes.mp4', Buffer.from('Not a video'), 'notes.mp4 could not be read'],
    ['cut.webm', pair.subarray(0, 60), 'cut.webm could not be read'],
    ['empty.webm', await videoOf(page, 0), 'Nobody was found'],
    ['pair.webm', pair, 'Two people were in the picture'],
    ['alone.webm', await videoOf(page, 1), /in every list of takes\.$/],
  ]) {
    await figure
      .locator('.buttons [type="file"]')
      .setInputFiles({ name, mimeType: 'video/webm', buffer });
    await expect(figure.locator('.status [role="status"]')).toContainText(message, LOADING);
  }
  await expect.poll(() => valueOf(figure, 'take')).toBe('file:alone.bvh');

  await press(figure, 'Turn on the camera');
  await expect(figure).toContainText('Camera on');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await camerasOn(page)).not.toContain(true);

  await storedDocuments(page);
  const player = await open(page, 'embed/take-player/');
  await expect(player.getByLabel('Take to play')).toContainText('My take.bvh');
});

test('a refused camera gets a plain message', async ({ page, context }) => {
  await context.grantPermissions([]);
  const figure = await open(page, 'embed/self-capture/');
  await press(figure, 'Turn on the camera');
  await expect(figure).toContainText('The camera was refused');
});

test('the network errs more in depth than across the picture, and most on what is hidden', async ({
  page,
}) => {
  test.setTimeout(300_000);
  const figure = await open(page, 'embed/pose-estimate/');
  const status = figure.locator('[data-estimating="false"]');
  await figure.getByRole('button', { name: 'Load the network' }).click();
  await expect(status).toContainText('cm in depth', LOADING);
  const rows = [];
  const views = [[-30], [0], [180], [-90], [90], [-30, 'arm'], [-30, 'legs']];
  for (const [azimuth, hidden = 'nothing'] of views) {
    const errors = [];
    for (const progress of [20, 48, 80]) {
      await follow(
        page,
        `#figure=pose-estimate&guess=network&hidden=${hidden}&progress=${progress}&view=${azimuth},4,100&version=1`,
      );
      await expect(status).toBeVisible(LOADING);
      errors.push((await status.innerText()).match(/[\d.]+(?= cm)/g)?.map(Number) ?? [NaN, NaN]);
    }
    const [across, depth] = [0, 1].map((i) => errors.reduce((sum, each) => sum + each[i] / 3, 0));
    rows.push({ azimuth, hidden, across, depth, each: errors.join(' ') });
  }
  // The table in docs/capture.md, in centimetres.
  console.table(rows);
  for (const { across, depth } of rows.slice(0, 2)) {
    expect(across).toBeLessThan(4);
    expect(depth).toBeGreaterThan(2 * across);
  }
  for (const { across } of rows.slice(3)) expect(across).toBeGreaterThan(1.5 * rows[0].across);
});
