// Every handle and control of every figure, and many states, at phone and desktop width.
import { expect } from '@playwright/test';
import { writeLink } from '../../src/model/link';
import { dragAnyWay, linkOf, look, open, pressAnyArrow, tool, wake } from '../support/browser';
import { FIGURES, FIRST_FIGURES, modelOf } from '../support/catalogue';
import * as inPage from '../support/inPage';
import { test } from '../support/sharedPage';
import { coincidentStates, extremeStates, randomStates } from '../support/states';
import { expectResponsive } from '../support/visit';

const [PHONE, VISIT, DESKTOP] = [360, 400, 900].map((width) => ({ width, height: 1100 }));

test.setTimeout(300_000);

/** Labels that are too small, cut off by the page, or lying on another. */
function labelFaults(figure) {
  return figure.evaluate((element) => {
    // A view may leave a label out at some widths.
    const labels = [...element.querySelectorAll('.label')].filter(
      (label) => label.getClientRects().length,
    );
    const boxes = labels.map((label) => label.getBoundingClientRect());
    const overlap = (a, b) =>
      Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
    const faulty = (box, i) =>
      box.height < 12 ||
      box.left < 0 ||
      box.right > innerWidth ||
      boxes.slice(0, i).some((other) => overlap(box, other) > 4);
    return labels.filter((_, i) => faulty(boxes[i], i)).map((label) => label.textContent);
  });
}

/** Leaves the figure as it found it. */
async function workEveryControl(page, figure) {
  const opening = await linkOf(figure);
  // A simulation replays its way back, which can take several frames.
  const undo = async (name) => {
    await tool(figure, 'Undo').click();
    await expect.poll(() => linkOf(figure), { message: `undoing ${name}` }).toBe(opening);
    await expect(figure).not.toHaveAttribute('aria-busy', 'true');
  };
  for (const control of await figure.locator('[data-handle], [type="range"]:visible').all()) {
    const name = await control.getAttribute('aria-label');
    expect(await dragAnyWay(page, figure, control, opening), `dragging ${name}`).not.toBe(opening);
    await undo(name);
    expect(await pressAnyArrow(figure, control, opening), `a key on ${name}`).not.toBe(opening);
    await undo(name);
  }
}

/** All in one call to the page, since a call for each check would cost more than the checks do. */
async function visitEveryState(page, id) {
  const model = await modelOf(id);
  const states = [...extremeStates(model), ...coincidentStates(model), ...randomStates(model, 12)];
  const links = states.map((state) => writeLink(id, model, state));
  const found = await page.evaluate(`(async () => {
    const found = [];
    for (const link of ${JSON.stringify(links)}) {
      await (${inPage.follow})(link);
      void document.body.offsetHeight;
      await document.fonts.ready;
      const unsound = (${inPage.unsoundPart})(document.querySelector('[data-figure]'));
      found.push({ link, unsound, sideways: (${inPage.sidewaysScroll})() });
    }
    return found;
  })()`);
  expect(found).toEqual(links.map((link) => ({ link, sideways: 0 })));
}

async function resize(page, screen) {
  await page.setViewportSize(screen);
  await page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  });
}

for (const id of FIGURES) {
  test(`${id}: works by mouse and keys, fits a phone in every state, and opens from its link`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    const figure = await open(page, `embed/${id}/`);
    await expect.poll(() => labelFaults(figure)).toEqual([]);

    await resize(page, DESKTOP);
    await workEveryControl(page, await wake(figure));

    if (!FIRST_FIGURES.includes(id)) {
      await resize(page, VISIT);
      await expectResponsive(page, figure);
    }

    await resize(page, PHONE);
    // Scenes side by side share a resolution, which one whose size is fixed keeps from the wider window.
    if ((await figure.locator('[data-scene]').count()) > 1) {
      await page.reload();
      await wake(figure);
    }
    await visitEveryState(page, id);
    const last = await look(figure);
    await page.reload();
    await wake(figure);
    await expect.poll(() => look(figure)).toEqual(last);
  });
}
