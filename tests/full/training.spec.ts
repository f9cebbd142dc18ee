import { expect } from '@playwright/test';
import { evolution } from '../../src/figures/physics-characters/evolved-gait/evolution';
import { defaultState } from '../../src/model/state';
import { saved, test, wake } from '../support/browser';
import { modelOf } from '../support/catalogue';

test.use({ reducedMotion: 'reduce', deviceScaleFactor: 0.5 });

test('shared-pose-space trains in a Worker only while it is seen, to the errors that Node finds', async ({
  page,
}) => {
  await page.goto('chapters/motion-capture/');
  const figure = page.locator('[data-figure="shared-pose-space"]').first();
  const progress = figure.getByRole('progressbar', { name: 'Training' });
  const [worker] = await Promise.all([page.waitForEvent('worker'), wake(figure)]);
  await Promise.all([
    worker.waitForEvent('close'),
    page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' })),
  ]);
  await expect(progress).toBeAttached();

  await wake(figure);
  await expect(progress).not.toBeAttached({ timeout: 60_000 });
  await expect.poll(() => page.workers().length).toBe(0);
  const model = await modelOf('shared-pose-space');
  const { errors } = model.derive(defaultState(model.fields), model.uses).learned;
  await expect(figure.locator('td:last-child')).toHaveText(
    Object.values(errors).map((error) => error.toFixed(1)),
  );
});

test('evolved-gait finds in a Worker the gait that Node does, and keeps it', async ({ page }) => {
  await page.goto('chapters/physics-characters/');
  const figure = page.locator('[data-figure="evolved-gait"]').first();
  await wake(figure);
  await Promise.all([
    page.waitForEvent('worker'),
    figure.getByRole('button', { name: 'Evolve' }).dblclick(),
  ]);
  const model = await modelOf('evolved-gait');
  const opening = defaultState(model.fields);
  const { sentence } = model.derive({ ...opening, history: [...evolution(opening, opening.seed)] });
  await expect(figure.getByRole('button', { name: 'Evolve again' })).toBeVisible({
    timeout: 100_000,
  });
  await expect(figure).toContainText(sentence);
  await expect.poll(() => page.workers().length).toBe(0);

  await saved(page);
  await page.reload();
  await wake(figure);
  await expect(figure).toContainText(sentence);
});
