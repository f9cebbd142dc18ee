// A student's side of an assignment: shared computers, revised links and second tabs.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { revise } from '../../src/coursework/homework/assignment';
import { writeAssignmentLink } from '../../src/coursework/homework/link';
import { fillStorage, saved, storedDocuments, test } from '../support/browser';
import { button } from '../support/exercise';
import { assignmentOf } from '../support/homework';

test.use({ reducedMotion: 'reduce' });

const { assignment } = JSON.parse(readFileSync('tests/samples/profile-v1/hand-in.json', 'utf8'));
const linkTo = (copy) => `assignment/${writeAssignmentLink(copy)}`;
const slope = (page) => page.getByLabel('The slope halfway');

async function signIn(page, name, id) {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Student id').fill(id);
  await page.keyboard.press('Enter');
}

test('on a shared computer nobody opens or overwrites a classmate’s answers', async ({ page }) => {
  await page.goto(linkTo(assignment));
  await signIn(page, 'Student One', '007');
  await slope(page).fill('1');
  await saved(page);
  await page.reload();
  await expect(slope(page)).toHaveValue('1');

  await page.goto(linkTo(assignment));
  await signIn(page, 'Student One', '7');
  await expect(page.getByText('with another id')).toBeVisible();
  await signIn(page, 'Student Two', '007');
  await expect(page.getByText('under another name')).toBeVisible();
  await button(page, 'start an empty paper with this id').click();
  await expect(slope(page)).toHaveValue('');
  await slope(page).fill('2');
  await button(page, 'Download my hand-in').click();
  await button(page, 'remove your work from this browser').click();
  expect(Object.values(await storedDocuments(page)).join()).not.toContain('Student Two');

  await signIn(page, 'one, STUDENT', '007');
  await expect(slope(page)).toHaveValue('1');
});

test('a revised link keeps work and numbers, and the older link does not undo it', async ({
  page,
  context,
}) => {
  const prompt = (tab) => tab.locator('[data-exercise="halfway-there"] [data-prompt]');
  await page.goto(linkTo(assignment));
  await signIn(page, 'Student One', '007');
  await slope(page).fill('1');
  const numbers = await prompt(page).textContent();

  const exercises = assignment.exercises.slice(1);
  const other = await context.newPage();
  await other.goto(linkTo(revise(assignment, { title: 'Cubics, mended', exercises }, 5)));
  await signIn(other, 'Student One', '007');
  await expect(slope(other)).toHaveValue('1');
  await expect(prompt(other)).toHaveText(numbers);
  await slope(other).fill('2');
  await expect(slope(page)).toHaveValue('2');

  await slope(page).fill('3');
  await saved(page);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cubics, mended');
  await expect(page.getByText('has revised this assignment')).toBeVisible();
  await expect(slope(page)).toHaveValue('3');

  await fillStorage(page);
  await slope(page).fill('4');
  await expect(page.locator('[data-banner="unsaved"]')).toBeInViewport();
});

test('a hand-in that comes back with feedback shows it, as text', async ({ page }) => {
  const handIn = JSON.parse(readFileSync('tests/samples/profile-v1/hand-in.json', 'utf8'));
  const buffer = Buffer.from(
    JSON.stringify({ feedback: ['2.5 of 5', '<b>Right idea.</b>'], ...handIn }),
  );
  await page.goto(linkTo(assignment));
  await page
    .locator('[data-homework] [type="file"]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
  await expect(page.locator('[data-returned]')).toContainText('2.5 of 5 <b>Right idea.</b>');
  await saved(page);
  await page.reload();
  await expect(page.locator('[data-returned]')).toContainText('Right idea.');
});

test('an answer’s box is named with its unit', async ({ page }) => {
  await page.goto(linkTo(assignmentOf(['count-the-drawings'])));
  await signIn(page, 'Student One', '007');
  await expect(page.getByRole('textbox', { name: 'Jump on twos (cm)' })).toBeVisible();
});
