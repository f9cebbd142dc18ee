// A package from the desk, played by an independent SCORM runtime at another site.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { testLaunchOptions } from '../../scripts/chromium';
import { storedText } from '../../src/coursework/homework/stored';
import { keyText } from '../../src/coursework/questions/key';
import { expectStyled } from '../support/browser';
import { courseSystem } from '../support/courseSystem';
import { button, enter } from '../support/exercise';
import { answersFor, assignmentOf } from '../support/homework';
import { authored, keyedOf, SMOOTHSTEP } from '../support/questions';

// Real browsers give a frame other storage under each site that frames it.
const launch = testLaunchOptions();
const args = launch.args.map((arg) => arg.replace(',ThirdPartyStoragePartitioning', ''));
test.use({ launchOptions: { ...launch, args }, reducedMotion: 'reduce' });

const assignment = assignmentOf(['halfway-there', 'every-tangent']);
assignment.exercises[0].points = 2;
const ADA = ['s001', 'Student, Ada'];
const slope = (paper) => paper.getByLabel('The slope halfway');
const block = (paper, id) => paper.locator(`[data-exercise="${id}"]`);
const solution = async (id) => (await answersFor(assignment, id, ADA[0])).solution;
const isSent = (paper) => expect(paper.locator('[data-standing=sent]')).toBeVisible();

let system;

/** `text` is an assignment's file or a key file. */
async function upload(page, text) {
  await page.goto('teach/');
  await page.locator('[data-setter][data-ready] .desk-card [type=file]').setInputFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
  await page.locator('[data-scorm] summary').click();
  await expect(page.getByText('That mark comes from the student’s browser.')).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Download SCORM package').click();
  system = await courseSystem(readFileSync(await (await download).path()));
}
test.afterEach(() => system.close());

test('a package names the student, reports each change, and keeps classmates apart', async ({
  page,
  context,
}) => {
  await upload(page, storedText(assignment));
  const ada = await system.open(context, ...ADA);
  await expect(ada.paper.getByText('Ada Student s001')).toBeVisible();
  await expectStyled(ada.page.frames().at(-1));
  expect(system.markOf('s001')).toBeFalsy();
  const right = await solution('halfway-there');
  await enter(block(ada.paper, 'halfway-there'), right);
  await expect.poll(() => system.markOf('s001')).toBe('25');
  await slope(ada.paper).fill('1234');
  await expect.poll(() => system.markOf('s001')).toBe('12.5');
  expect(system.gradebook.s001.core).toMatchObject({
    lesson_status: 'incomplete',
    exit: 'suspend',
  });
  await button(ada.paper, 'I have finished').click();
  await expect.poll(() => system.gradebook.s001.core.lesson_status).toBe('completed');
  expect(await ada.page.evaluate(() => window.refused)).toEqual([]);
  await ada.page.close();

  const ben = await system.open(context, 's002', 'Student, Ben');
  await expect(slope(ben.paper)).toHaveValue('');
  await ben.page.close();
  await expect(slope((await system.open(context, ...ADA)).paper)).toHaveValue('1234');
});

test('work too long for suspend_data is kept whole, and its mark stands elsewhere @slow', async ({
  page,
  browser,
  context,
}) => {
  await upload(page, storedText(assignment));
  const lines = Array.from({ length: 12 }, () => `// ${randomBytes(450).toString('base64')}`);
  const source = `${lines.join('\n')}\n${(await solution('every-tangent')).source}`;
  const first = await system.open(context, ...ADA);
  await slope(first.paper).fill('1234');
  await enter(block(first.paper, 'every-tangent'), { source });
  await expect.poll(() => system.markOf('s001')).toBe('75');
  await expect(first.paper.locator('[data-left-out]').first()).toContainText('Every tangent');
  await isSent(first.paper);
  // As a browser does that keeps a frame's storage only until it is closed.
  await first.page
    .frames()
    .find((frame) => frame.url().includes('/assignment/scorm/'))
    .evaluate(
      () => new Promise((done) => (indexedDB.deleteDatabase('inbetween').onsuccess = () => done())),
    );
  await first.page.close();

  const elsewhere = await browser.newContext();
  const other = await system.open(elsewhere, ...ADA);
  await expect(slope(other.paper)).toHaveValue('1234');
  await expect(other.paper.locator('[data-elsewhere]')).toContainText('Every tangent');
  system.isDown = true;
  await enter(block(other.paper, 'halfway-there'), await solution('halfway-there'));
  await expect(other.paper.getByText('Not sent.')).toBeVisible();
  system.isDown = false;
  await expect.poll(() => system.markOf('s001')).toBe('100');
  await elsewhere.close();

  const again = await system.open(context, ...ADA);
  await isSent(again.paper);
  const download = again.page.waitForEvent('download');
  await button(again.paper, 'Download my hand-in').click();
  const { work } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(work['every-tangent'].answer.source).toBe(source);
  expect(work['halfway-there'].answer).toEqual(await solution('halfway-there'));
  expect(system.markOf('s001')).toBe('100');
  expect(await again.page.evaluate(() => window.refused)).toEqual([]);

  await again.page.goto(`${system.url}/package/index.html`);
  await expect(again.page.getByText('No course system has said who you are')).toBeVisible();
});

test('what needs the key is kept but not counted, and both sides are told @slow', async ({
  page,
  context,
}) => {
  const [code, choice] = [authored('Smoothstep'), authored('Two signs', { figure: undefined })];
  const keyed = keyedOf(code, choice);
  await upload(page, keyText({ ...keyed, assignment: { ...keyed.assignment, title: 'Mine' } }));
  const leftOut = 'leaves out “Two signs” and the secret cases of “Smoothstep”';
  await expect(page.locator('[data-scorm]')).toContainText(leftOut);
  const ada = await system.open(context, ...ADA);
  await expect(ada.paper.locator('header .summary')).toContainText('your mark out of 1 ');
  await expect(ada.paper.locator('[data-hand-in]')).toContainText(leftOut);
  await ada.paper.getByLabel('No turn at all').check();
  await expect.poll(() => system.markOf('s001')).toBe('0');
  await enter(block(ada.paper, code.item.id), { source: SMOOTHSTEP.right });
  await expect.poll(() => system.markOf('s001')).toBe('100');
  await ada.page.close();
  await expect(
    (await system.open(context, ...ADA)).paper.getByLabel('No turn at all'),
  ).toBeChecked();
});
