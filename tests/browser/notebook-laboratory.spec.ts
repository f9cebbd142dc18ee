// Simulations, files and crashes in the notebook.
import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import sharp from 'sharp';
import { writeGlb } from '~/formats';
import { centreOf, drag, saved, test } from '../support/browser';
import { exportedCharacter } from '../support/rigs';

test.use({ reducedMotion: 'reduce' });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const picker = (page) => page.locator('[data-notebook] [type="file"]');
const scrubber = (page) => page.getByRole('slider', { name: 'Step', exact: true });

async function blank(page, source) {
  await page.goto('notebook/');
  await button(page, 'New').click();
  if (source) await page.getByLabel('Code of cell 1').fill(source);
}

async function downloaded(page, control) {
  const saving = page.waitForEvent('download', { timeout: 200_000 });
  await control.click();
  const file = await saving;
  return {
    name: file.suggestedFilename(),
    mimeType: '',
    buffer: await readFile(await file.path()),
  };
}

test('a grab and a key steer a simulation, and rewinding takes them back', async ({ page }) => {
  await blank(
    page,
    `simulate({
  init: () => ({ at: [0, 0], jumped: false }),
  step(s, { grab, key }) { s.at = grab?.at.slice(0, 2) ?? s.at; s.jumped ||= key('Space'); },
  show(s) { draw.region([-2, 2], [-1, 1]); draw.grips([s.at]); print(s.at[0] > 0.3, s.jumped); },
});`,
  );
  const printed = page.locator('[data-output] pre');
  await expect(printed).toHaveText('false false');
  await drag(page, await centreOf(page.locator('[data-handle]')), [100, 0]);
  await expect(printed).toHaveText('true false');
  await page.locator('[data-output] .plot').click({ position: { x: 20, y: 20 } });
  await page.keyboard.press('Space');
  await expect(printed).toHaveText('true true');
  await button(page, 'Pause').click();
  const end = await scrubber(page).inputValue();
  await scrubber(page).press('Home');
  await expect(printed).toHaveText('false false');
  await scrubber(page).fill(end);
  await expect(printed).toHaveText('true true');
});

test('an endless loop gives way to an edit, and after a crash the code waits for Run @slow', async ({
  page,
  context,
}) => {
  await blank(page, 'for (;;);');
  await expect(button(page, 'Stop')).toBeVisible();
  await page.getByLabel('Code of cell 1').fill('6 * 7');
  await expect(page.locator('[data-output]')).toHaveText('42', { timeout: 5000 });

  await page.getByLabel('Code of cell 1').fill('while (true);');
  await expect(button(page, 'Stop')).toBeVisible();
  await saved(page);
  const [address, crash] = [page.url(), page.waitForEvent('crash')];
  (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crash;
  const again = await context.newPage();
  await again.goto(address);
  await expect(again.locator('[data-gate]')).toContainText('The page closed while');
  await expect(again.getByLabel('Code of cell 1')).toHaveText('while (true);');
  await expect(again.locator('iframe')).toHaveCount(0);
});

test('by the help alone, a character from a file walks a spline in a cape, is shared, and saves as a video @slow', async ({
  page,
  browser,
  baseURL,
}) => {
  test.slow();
  await blank(page);
  const buffer = Buffer.from(await writeGlb(exportedCharacter()));
  await picker(page).setInputFiles({ name: 'Mein Held.glb', mimeType: '', buffer });
  await expect(page.getByLabel('Code of cell 1')).toContainText("openRig('Mein Held.glb'");
  await button(page, 'Add it: 2. Walk it along a spline').click();
  await button(page, 'Add it: 3. Give it a cape').click();
  // A whole lap would take minutes to film in software.
  const cape = page.getByLabel('Code of cell 3');
  await cape.press('ControlOrMeta+Home');
  await page.keyboard.insertText('const seconds = 1;\n');
  await saved(page).then(() => page.reload());
  await expect(page.getByRole('slider', { name: 'Girth' })).toBeAttached();
  const shared = await downloaded(page, button(page, 'Share'));
  await expect(page.getByText('A link cannot carry Mein Held.glb')).toBeVisible();
  const link = await page.getByLabel('Link to this notebook').inputValue();
  await page.close();

  const other = await browser.newPage({ baseURL, reducedMotion: 'reduce' });
  await other.goto(link);
  await expect(other.getByLabel('Files')).toContainText('did not come with it');
  await picker(other).setInputFiles(shared);
  await expect(other.getByLabel('Files')).toContainText('kB');
  await button(other, 'Run').click();
  const made = other.getByLabel('Cell 3', { exact: true });
  await made.locator('[data-drawing]').scrollIntoViewIfNeeded();
  await expect(made.locator('[data-scene="webgl"]')).toBeVisible();
  const pixels = await sharp(await made.locator('[data-scene]').screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
  const blues = pixels.filter((blue, i) => i % 3 === 2 && blue > pixels[i - 2] + 60);
  expect(blues.length, 'the cape shows').toBeGreaterThan(1000);

  const video = await downloaded(other, button(made, 'Save video'));
  const input = new Input({ formats: ALL_FORMATS, source: new BufferSource(video.buffer) });
  const track = await input.getPrimaryVideoTrack();
  expect((await track.computePacketStats()).packetCount).toBe(30);
  expect(await input.computeDuration()).toBeCloseTo(1, 1);
  await other.close();
});
