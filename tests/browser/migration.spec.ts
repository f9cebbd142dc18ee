// A real Chromium profile that the first release wrote, opened on today's site at the same origin.
import { cpSync, readFileSync } from 'node:fs';
import { chromium, expect, test } from '@playwright/test';
import { testLaunchOptions } from '../../scripts/chromium';
import { open, storedDocuments } from '../support/browser';
import { button, openExercise } from '../support/exercise';

const sample = (name) => `tests/samples/profile-v1/${name}`;
const read = (name) => JSON.parse(readFileSync(sample(name), 'utf8'));

test('everything that the first release stored opens whole', async ({ baseURL }, info) => {
  const profile = info.outputPath('profile');
  cpSync(sample('leveldb'), `${profile}/Default/Local Storage/leveldb`, { recursive: true });
  const { host, pathname } = new URL(baseURL);
  const start = () =>
    chromium.launchPersistentContext(profile, {
      ...testLaunchOptions(`--host-resolver-rules=MAP course.localhost ${host}`),
      baseURL: `http://course.localhost${pathname}`,
      reducedMotion: 'reduce',
    });

  let browser = await start();
  let page = await browser.newPage();
  await page.goto('work/');
  await expect(page.locator('[data-your-work]')).toHaveAttribute('data-ready');
  const { 'inbetween.theme.v1': theme, ...work } = read('contents.json');
  const documents = await storedDocuments(page);
  for (const [name, text] of Object.entries(work)) {
    expect(documents[name.replace('inbetween.', '')], name).toBe(text);
  }
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ 'inbetween.theme.v1': theme });
  await expect(page.getByText('Damaged')).toHaveCount(0);
  await browser.close();

  browser = await start();
  page = await browser.newPage();
  await expect(await openExercise(page, 'halfway-there')).toContainText('Hint 1');
  await expect(page.getByLabel('The slope halfway')).toHaveValue('1/3');
  await expect(await openExercise(page, 'thread-the-gates')).toContainText('2 checks left');
  await expect(page.locator('[data-handle="u1"]')).toHaveAttribute('aria-valuenow', '6');
  await expect(await openExercise(page, 'how-fast')).toContainText('“not yet”, naïve');

  await open(page, 'chapters/hermite/', 'hermite-basis');
  await page.locator('[data-listing="hermiteBasis"] [data-edit]').click();
  await expect(page.locator('[data-rewriter]')).toContainText('[1 - t, t, 0, 0]');

  await page.goto('notebook/');
  await expect(page.getByLabel('Title')).toHaveValue('Six sevens');
  await button(page, 'Notebooks').click();
  await page.getByRole('link', { name: 'Pendulum 振り子' }).click();
  await expect(page.locator('[data-output]')).toHaveText('1024');

  await page.goto('work/');
  await page
    .locator('section', { hasText: 'Homework' })
    .getByRole('link', { name: 'Cubics' })
    .first()
    .click();
  await page.getByLabel('Your name').fill('Student 007');
  await page.getByLabel('Student id').fill('007');
  await page.keyboard.press('Enter');
  const saving = page.waitForEvent('download');
  await button(page, 'Download my hand-in').click();
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8'))).toEqual(
    read('hand-in.json'),
  );

  await page.goto('teach/');
  await expect(page.getByLabel('Title')).toHaveValue('Cubics');
  await page.goto('teach/grade/');
  await expect(page.locator('[data-grader]')).toHaveAttribute('data-ready');
  await page
    .locator('[data-step="hand-ins"] [type="file"]')
    .first()
    .setInputFiles(sample('hand-in.json'));
  await page.getByRole('button', { name: 'Student 007, Halfway there: 2.5' }).click();
  await expect(page.getByLabel('Comment for the student')).toHaveValue('Right idea.');
  await expect(page.locator('[data-banner]:visible')).toHaveCount(0);
  await browser.close();
});
