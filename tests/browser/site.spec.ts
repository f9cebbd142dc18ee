import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { open, sidewaysScroll, test, wake } from '../support/browser';
import { CHAPTERS, FIGURES } from '../support/catalogue';

test('the home page opens on something to play with, and leads through every chapter', async ({
  page,
}) => {
  await page.goto('');
  await expect(page.locator('[data-figure][data-ready] [data-handle]').first()).toBeInViewport();
  const visited = [];
  let next = await page.getByRole('link', { name: 'Start reading' }).getAttribute('href');
  while (next && visited.length <= CHAPTERS.length) {
    visited.push(next.split('/').at(-2));
    const html = await (await page.request.get(next)).text();
    next = html.match(/<a [^>]*rel="next"[^>]*>/)?.[0].match(/href="([^"]+)"/)[1];
  }
  expect(visited.sort()).toEqual(CHAPTERS);
});

test('the gallery shows every figure', async ({ request }) => {
  const html = await (await request.get('figures/')).text();
  const ids = [...html.matchAll(/data-card="([^"]+)"/g)].map(([, id]) => id);
  expect([...new Set(ids)].sort()).toEqual([...FIGURES].sort());
});

for (const address of ['', 'figures/gimbal/', '404.html']) {
  test(`/${address} fits a phone and is accessible`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(address);
    for (const figure of await page.locator('[data-figure]').all()) await wake(figure);
    expect(await sidewaysScroll(page)).toBe(0);
    await expectAccessible(page);
  });
}

test('a wrong address gets the 404 page', async ({ request }) => {
  const response = await request.get('chapters/nonesuch/');
  expect(response.status()).toBe(404);
  expect(await response.text()).toContain('<h1');
});

test('search leads to the section', async ({ page }) => {
  await page.goto('404.html');
  await page.locator('[data-search-open]').first().click();
  await page.locator('dialog[data-search] input').fill('Chebyshev');
  await page.locator('[data-search-results] a').first().click();
  await expect(page).toHaveURL(/chapters\/hermite\/#runge$/);
});

test('the chosen theme outlasts a reload', async ({ page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto('404.html');
  const light = await paper();
  await page.locator('[data-theme-toggle]').click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await paper()).not.toBe(light);
});

test('a long formula scrolls by itself and has MathML', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('chapters/hermite/');
  const formula = page.locator('.katex-display').first();
  await expect(formula.locator('math')).toHaveCount(1);
  await formula.locator('.katex-html').evaluate((html) => html.append('x'.repeat(200)));
  expect(await sidewaysScroll(page)).toBe(0);
});

test('in print there are figures but no tools, controls or navigation', async ({ page }) => {
  const figure = await open(page, 'chapters/hermite/', 'runge');
  await page.emulateMedia({ media: 'print' });
  await expect(figure.locator('.plot').first()).toBeVisible();
  await expect(
    page.locator(':is([data-tools], [data-controls], [data-chrome]):visible'),
  ).toHaveCount(0);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a plot is drawn and its formula has its numbers', async ({ page }) => {
    await page.goto('embed/hermite-basis/');
    await expect(page.locator('.mark[data-term="p0"]').first()).toBeVisible();
    // 2(0.3)³ − 3(0.3)² + 1 = 0.784
    await expect(page.locator('span[data-slot="h0"]')).toHaveText('0.78');
  });
});

test('the home page offers to carry on from the section last read', async ({ page }) => {
  await page.goto('');
  const start = page.locator('[data-start]');
  await expect(start).toHaveText('Start reading');
  await page.goto('chapters/hermite/#runge');
  await expect(page.locator('[data-rail] [aria-current]')).toHaveAttribute('href', '#runge');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('');
  await expect(start).toContainText(/Carry on: .*Hermite/);
  await start.click();
  await expect(page).toHaveURL(/chapters\/hermite\/#runge$/);
});
