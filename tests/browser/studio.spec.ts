import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible } from '../support/axe';
import {
  asksBeforeLeaving,
  centreOf,
  drag,
  fillStorage,
  open,
  saved,
  sidewaysScroll,
  storedDocuments,
  test,
} from '../support/browser';

const SAMPLE = 'tests/samples/film-v1.film';

test.use({ viewport: { width: 1000, height: 700 }, reducedMotion: 'reduce' });

function studioOn(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const handle = (name) => page.locator(`[data-handle="${name}"]`);
  const box = (name) => page.getByRole('textbox', { name, exact: true });
  return {
    button,
    handle,
    box,
    async go(fragment) {
      await page.goto(`studio/#${fragment}`);
      await page.locator('[data-studio] [data-scene="webgl"]').waitFor();
    },
    async press(...names) {
      for (const name of names) await button(name).click();
    },
    async type(name, value) {
      await box(name).fill(String(value));
      await box(name).blur();
    },
    pull: async (name, by) => drag(page, await centreOf(handle(name)), by, 1),
    async films() {
      const documents = Object.entries(await storedDocuments(page));
      return documents.flatMap(([key, text]) => (key.startsWith('film.') ? JSON.parse(text) : []));
    },
    async download(name) {
      const [file] = await Promise.all([
        page.waitForEvent('download', { timeout: 150_000 }),
        button(name).click(),
      ]);
      return readFileSync(await file.path());
    },
  };
}

const framesOf = (actor, channel) => actor.tracks[channel].map(({ frame }) => frame);

test('the guide leads from an empty set to a throw and a cut, and a reload loses nothing', async ({
  page,
}) => {
  const { go, box, press, type, pull, films } = studioOn(page);
  const step = page.locator('[data-guide] strong');
  await go('guide');
  await press('Add mannequin', 'Pose');
  await type('Position x', -3);
  await type('Rotation y', 90);
  await press('Layer', 'Add Walk (generated)');
  await type('Frame', 75);
  await press('Scene', 'Add ball', 'Mannequin', 'Pose', 'Pin both feet');
  await type('Frame', 95);
  await press('Pick up with right hand');
  await expect(page.getByText(/Ball is \d+ cm out of reach/)).toBeVisible();
  await press('OK');
  await pull('Hips', [-16, 58]);
  await press('Pick up with right hand', 'Throw Ball');
  await expect(page.getByText('Ball is picked up at this frame.')).toBeVisible();

  await saved(page);
  await page.reload();
  await expect(step).toContainText('Stand up');
  await expect(box('Frame')).toHaveValue('95');
  await press('Ball', 'Pose');
  await expect(page.getByText('A parent moves it too')).toBeVisible();
  await type('Frame', 84);
  await expect(page.getByText('A parent moves it too')).toBeHidden();
  await press('Mannequin');
  await type('Frame', 115);
  await press('Rest');
  await type('Frame', 132);
  await press('Throw Ball');
  await expect(page.getByText('Ball only drops')).toBeVisible();
  await press('Undo');
  await pull('Right hand', [-45, -10]);
  await type('Frame', 139);
  await pull('Right hand', [105, -65]);
  await type('Frame', 137);
  await press('Throw Ball');
  await expect(page.getByText('Ball leaves at frame 137')).toBeVisible();
  await type('Frame', 165);
  await press('Rest', 'Shoot', 'Cut to this view at frame 165');
  await expect(step).toContainText('Show it');

  const [{ actors, cuts }, ...others] = await films();
  expect([others, cuts.length]).toEqual([[], 1]);
  expect(framesOf(actors[1], 'rotation:RightShoulder')).toEqual([74, 95, 115, 132, 139, 165]);
  expect(actors[2].holds).toMatchObject([{ part: 'RightWrist', start: 95, end: 137, thrown: 1 }]);
});

test('keys are made, moved, scaled, copied and undone by keyboard and by pointer', async ({
  page,
}) => {
  const { go, button, handle, press, type, films } = studioOn(page);
  const keys = async () => (await films())[0].actors[1].tracks['position:Root'];
  const frames = async () => (await keys()).map(({ frame }) => frame);
  const hit = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await go('new');
  await button('Add ball').press('Enter');
  await hit('s', 'ArrowRight', 'ArrowRight');
  await handle('gizmo-y').press('ArrowUp');
  expect((await keys()).map(({ frame, value }) => [frame, value[1]])).toEqual([
    [0, 0.12],
    [2, 0.17],
  ]);
  await page.locator('[data-view]').focus();
  await hit('b', 'Shift+ArrowRight');
  expect(await frames()).toEqual([0, 3]);
  await hit('Control+a');
  await type('Last frame of the keys, which scales them', 48);
  await hit('Control+c');
  await type('Frame', 96);
  await hit('Control+v');
  expect(await frames()).toEqual([0, 48, 96, 144]);

  const lane = await page.locator('[data-actor="Ball"] [data-tracks]').boundingBox();
  const xOf = (frame) => lane.x + 14 + ((lane.width - 28) * frame) / 192;
  const y = lane.y + lane.height / 2;
  await drag(page, [xOf(30), y], [xOf(110) - xOf(30), 2]);
  await drag(page, [xOf(48), y], [xOf(60) - xOf(48), 0]);
  expect(await frames()).toEqual([0, 60, 108, 144]);
  await hit('Delete');
  expect(await frames()).toEqual([0, 144]);
  await hit('Control+z', 'Control+z');
  expect(await frames()).toEqual([0, 48, 96, 144]);

  await type('Frame', 48);
  await hit('b');
  await press('Graph');
  await page.getByRole('slider', { name: 'Leaving tangent of y' }).press('ArrowUp');
  const [, { mode, slopes }] = await keys();
  expect([mode, slopes[1][1] > 0]).toEqual(['free', true]);
  await expectAccessible(page);
});

test('a second tab follows, undo never wipes out its edit, and full storage is owned up to', async ({
  page,
  context,
}) => {
  const first = studioOn(page);
  await first.go('new');
  await first.button('Add box').dblclick();
  await saved(page);
  const tab = await context.newPage();
  await tab.goto(page.url());
  await studioOn(tab).press('Add cone');
  await expect(first.button('Cone')).toBeVisible();
  await expect(first.button('Undo')).toBeDisabled();
  await tab.close();
  expect((await first.films())[0].actors.map(({ kind }) => kind)).toEqual([
    'camera',
    'box',
    'cone',
  ]);

  await fillStorage(page);
  await first.press('Add hat');
  await expect(page.locator('[data-standing]')).toHaveText('Not saved yet');
  expect(await asksBeforeLeaving(page)).toBe(true);
  await fillStorage(page, false);
  await expect(page.locator('[data-standing]')).toHaveText('Saved in this browser');
});

test('a film’s file opens with its character and take, goes out unchanged, and a damaged one is named', async ({
  page,
}) => {
  const { go, press, download } = studioOn(page);
  const buffer = readFileSync(SAMPLE);
  const give = (name, bytes) =>
    page
      .locator('input[type="file"]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: bytes });
  await go('new');
  await give('cut.film', buffer.subarray(0, 3000));
  await expect(
    page.getByText('cut.film was not opened. It is damaged or cut short.'),
  ).toBeVisible();
  await give('whole.film', buffer);
  await expect(page).toHaveURL(/#film=/);
  await saved(page);
  await page.reload();
  await press('Tentacle', 'Pose');
  await expect(page.getByRole('slider', { name: 'Swell' })).toHaveValue('0.5');
  await press('Save as…');
  expect(JSON.parse(await download('Save the film’s file'))).toEqual(JSON.parse(buffer));
  expect(String((await download('Save GLB')).subarray(0, 4))).toBe('glTF');
  expect(String(await download('Save BVH of Mannequin'))).toContain('Frames: 49');
});

test('a video has every frame and its cut, can be cancelled, and a GIF takes the loop @slow', async ({
  page,
}) => {
  test.setTimeout(300_000);
  const { go, button, press, type, download } = studioOn(page);
  await go('new');
  await press('Add box');
  await type('Length in seconds', 0.5);
  await type('Frame', 6);
  await drag(
    page,
    await centreOf(page.locator('[data-view]')).then(([x, y]) => [x - 200, y]),
    [0, 250],
  );
  await press('Shoot', 'Cut to this view at frame 6', 'Save as…');
  await page.getByLabel('Size').selectOption('1080');
  await press('Save video', 'Cancel');
  await expect(page.getByText('Cancelled. Nothing was saved.')).toBeVisible();
  await page.getByLabel('Size').selectOption('360');
  for (const [format, mark] of [
    ['MP4', 'ftyp'],
    ['WebM', 'webm'],
  ]) {
    await page.getByLabel('Format').selectOption(format);
    const bytes = await download('Save video');
    expect(bytes.subarray(0, 64).includes(mark)).toBe(true);
    const [size, before, after] = await page.evaluate(async (base64) => {
      const video = document.createElement('video');
      video.src = URL.createObjectURL(
        new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(64, 36).getContext('2d');
      /** How much of the top of the picture is blue, which only the sky is. */
      async function skyAt(frame) {
        video.currentTime = (frame + 0.5) / 24;
        await new Promise((resolve) => (video.onseeked = resolve));
        context.drawImage(video, 0, 0, 64, 36);
        return context
          .getImageData(0, 0, 64, 4)
          .data.filter((red, i, all) => i % 4 === 0 && all[i + 2] > red + 40).length;
      }
      const skies = [await skyAt(5), await skyAt(6)];
      return [[video.duration.toFixed(1), video.videoWidth, video.videoHeight], ...skies];
    }, bytes.toString('base64'));
    expect([size, before > 40, after]).toEqual([['0.5', 640, 360], true, 0]);
  }
  await button('Close').click();
  await page.keyboard.press('[');
  await press('Save as…');
  const { pages, delay } = await sharp(await download('Save GIF')).metadata();
  expect([pages, delay.reduce((a, b) => a + b)]).toEqual([6, 250]);
});

test('figures open their hop and their edited take in the studio @slow', async ({ page }) => {
  const { button, films } = studioOn(page);
  await open(page, 'figures/hop-editor/');
  await button('Open in the studio').click();
  await expect(page.getByRole('slider', { name: 'Stretch' })).toBeVisible();
  await open(page, 'figures/time-warp/');
  await button('Open in the studio').click();
  await expect(page.locator('[data-span$="-edited.bvh"]')).toBeVisible();
  expect((await films())[0].files).toHaveLength(1);
});

test('on a phone it plays films, and every panel links to a section that exists @slow', async ({
  page,
}) => {
  const { go, press, button } = studioOn(page);
  await go('example=2-the-great-leap');
  await press('Ringmaster');
  const links = new Set();
  for (const panel of ['Scene', 'Pose', 'Layer', 'Shoot']) {
    await press(panel);
    await expectAccessible(page);
    for (const link of await page
      .locator('[data-lesson]')
      .evaluateAll((all) => all.map(({ href }) => href)))
      links.add(link);
  }
  expect(links.size).toBeGreaterThan(8);
  for (const link of links)
    expect(await (await page.request.get(link)).text(), link).toContain(
      `id="${link.split('#')[1]}"`,
    );

  await page.setViewportSize({ width: 360, height: 700 });
  await expect(button('Shoot')).toBeHidden();
  await press('Play');
  await expect(page.getByRole('slider', { name: 'Playhead' })).not.toHaveValue('0');
  await press('Pause');
  expect(await sidewaysScroll(page)).toBe(0);
});

test('a prop is dropped and bent, and that is scrubbed, undone and kept @slow', async ({
  page,
}) => {
  const { go, press, type, pull, films, button, handle } = studioOn(page);
  const crate = async () => (await films())[0].actors[1];
  const picture = () =>
    page.locator('[data-scene] canvas').evaluate((canvas) => canvas.toDataURL());
  await go('new');
  await press('Add box', 'Pose');
  await type('Position y', 2);
  await press('Layer');
  await button('Let it fall from frame 0').dblclick();
  await press('Pose');
  await type('Frame', 48);
  await expect(page.getByText('Now at (0.00, 0.31, 0.00)')).toBeVisible();

  await pull('gizmo-x', [40, 0]);
  const [key, ...others] = (await crate()).tracks['position:Root'];
  expect([key.frame, key.value[0] > 0.1, key.value[1], others]).toEqual([0, true, 2, []]);

  const plain = await picture();
  await press('Lattice');
  await pull('Lattice point 12', [30, 20]);
  await expect.poll(picture).not.toBe(plain);
  const { tracks } = await crate();
  expect(Object.keys(tracks).slice(1)).toEqual([4, 5, 10, 11].map((i) => `lattice:${i}`));
  expect(framesOf({ tracks }, 'lattice:11')).toEqual([0, 48]);
  await expectAccessible(page);
  await press('Point');
  await handle('Lattice point 1').press('ArrowLeft');
  expect((await crate()).tracks).toHaveProperty('lattice:0');
  await press('Undo');
  expect((await crate()).tracks).toEqual(tracks);

  const bent = await picture();
  await type('Frame', 8);
  await expect.poll(picture).not.toBe(bent);
  await type('Frame', 48);
  await expect.poll(picture).toBe(bent);
  await press('Remove the lattice');
  await expect.poll(picture).toBe(plain);
  await expect(handle('gizmo-x')).toBeAttached();
  await press('Undo');
  await saved(page);
  await page.reload();
  await expect(page.locator('[data-span="Falls"]')).toBeVisible();
  expect(await crate()).toMatchObject({ tracks, fall: { start: 0 } });
});
