import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expectAccessible } from '../support/axe';
import { expectStyled, saved, sidewaysScroll, storedDocuments, test } from '../support/browser';
import { button, writeCode } from '../support/exercise';
import { inbetween } from '../support/homework';
import { secondSolution } from '../support/projects';

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });

const SEGMENT = secondSolution('keyframes', 'findSegment');
const stageButton = (page, title) =>
  page.getByRole('list', { name: 'Stages' }).getByRole('button', { name: title });

async function downloadFrom(page, label) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, label).click(),
  ]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await download.path()),
  };
}

async function solve(page, source) {
  await writeCode(page.locator('[data-bench]'), source);
  await expect(page.locator('[data-picture]')).toHaveAttribute('data-picture', 'covers');
}

test('a stage is solved, kept, taken to a folder and back, and plays in the studio', async ({
  page,
}, info) => {
  await page.goto('projects/keyframes/');
  await expect(page.locator('[data-picture]')).toHaveAttribute('data-picture', 'differs');
  await expectStyled(page);
  await solve(page, SEGMENT);
  await button(page, 'Check').click();
  await expect(button(page, 'Next stage')).toBeVisible();
  await expectAccessible(page);
  await saved(page);
  await page.reload();
  await expect(page.locator('[data-picture]')).toHaveAttribute('data-picture', 'covers');

  const files = unzipSync((await downloadFrom(page, 'Download as a folder')).buffer);
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(info.outputPath(name)), { recursive: true });
    writeFileSync(info.outputPath(name), bytes);
  }
  const hermite = info.outputPath(Object.keys(files).find((name) => /2-hermite/.test(name)));
  const tested = () => inbetween(['test', dirname(hermite)]);
  expect(tested().stdout).toContain('1 of 6');
  writeFileSync(hermite, `export ${secondSolution('keyframes', 'hermite')}`);
  expect(tested()).toMatchObject({ status: 3, stdout: expect.stringContaining('2 of 6') });
  await page.locator('[data-project] [type="file"]').setInputFiles(join(hermite));
  await stageButton(page, 'Hermite').click();
  await expect(page.locator('[data-picture]')).toHaveAttribute('data-picture', 'covers');
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await sidewaysScroll(page)).toBe(0);
  await saved(page);

  await page.setViewportSize({ width: 1000, height: 700 });
  await page.goto('studio/#new');
  await button(page, 'My code').click();
  await expect(page.locator('[data-own-code]')).toHaveAttribute('data-own-code', 'playing');
  await expect(page.locator('[data-own-code]')).toContainText('your findSegment, hermite.');
  await expectStyled(page);
});

test('a project, a film and a written answer go from the link to the gradebook @slow', async ({
  page,
  browser,
}) => {
  await page.goto('teach/');
  await expect(page.locator('[data-setter]')).toHaveAttribute('data-ready');
  const projects = page.locator('[data-projects]');
  await projects.getByText('Keyframes', { exact: true }).click();
  await projects.getByLabel('The whole project').first().check();
  await projects.locator('summary', { hasText: 'A short film' }).click();
  await projects.getByRole('checkbox', { name: 'A short film' }).check();
  await button(page, 'Add a written answer').click();
  await page.locator('[data-open-editor]').getByLabel('Instructions').fill('Why <b>slerp</b>?');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await page.getByLabel('Instructions, if any').fill('Due on Friday.');
  await expect(page.getByText('102 points in all')).toBeVisible();
  await button(page, 'Copy link').click();
  const link = await page.getByLabel('Link for students').inputValue();
  await saved(page);

  const handIns = [];
  for (const id of ['1', '2']) {
    const own = await browser.newContext({ reducedMotion: 'reduce' });
    const paper = await own.newPage();
    await paper.goto(link);
    await expect(paper.getByText('Due on Friday.')).toBeVisible();
    await paper.getByLabel('Your name').fill(`Student ${id}`);
    await paper.getByLabel('Student id').fill(id);
    await button(paper, 'Start').click();
    await expect(paper.getByText('Why <b>slerp</b>?')).toBeVisible();
    if (id === '1') {
      await solve(paper, SEGMENT);
      await expectStyled(paper);
      await paper.getByLabel('Your answer').fill('It turns at a steady rate.');
      const studio = await own.newPage();
      await studio.goto(new URL('../studio/#new', link).href);
      const retitle = async (title) => {
        await studio.getByRole('textbox', { name: 'Title' }).fill(title);
        await studio.keyboard.press('Enter');
      };
      await retitle('Draft');
      await button(paper, 'Hand in Draft').dblclick();
      await expect(paper.locator('[data-attached]')).toContainText('Draft is in your hand-in');
      await retitle('Final');
      await expect(paper.locator('[data-hand-in]')).toContainText('You have changed “Draft”');
      await button(paper, 'Use the latest').click();
      await expect(paper.locator('[data-attached]')).toContainText('Final is in your hand-in');
    } else {
      const input = paper.locator('[data-exercise="project-short-film"] [type="file"]');
      await input.setInputFiles('package.json');
      await expect(paper.getByText('It is not a film.')).toBeVisible();
      await input.setInputFiles('tests/samples/film-v1.film');
      await expect(paper.locator('[data-attached]')).toContainText('is in your hand-in');
      await saved(paper);
      await paper.reload();
      await expect(paper.locator('[data-attached]')).toContainText('is in your hand-in');
      await expectAccessible(paper);
    }
    handIns.push(await downloadFrom(paper, 'Download my hand-in'));
    await button(paper, 'remove your work from this browser').click();
    await expect
      .poll(async () => JSON.stringify(await storedDocuments(paper)))
      .not.toMatch(/handed-file|Student \d/);
    await own.close();
  }

  await page.goto('teach/grade/');
  await expect(page.locator('[data-grader]')).toHaveAttribute('data-ready');
  await page.locator('[data-step="hand-ins"] [type="file"]').first().setInputFiles(handIns);
  await page.locator('[data-step="gradebook"] [type="file"]').setInputFiles({
    name: 'class.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Name,Student ID,Homework 1\nStudent 1,1,\nStudent 2,2,\n'),
  });
  await button(page, 'Grade “Homework 1”').click();
  await expect(page.getByText('0 of 2 students marked')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('The median')).toBeHidden();
  await expect(page.locator('tfoot .total')).toHaveText('…');
  const gradebook = async () => String((await downloadFrom(page, 'Download gradebook')).buffer);
  expect(await gradebook()).toContain('Student 1,1,\nStudent 2,2,\n');

  await button(page, 'Open the gallery for A short film').click();
  await expect(page.locator('[data-open-work] h2')).toHaveText('Final');
  await expect(page.locator('[data-film-player] [data-scene]')).not.toHaveAttribute(
    'data-scene',
    'still',
  );
  await expect(page.locator('[data-tally]')).toContainText(
    /8\.0\ss long, with no cuts\s+and\s+0\.0\ss keyed/,
  );
  await page.keyboard.type('333333222222');
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('dialog')).toContainText('student 2 of 2');
  await expect(page.locator('[data-film-player]')).toBeVisible();
  await page.keyboard.type('111111');
  await expectStyled(page);
  await saved(page);
  await page.reload();
  await expect(page.locator('[data-rubric] [aria-pressed="true"]')).toHaveCount(6);
  await page.keyboard.type('000003');
  await page.keyboard.press('Escape');
  await button(page, 'Open the gallery for Written answer').click();
  await expect(page.locator('[data-open-work]')).toContainText('steady rate');
  await page.keyboard.type('32');
  await page.getByRole('dialog').getByLabel('Exercise').selectOption({ index: 0 });
  await button(page, 'Run this code').click();
  await expect(page.locator('[data-picture]')).toHaveAttribute('data-picture', 'covers');
  await expectStyled(page);
  await button(page, 'Close').click();
  // 10 for the stage, 30 for the film and 5 for the answer; and 9 for the film.
  expect(await gradebook()).toContain('Student 1,1,45\nStudent 2,2,9\n');
  expect(Object.keys(await storedDocuments(page)).join()).not.toMatch(/character|take|film/);
});
