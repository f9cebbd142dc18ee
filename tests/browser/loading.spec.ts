// What is put off or made smaller for speed must still be all there.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { layOutAll, linkOf, open, pressAnyArrow, saved, test, wake } from '../support/browser';
import { listen } from '../support/sandboxSite';

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' });

const variable = (name) => `@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`;
const FONTS = [
  ['Source Serif 4 Variable', variable('source-serif-4'), 'Bézier’s office: AVATAR', 'ñßøÆ£'],
  ['Source Sans 3 Variable', variable('source-sans-3'), '“Left” −0.25 × 90°', 'ñßøÆ£'],
  ['Source Code Pro Variable', variable('source-code-pro'), 'f({ a }) => ~b;', 'ñßøÆ£'],
  ['KaTeX_Main', 'katex/dist/fonts/KaTeX_Main-Regular.woff2', '(1+2)≤∇Δ', '⊗♠ℵ⇔'],
];

test('common and rare characters keep the widths that the whole fonts give them', async ({
  page,
}) => {
  const fetched = [];
  await page.goto('404.html');
  page.on('request', (request) => fetched.push(request.url()));
  const wholeFonts = () => fetched.filter((url) => /(?<!-common\.[\w-]+)\.woff2$/.test(url));
  for (const [family, file, common, rare] of FONTS) {
    const bytes = [...readFileSync(`node_modules/${file}`)];
    const widths = (text) =>
      page.evaluate(
        async ({ family, bytes, text }) => {
          const weight = family.endsWith('Variable') ? '200 900' : '400';
          document.fonts.add(new FontFace(`Whole ${family}`, new Uint8Array(bytes), { weight }));
          const context = document.createElement('canvas').getContext('2d');
          const found = [];
          for (const name of [family, `Whole ${family}`]) {
            context.font = `${weight === '400' ? 400 : 600} 200px "${name}"`;
            await document.fonts.load(context.font, text);
            found.push(context.measureText(text).width);
          }
          return found;
        },
        { family, bytes, text },
      );
    fetched.length = 0;
    for (const [text, wholes] of [
      [common, 0],
      [rare, 1],
    ]) {
      const [ours, whole] = await widths(text);
      expect(ours / whole, `${text} in ${family}`).toBeCloseTo(1, 2);
      expect(wholeFonts()).toHaveLength(wholes);
    }
  }
});

test('a chapter that is laid out late keeps its place, and ends as one laid out at once', async ({
  page,
}) => {
  const waiting = () =>
    page
      .locator('.prose > *')
      .evaluateAll(
        (blocks) =>
          blocks.filter((block) => getComputedStyle(block).contentVisibility === 'auto').length,
      );
  const topOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => element.getBoundingClientRect().top);
  const length = async () => (await topOf('#in-practice')) - (await topOf('.figure-block'));
  await open(page, 'chapters/hermite/');
  expect(await waiting()).toBeGreaterThan(50);

  await page.locator('nav summary', { hasText: 'Contents' }).click();
  await page.locator('details a[href="#in-practice"]').click();
  await expect.poll(waiting).toBe(0);
  await page.evaluate(() => document.fonts.ready);
  // The page's scroll padding, and a heading's margin.
  expect(Math.abs((await topOf('#in-practice')) - (24 + 35.2))).toBeLessThan(3);
  const late = await length();

  await page.reload();
  expect(await waiting()).toBe(0);
  await expect.poll(async () => Math.abs((await length()) / late - 1)).toBeLessThan(0.002);
});

test('the notebook gives its first output without its editor, which then takes over', async ({
  page,
}) => {
  const { promise: allowed, resolve: allow } = Promise.withResolvers();
  await page.route(/CodeEditor.*\.js$/, (route) => allowed.then(() => route.continue()));
  await page.goto('notebook/', { waitUntil: 'commit' });
  await expect(page.locator('[data-output] svg').first()).toBeVisible();
  await expect(page.locator('[data-cells] pre').first()).toContainText("slider('Speed'");
  allow();
  await expect(page.getByLabel('Code of cell 2')).toContainText("slider('Speed'");
  await expect(page.locator('[data-text] .katex')).toHaveCount(1);
});

test('a link to a five-minute run shows its progress, and can be left midway', async ({ page }) => {
  const state = 'pins=none&release=drop&wind=0&ball=0,0&held=-1&hand=0,1,0&view=32,20,100';
  const figure = await open(page, `figures/cloth/#figure=cloth&${state}&step=18000&log=&version=1`);
  const progress = figure.getByRole('progressbar', { name: 'Replaying the run' });
  const reached = () => progress.evaluate(({ value }) => value);
  const first = await reached();
  await expect.poll(reached).toBeGreaterThan(first);
  await figure.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(progress).toHaveCount(0);
  await expect(figure.locator('[data-transport]')).toContainText('0.60 s');
});

test('a figure that wakes before the end of its page has arrived keeps what is made in it', async ({
  page,
  baseURL,
}) => {
  const rest = Promise.withResolvers();
  const site = await listen(async (request, response) => {
    const answer = await fetch(new URL(request.url, baseURL));
    const body = Buffer.from(await answer.bytes());
    const cut = request.url.includes('/chapters/') ? body.length >> 1 : body.length;
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
    response.write(body.subarray(0, cut));
    if (cut < body.length) await rest.promise;
    response.end(body.subarray(cut));
  });
  try {
    const address = new URL(`${new URL(baseURL).pathname}chapters/splines/`, site.url).href;
    await page.goto(address, { waitUntil: 'commit' });
    const figure = page.locator('[data-figure="race-track"]').first();
    await expect(figure).toHaveAttribute('data-ready');
    const made = await pressAnyArrow(figure, figure.locator('[data-handle]').first());
    rest.resolve();
    await saved(page);
    await page.reload();
    expect(await linkOf(await wake(figure))).toBe(made);
  } finally {
    site.close();
  }
});

test('a jump from the contents stays on its heading as the chapter is laid out', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1360, height: 768 });
  await page.goto('chapters/splines/');
  const link = page.locator('[data-rail] a').nth(4);
  await link.click();
  await layOutAll(page);
  const { y } = await page.locator(await link.getAttribute('href')).boundingBox();
  expect(Math.abs(y - 60)).toBeLessThan(20);
});
