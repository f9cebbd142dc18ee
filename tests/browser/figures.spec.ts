// A visit to one figure of each topic. tests/full pays the rest the same visit.
import { open } from '../support/browser';
import { FIRST_FIGURES } from '../support/catalogue';
import { test } from '../support/sharedPage';
import { expectResponsive } from '../support/visit';

for (const id of FIRST_FIGURES) {
  test(`${id} responds, and restores its state`, async ({ page }) => {
    await expectResponsive(page, await open(page, `embed/${id}/`));
  });
}
