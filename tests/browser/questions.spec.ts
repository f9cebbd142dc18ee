// An instructor's own question, from an empty desk to the gradebook.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unpackText } from '../../src/platform/packedText';
import { expectAccessible } from '../support/axe';
import { expectStyled, saved, test } from '../support/browser';
import { button, enter, writeCode } from '../support/exercise';
import { inbetween } from '../support/homework';

test.use({ reducedMotion: 'reduce' });
test.setTimeout(60_000);

const easeOf = (body) => `function ease(t) { return ${body}; }`;
const SOLUTION = 'Math.min(1, t) ** 2';
/** Of 5 points: 1 for the example, and 2 for each secret group. */
const CLASS = [
  ['s1', 't > 1 ? 1 : t * t', 5],
  ['s2', 't * t', 3],
  ['s3', '0.25', 1],
];

test('a code question with secret cases is written, answered, and marked alike by the desk and the command @slow', async ({
  page,
  browser,
  baseURL,
}, info) => {
  async function fileFrom(tab, name) {
    const [download] = await Promise.all([tab.waitForEvent('download'), button(tab, name).click()]);
    const path = info.outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
  const write = (label, source) =>
    writeCode(page.locator('.cm-editor', { has: page.getByLabel(label, { exact: true }) }), source);
  const editor = page.getByRole('dialog');
  const verdict = page.locator('[data-verdict]');

  await page.goto('teach/');
  await expect(page.locator('[data-setter]')).toHaveAttribute('data-ready');
  await button(page, 'Add a function to code').click();
  await editor.getByLabel('Title').fill('Ease in');
  await editor
    .getByLabel('Question', { exact: true })
    .fill('Return $t^2$, and **1** after the end. <img src=x onerror=alert(1)>');
  await write('Starter', easeOf('0.25'));
  await write('Examples', 'ease(0.5).gives(0.25)');
  await write('Solution', easeOf('t'));
  await expect(verdict).toContainText('The solution fails: ease(0.5) gives 0.5');
  await write('Solution', easeOf(SOLUTION));
  await expect(verdict).toContainText('The starter passes');
  await write('Starter', easeOf('0'));
  await button(page, 'Add secret cases').click();
  await write('Calls of group 1', 'for (let i = 0; i < 5; i++) ease(random(0.6, 0.9))');
  await button(page, 'Add another group').click();
  await page.getByLabel('What group 2 tests').fill('After the end');
  await write('Calls of group 2', 'ease(86753).gives(2)');
  await button(editor, 'Close').click();

  const failing = page.locator('[data-failing]');
  await expect(failing).toContainText('ease(86753) gives 1');
  await button(failing, 'Ease in').click();
  await write('Calls of group 2', 'ease(86753)');
  await saved(page);
  await page.reload();
  await expect(verdict).toContainText('Your solution passes on 40 variants.');
  await expect(verdict).not.toContainText('starter');
  await expectStyled(page);
  await expectAccessible(page);
  await button(editor, 'Close').click();
  const link = await page.getByLabel('Link for students').inputValue();
  const key = await fileFrom(page, 'Download key file');

  const handIns = [];
  for (const [id, body] of CLASS) {
    const student = await browser.newPage();
    await student.goto(link);
    await student.getByLabel('Your name').fill(`Student ${id}`);
    await student.getByLabel('Student id').fill(id);
    await student.keyboard.press('Enter');
    const prompt = student.locator('[data-prompt]');
    await expect(prompt).toContainText('<img src=x');
    await expect(prompt.locator('.katex, strong')).toHaveCount(2);
    await expect(student.locator('[data-secret-note]')).toContainText('4 of the 5 points');
    await enter(student.locator('[data-exercise]'), { source: easeOf(body) });
    await expectStyled(student);
    handIns.push(await fileFrom(student, 'Download my hand-in'));
    await student.close();
  }
  const given = [
    unpackText(link.split('#set=')[1], 1e6),
    ...handIns.map((path) => readFileSync(path)),
  ];
  for (const secret of [SOLUTION, 'ease(86753)', 'random(', 'After the end']) {
    expect(readFileSync(key, 'utf8')).toContain(secret);
    expect(given.join()).not.toContain(secret);
  }

  const roster = info.outputPath('roster.csv');
  writeFileSync(
    roster,
    `Name,Student ID\n${CLASS.map(([id]) => `Student ${id},${id}\n`).join('')}`,
  );
  const assistant = await browser.newPage({ baseURL });
  await assistant.goto('teach/grade/');
  await expect(assistant.locator('[data-grader]')).toHaveAttribute('data-ready');
  await assistant.getByLabel('The assignment’s link').fill(link);
  await assistant
    .locator('[data-step="hand-ins"] [type="file"]')
    .first()
    .setInputFiles([...handIns, roster]);
  await expect(assistant.locator('[data-key-needed]')).toContainText('Nothing is marked');
  await assistant.locator('[data-key-needed] [type="file"]').setInputFiles(key);
  await expect(assistant.getByText('3 students marked')).toBeVisible();
  const gradebook = readFileSync(await fileFrom(assistant, 'Download gradebook'), 'utf8');
  for (const [id, , points] of CLASS)
    expect(gradebook).toContain(`Student ${id},${id},${points}\n`);
  expect(inbetween(['grade', key, ...handIns, '--roster', roster]).stdout).toBe(gradebook);
  await button(assistant, 'Student s2, Ease in: 3').click();
  await expect(assistant.locator('[data-secret-notes]')).toContainText('ease(86753)');
  await assistant.close();
});
