// The built site, kept by its button and then read with its server stopped.
import {
  cpSync,
  globSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { builtSite } from '../../scripts/settings';
import { serveSite } from '../../src/apps/cli/serveSite';
import { WORKER_FILE } from '../../src/apps/offline/copy';
import { writeOfflineCopy } from '../../src/build/offlineCopy';
import { answersTo } from '../support/answers';
import { open, saved } from '../support/browser';
import { EXERCISES, exerciseOf } from '../support/catalogue';
import { button, enter, openExercise, writeCode } from '../support/exercise';

test.use({ reducedMotion: 'reduce', actionTimeout: 60_000 });
test.setTimeout(600_000);

let folder;
let site;
test.beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'inbetween-offline-'));
  cpSync(builtSite().folder, folder, { recursive: true, dereference: true });
  site = await serveSite({ ...builtSite(), folder });
});
test.afterEach(async () => {
  await site?.close();
  rmSync(folder, { recursive: true });
});

/** A release in which a chapter's words change, and a figure's script gets another name. */
async function release() {
  const [script] = globSync('_astro/hermite-solve.*.js', { cwd: folder }).map((path) =>
    basename(path),
  );
  renameSync(join(folder, '_astro', script), join(folder, '_astro/renamed.js'));
  for (const path of globSync('**/*.{html,js}', { cwd: folder })) {
    // Edited here, the worker would be a release of its own, which the browser might catch.
    if (path === WORKER_FILE) continue;
    const text = readFileSync(join(folder, path), 'utf8');
    const next = text.replaceAll(script, 'renamed.js').replace('Takes about', 'Now takes about');
    if (next !== text) writeFileSync(join(folder, path), next);
  }
  await writeOfflineCopy(folder);
}

async function codeExercise() {
  for (const { id } of EXERCISES) {
    const exercise = await exerciseOf(id);
    if (exercise.task.kind === 'code') return { id, exercise };
  }
}

test('the course is kept when asked, takes a new release without harm, and works with the server stopped', async ({
  page,
  context,
}) => {
  const { url } = site;
  const panel = page.locator('[data-offline]');
  await page.goto(`${url}#offline`);
  await expect(panel).toContainText(/About \d+ MB to fetch/);
  expect(
    await page.evaluate(async () => [
      await caches.keys(),
      await navigator.serviceWorker.getRegistrations(),
    ]),
  ).toEqual([[], []]);
  await button(page, 'Keep the course').click();
  await expect(panel).toContainText(/[1-9]\d*% of \d+ MB/);
  await expect(panel).toHaveAttribute('data-offline', 'kept', { timeout: 240_000 });

  const reading = await context.newPage();
  await reading.goto(`${url}notebook/`);
  await button(reading, 'New').click();
  await reading.getByLabel('Code of cell 1').fill('lerp(40, 44, 0.5)');
  await expect(reading.locator('[data-output]')).toHaveText('42');
  await saved(reading);
  await reading.goto(`${url}chapters/hermite/`);

  await release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(panel).toHaveAttribute('data-offline', 'updated', { timeout: 240_000 });
  await site.close();
  site = undefined;

  // While two pages are open the old release stays, with the script that the new one has dropped.
  await page.reload();
  await reading.bringToFront();
  await open(reading, `${url}chapters/hermite/#solve`, 'hermite-solve');
  await expect(reading.getByText('Now takes about')).toHaveCount(0);
  await reading.close();
  // The browser takes a moment to tell the worker that a page has gone.
  const pagesOpen = () =>
    context
      .serviceWorkers()
      .at(-1)
      .evaluate(async () => (await self.clients.matchAll({ includeUncontrolled: true })).length);
  await expect.poll(pagesOpen).toBe(1);

  await page.goto(`${url}chapters/hermite/#solve`);
  await expect(page.getByText('Now takes about')).toHaveCount(1);
  await open(page, `${url}chapters/hermite/#solve`, 'hermite-solve');

  await page.locator('[data-listing="hermiteBasis"] [data-edit]').click();
  const editor = page.locator('[data-rewriter]');
  await writeCode(editor, 'function hermiteBasis(t: number) { return t.lenght; }');
  await expect(editor.getByRole('status')).toContainText('returned nothing');
  await expect(editor.locator('.cm-lintRange-warning')).toHaveText('lenght');

  await page.locator('[data-search-open]').click();
  await page.locator('dialog[data-search] input').fill('Chebyshev');
  await expect(page.locator('[data-search-results] a').first()).toBeVisible();

  const { id, exercise } = await codeExercise();
  const block = await openExercise(page, id, url);
  await enter(block, answersTo(exercise, 1).solution);
  await button(block, 'Check').click();
  await expect(block).toHaveAttribute('data-solved', { timeout: 30_000 });

  await page.goto(`${url}notebook/`);
  await expect(page.locator('[data-output]')).toHaveText('42');
  await page.goto(`${url}notebook/#starter=principles`);
  await expect(page.locator('[data-scene="webgl"]').first()).toBeVisible();

  await page.goto(`${url}#offline`);
  await button(page, 'Remove the copy').click();
  await expect(panel).toHaveAttribute('data-offline', 'absent');
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test('a copy that is removed and kept again without a reload has its files', async ({ page }) => {
  const { url } = site;
  const panel = page.locator('[data-offline]');
  async function keep() {
    await button(page, 'Keep the course').click();
    await expect(panel).toHaveAttribute('data-offline', 'kept', { timeout: 240_000 });
  }
  await page.goto(`${url}#offline`);
  await keep();
  await button(page, 'Remove the copy').click();
  await keep();

  // The browser, or another tab, may take the files and leave the worker.
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await expect(panel).toHaveAttribute('data-offline', 'absent');
  await keep();

  const networkFiles = () =>
    page.evaluate(async () => {
      const kept = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return kept.flat().filter(({ url }) => url.includes('.tflite')).length;
    });
  expect(await networkFiles()).toBe(0);
  await button(page, 'Keep the pose network').click();
  await expect(button(page, 'Remove the pose network')).toBeVisible();

  await site.close();
  site = undefined;
  const figure = await open(page, `${url}figures/pose-estimate/`);
  await figure.getByRole('button', { name: 'Load the network' }).click();
  await expect(figure).toContainText(/The network,.* cm\s+in\s+depth/s, { timeout: 60_000 });
  await open(page, `${url}chapters/hermite/#solve`, 'hermite-solve');
});

test('a copy that is cut off carries on by itself, and fetches nothing twice', async ({ page }) => {
  const { url } = site;
  const panel = page.locator('[data-offline]');
  await page.goto(`${url}#offline`);
  await button(page, 'Keep the course').click();
  await expect(panel).toContainText(/[2-9]\d% of \d+ MB/, { timeout: 240_000 });
  await site.close();
  await expect(panel).toHaveAttribute('data-offline', 'stopped', { timeout: 60_000 });

  // With what was kept gone from the host, asking for any of it again would stop the download.
  const kept = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map((request) => request.url.split('?')[0]);
  });
  expect(kept.length).toBeGreaterThan(100);
  for (const address of kept) rmSync(join(folder, decodeURI(address.slice(url.length))));
  site = await serveSite({ ...builtSite(), folder, port: Number(new URL(url).port) });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(panel).toHaveAttribute('data-offline', 'kept', { timeout: 240_000 });
});
