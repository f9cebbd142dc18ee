// The reader's own BVH files.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { generatedTake } from '../../src/cast/takes/takes';
import { bakeClip } from '../../src/core/animation/bake';
import { frameCount } from '../../src/core/animation/clip';
import { sampleClip } from '../../src/core/animation/sample';
import { readBvh } from '../../src/formats/bvh/readBvh';
import { writeBvh } from '../../src/formats/bvh/writeBvh';
import { look, open, saved, storedDocuments, test, tool, valueOf, wake } from '../support/browser';

test.use({ reducedMotion: 'reduce', viewport: { width: 400, height: 1100 } });

const JUMP = writeBvh(generatedTake('jump'));
const pick = (figure, name, text) =>
  figure
    .locator('[type="file"]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a file is dropped, mapped, edited and saved, and a damaged one changes nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  const figure = await open(page, 'embed/time-warp/');
  await figure.evaluate(
    (element, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], '<b>leap.bvh'));
      element.dispatchEvent(
        new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }),
      );
    },
    JUMP.replace('LeftKnee', 'Genou'),
  );
  await figure.getByRole('button', { name: 'Joints' }).click();
  await expect(figure.getByLabel('Left knee').locator(':checked')).toHaveText('Genou');
  await figure.getByLabel('Left knee').selectOption('none');
  await expect(figure).toContainText('1 joint of a human body was not found');
  await expect(figure.getByRole('button', { name: 'Save', exact: true })).toHaveCount(0);
  const standingIn = await look(figure);

  await figure.getByLabel('Left knee').selectOption('Genou');
  await expect(figure).not.toContainText('not found');
  expect(await valueOf(figure, 'take')).toBe('file:<b>leap.bvh');
  const mapped = await look(figure);
  expect(mapped.pixels).not.toBe(standingIn.pixels);

  await pick(figure, 'bad.bvh', JUMP.replace(/(Time: \S+\n)\S+/, '$1oops'));
  await expect(figure).toContainText(/bad\.bvh could not be opened\. Line \d+: motion row 1/);
  expect(await look(figure)).toEqual(mapped);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    figure.getByRole('button', { name: 'Save', exact: true }).click(),
  ]);
  expect(readBvh(readFileSync(await download.path(), 'utf8')).clip.skeleton.names).toContain(
    'LeftKnee',
  );

  await tool(figure, 'Link to this state').click();
  await expect(figure).toContainText('it cannot carry <b>leap.bvh');

  expect(
    Object.keys(await storedDocuments(page)).filter((key) => !key.startsWith('figure')),
  ).toEqual(['take.<b>leap.bvh']);
  await page.reload();
  await expect(figure.getByRole('button', { name: 'Save', exact: true })).toBeVisible();
  await expect.poll(async () => (await look(figure)).pixels).toBe(mapped.pixels);

  const stranger = await browser.newPage({ baseURL });
  await expect(await open(stranger, `embed/time-warp/${mapped.link}`)).toContainText(
    'is not in this browser',
  );
  await stranger.close();
});

test('every file that is opened stays, and a good one clears the fault of a bad one @slow', async ({
  page,
}) => {
  const figure = await open(page, 'embed/band-gains/');
  await pick(figure, 'bad.bvh', 'nothing');
  await expect(figure).toContainText('could not be opened');
  for (let copy = 1; copy <= 10; copy++) {
    await pick(figure, 'leap.bvh', JUMP + '\n'.repeat(copy));
    await expect
      .poll(() => valueOf(figure, 'take'))
      .toBe(`file:leap.bvh${copy > 1 ? ` (${copy})` : ''}`);
  }
  await expect(figure).not.toContainText('could not be opened');
  await pick(figure, 'leap.bvh', `${JUMP}\n`);
  await expect.poll(() => valueOf(figure, 'take')).toBe('file:leap.bvh');
  await saved(page);
  const other = await open(page, 'embed/take-player/');
  await expect(other.getByLabel('Take to play').locator('option', { hasText: 'leap' })).toHaveCount(
    10,
  );
});

for (const id of [
  'take-player',
  'time-warp',
  'pose-warp',
  'band-gains',
  'other-body',
  'rough-ground',
]) {
  test(`${id} saves a long take whole, at its own frame rate @slow`, async ({ page }) => {
    const walk = generatedTake('walk');
    const pose = (time) => sampleClip(walk, time % 3);
    const figure = await open(page, `embed/${id}/`);
    await pick(figure, 'long.bvh', writeBvh(bakeClip(walk.skeleton, 1199 / 120, 1 / 120, pose)));
    await expect(figure.getByRole('button', { name: 'Joints' })).toBeVisible();
    const saving = page.waitForEvent('download');
    await figure.getByRole('button', { name: 'Save', exact: true }).click();
    const { clip } = readBvh(readFileSync(await (await saving).path(), 'utf8'));
    expect([frameCount(clip), Math.round(1 / clip.frameTime)]).toEqual([1200, 120]);
  });
}

test('the reader turns a take over, and it stays so @slow', async ({ page }) => {
  const figure = await open(page, 'embed/take-player/');
  await pick(figure, 'leap.bvh', JUMP);
  await figure.getByRole('button', { name: 'Joints' }).click();
  const upright = await look(figure);
  await figure.getByLabel('Up axis').selectOption('-y');
  await expect.poll(async () => (await look(figure)).pixels).not.toBe(upright.pixels);
  await saved(page);
  await page.reload();
  await figure.getByRole('button', { name: 'Joints' }).click();
  await expect(figure.getByLabel('Up axis').locator(':checked')).toHaveText('-y');
});

test('on a phone the chooser keeps off the figures until it is called @slow', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const warp = await open(page, 'chapters/motion-capture/', 'time-warp');
  const chooser = page.getByLabel('Take for the whole chapter');
  await expect(chooser).toBeHidden();
  await warp.getByRole('button', { name: 'Jump (generated)' }).click();
  await chooser.selectOption('Run (generated)');
  await expect.poll(() => valueOf(warp, 'take')).toBe('run');
  await chooser.blur();
  await expect(chooser).toBeHidden();
});

test('one chooser sets the take of a chapter, and phrases, undo and links keep their own @slow', async ({
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 900 });
  const warp = await open(page, 'chapters/motion-capture/', 'time-warp');
  const chooser = page.getByLabel('Take for the whole chapter');
  await expect(page.getByLabel('Take to play')).toHaveCount(0);
  expect(await valueOf(warp, 'take')).toBe('jump');
  await warp.getByRole('button', { name: 'Jump (generated)' }).press('Enter');
  await expect(chooser).toBeFocused();
  await chooser.selectOption('Run (generated)');
  await expect.poll(() => valueOf(warp, 'take')).toBe('run');
  await tool(warp, 'Undo').click();
  await warp.getByRole('button', { name: 'Back to Run' }).click();
  await page.getByText('the diagonal', { exact: true }).click();
  await expect.poll(() => valueOf(warp, 'take')).toBe('jump');

  await pick(page.locator('[data-chapter-take]'), 'leap.bvh', JUMP);
  await expect.poll(() => valueOf(warp, 'take')).toBe('file:leap.bvh');
  await saved(page);
  await page.reload();
  const player = await wake(page.locator('[data-figure="take-player"]'));
  await expect(player.getByRole('button', { name: 'Joints' })).toBeVisible();
  await expect(player.getByRole('button', { name: 'Save', exact: true })).toBeVisible();
  await chooser.selectOption('As in the text');
  await expect.poll(() => valueOf(player, 'take')).toBe('walk');
  await wake(warp.first());
  await expect.poll(() => valueOf(warp.first(), 'take')).toBe('jump');
});
