import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectStyled, saved, test, valueOf, wake } from '../support/browser';

test.use({ reducedMotion: 'reduce' });

const current = (page) => page.locator('[data-slide][data-current]');
const titles = (page) => page.locator('.slides [data-slide] > h2');
const button = (page, name) => page.getByRole('button', { name, exact: true });

const PICTURE = {
  name: 'ramp.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><path d="M0 30H40V0z"/></svg>',
  ),
};

test('a deck holds back an answer and a derivation until they are asked for', async ({ page }) => {
  await page.goto('slides/hermite/?present#vote-more-points');
  const figure = await wake(current(page).locator('[data-figure]'));
  const answer = current(page).getByText('It is 14.4');
  await expect(answer).toBeHidden();
  expect(await valueOf(figure, 'count')).toBe('5');
  await current(page).getByRole('button', { name: 'Below 0.01' }).click();
  await expect(answer).toBeVisible();
  await expect(figure).toContainText('14.39');
  await page.keyboard.press('PageUp');
  await expect.poll(() => valueOf(figure, 'count')).toBe('5');

  await page.evaluate(() => (location.hash = 'by-hand'));
  await expect(current(page).getByRole('heading')).toHaveText('Solving it by hand');
  for (const shown of [1, 2, 3, 4, 5]) {
    await page.keyboard.press('PageDown');
    await expect(current(page).locator('.katex-display:visible')).toHaveCount(shown);
  }
  await page.keyboard.press('PageDown');
  await expect(current(page)).toHaveAttribute('data-slide', 'solve');
});

test('an instructor adapts a deck, and it presents, prints and reaches a colleague @slow', async ({
  page,
  browser,
}) => {
  await page.goto('slides/hermite/');
  const ours = (await titles(page).allInnerTexts()).map((title) => title.trim());
  await page.getByRole('link', { name: 'adapt this deck' }).click();
  await page.getByLabel('Title', { exact: true }).fill('Week 3');
  await button(page, `Drop: ${ours[0]}`).click();
  await button(page, `Move earlier: ${ours[2]}`).click();

  const dialog = page.getByRole('dialog');
  await button(page, 'Add slides').click();
  await dialog.getByRole('searchbox').fill('path planning');
  await dialog.getByRole('checkbox', { name: 'Path planning with A*' }).check();
  await button(page, 'Add 1 slide').click();
  await page.locator('[data-card="a-star"] .title').click();
  const figure = await wake(dialog.locator('[data-figure]'));
  await figure.getByRole('slider', { name: 'Trust in the estimate' }).press('End');
  await expect(button(page, 'Use the course’s state')).toBeVisible();
  await button(page, 'Done').click();

  await button(page, 'Write a slide').click();
  await dialog.getByLabel('Slide title').fill('Mine <b>');
  await dialog.getByLabel('Text, in Markdown').fill('- $e = 3s^2$\n- <img src=x>');
  await dialog.getByLabel('A picture').check();
  await dialog.locator('input[type="file"]').setInputFiles(PICTURE);
  await dialog.getByLabel('What it shows').fill('A ramp');
  await expectStyled(page);
  await button(page, 'Done').click();
  await saved(page);
  await page.reload();

  await button(page, 'Share').click();
  const link = page.getByLabel('Link to the deck');
  await expect(link).toHaveValue(/#deck=/);
  const shared = await link.inputValue();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download file').click(),
  ]);
  expect(download.suggestedFilename()).toBe('week-3.deck.json');
  await expectAccessible(page);

  const wanted = [ours[2], ours[1], ...ours.slice(3), 'Path planning with A*', 'Mine <b>'];
  await page.getByRole('link', { name: 'Present' }).click();
  await expect(current(page)).toContainText('Week 3');
  await page.keyboard.press('End');
  await expect(current(page).locator('.katex')).toBeVisible();
  await expect(current(page)).toContainText('<img src=x>');
  await expect(current(page).getByAltText('A ramp')).toBeVisible();
  await page.keyboard.press('PageUp');
  await expect(await wake(current(page).locator('[data-figure]'))).toContainText('51 cells');
  await expectStyled(page);
  await page.keyboard.press('Escape');
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(wanted.length + 1);

  const colleague = await browser.newPage();
  await colleague.goto(shared);
  await expect(titles(colleague)).toHaveText(wanted);
  await button(colleague, 'Keep and edit a copy').click();
  await colleague.getByRole('link', { name: 'View and print' }).click();
  await expect(colleague.getByText('This picture comes only with')).toBeVisible();
  await colleague.locator('.bar input[type="file"]').setInputFiles(await download.path());
  await expect(colleague.getByAltText('A ramp')).toBeVisible();
  await colleague.close();
});
