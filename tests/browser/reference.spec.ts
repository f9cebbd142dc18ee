import { expect } from '@playwright/test';
import { test } from '../support/browser';
import { NONSENSE, QUERIES } from '../support/queries';

test('search finds a function, a term, a symbol and a section of the refresher @slow', async ({
  page,
}) => {
  for (const [query, entry] of [
    ['hermiteBasis', 'core/hermite/#hermiteBasis'],
    ['pose', 'glossary/#pose'],
    ['bezier curve', 'glossary/#bezier-curve'],
    ['ω', 'notation/#omega'],
    ['slopes and derivatives', 'maths/#derivatives'],
  ]) {
    await page.goto('reference/');
    await page.locator('[data-search-open]').first().click();
    await page.locator('dialog[data-search] input').fill(query);
    await page.locator(`[data-search-results] a[href$="/reference/${entry}"]`).click();
    await expect(page.locator(`[id="${entry.split('#')[1]}"]`)).toBeInViewport();
  }
});

test('each search leads with its section, and nonsense finds nothing @slow', async ({ page }) => {
  await page.goto('404.html');
  await page.locator('[data-search-open]').first().click();
  const dialog = page.locator('dialog[data-search]');
  const search = async (query) => {
    await dialog.locator('input').fill(query);
    await expect(dialog.getByRole('status')).toContainText(`for “${query}”`);
  };
  for (const [query, place] of Object.entries(QUERIES)) {
    await search(query);
    await expect(dialog.locator('a').first(), query).toHaveAttribute(
      'href',
      new RegExp(`/${place}$`),
    );
  }
  for (const query of NONSENSE) {
    await search(query);
    await expect(dialog.locator('a'), query).toHaveCount(0);
  }
  await search('gray');
  await expect(dialog.locator('mark', { hasText: 'grey' }).first()).toBeVisible();
});

test('Enter is not lost when it is pressed before search has loaded', async ({ page }) => {
  await page.goto('404.html');
  const { promise: pressed, resolve } = Promise.withResolvers();
  await page.route('**/dialog.*.js', (route) => pressed.then(() => route.continue()));
  await page.locator('[data-search-open]').first().click();
  await page.keyboard.type('slerp');
  await page.keyboard.press('Enter');
  resolve();
  await expect(page).toHaveURL(/chapters\/quaternions\/#slerp$/);
});
