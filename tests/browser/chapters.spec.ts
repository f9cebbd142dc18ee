import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { countFrames, framesDuring, sidewaysScroll, test, wakeAll } from '../support/browser';
import { CHAPTERS } from '../support/catalogue';
import { firstLoad, LIMIT } from '../support/weight';

test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 0.5 });

for (const id of CHAPTERS) {
  const tag = id === 'hermite' ? [] : '@slow';
  test(`${id} fits a phone, rests, and is accessible in both themes`, { tag }, async ({ page }) => {
    test.setTimeout(180_000);
    await countFrames(page);
    await page.goto(`chapters/${id}/`);
    await expect(page.locator('[data-figure]').last(), 'far figures wait').not.toHaveAttribute(
      'data-ready',
    );
    await wakeAll(page);
    expect(await sidewaysScroll(page)).toBe(0);
    await expect.poll(() => framesDuring(page)).toBe(0);
    await expectAccessible(page);
  });

  test(`${id} keeps to its weight`, async ({ browser, baseURL }) => {
    const weight = await firstLoad(browser, `${baseURL}chapters/${id}/`);
    expect(weight.scripts).toBeGreaterThan(0);
    expect(weight.html).toBeLessThanOrEqual(100);
    expect(weight.total, JSON.stringify(weight)).toBeLessThanOrEqual(LIMIT);
  });
}
