import { expect } from '@playwright/test';
import { generatedTake } from '../../src/cast/takes/takes';
import { writeBvh } from '../../src/formats/bvh/writeBvh';
import { open, saved, test } from '../support/browser';

test('the runner is steered while keys are held, and keeps the takes that are opened', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await open(page, 'figures/matched-runner/');
  const knob = figure.locator('[data-handle="stick"]');
  await knob.focus();
  for (const [action, key, stick] of [
    ['down', 'ArrowLeft', '(−2.9, 0.0)'],
    ['down', 'ArrowUp', '(−2.0, −2.0)'],
    ['up', 'ArrowLeft', '(0.0, −2.9)'],
    ['up', 'ArrowUp', '(0.0, 0.0)'],
  ]) {
    await page.keyboard[action](key);
    await expect(knob).toHaveAttribute('aria-valuetext', `${stick} m/s`);
  }

  await figure
    .locator('input[type="file"]')
    .first()
    .setInputFiles(
      ['walk', 'run'].map((name) => ({
        name: `my-${name}.bvh`,
        mimeType: 'text/plain',
        buffer: Buffer.from(writeBvh(generatedTake(name))),
      })),
    );
  await expect(figure).toContainText('Takes in this set: 2,');
  await saved(page);
  await page.reload();
  await expect(figure).toContainText('Takes in this set: 2,');
  await expect(figure).toContainText('plays the take “my-');
});
