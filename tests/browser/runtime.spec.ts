// What the runtime gives every figure, tried on a few.
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible } from '../support/axe';
import {
  centreOf,
  countFrames,
  drag,
  framesDuring,
  layOutAll,
  linkOf,
  open,
  test,
  tool,
  valueOf,
  wake,
} from '../support/browser';

const TANGENTS = 'embed/hermite-tangents/';
const handle = (figure, name) => figure.locator(`[data-handle="${name}"]`);

test('a handle keeps its grab offset, and follows outside the figure', async ({ page }) => {
  const figure = await open(page, TANGENTS);
  const [x, y] = await centreOf(handle(figure, 'p0'));
  await drag(page, [x - 12, y - 12], [0, -30]);
  expect(Math.abs((await centreOf(handle(figure, 'p0')))[1] - (y - 30))).toBeLessThan(1.5);
  await drag(page, [x, y - 30], [-x, 700 - y]);
  expect(await valueOf(figure, 'p0')).toBe('0');
});

test('a screen reader hears the sentence once a gesture is over', async ({ page }) => {
  const figure = await open(page, TANGENTS);
  const sentence = figure.locator('[aria-live]');
  await handle(figure, 'p0').focus();
  await page.keyboard.down('ArrowUp');
  await page.keyboard.down('ArrowUp');
  await expect(sentence).toContainText('leaves 1.00');
  await page.keyboard.up('ArrowUp');
  await expect(sentence).toContainText('leaves 1.20');
  await page.keyboard.press('Control+z');
  await expect(sentence).toContainText('leaves 1.00');
});

test('a change made while a figure plays is heard, and its playing is not', async ({ page }) => {
  const figure = await open(page, 'embed/three-drops/');
  const sentence = figure.locator('[aria-live]');
  const time = figure.locator('[data-scrubber]');
  const movesOn = async () => expect(time).not.toHaveValue(await time.inputValue());
  await movesOn();
  const before = await sentence.textContent();
  await movesOn();
  await movesOn();
  expect(await sentence.textContent()).toBe(before);
  await figure.getByRole('slider', { name: 'Own timing' }).press('Home');
  await expect(sentence).not.toHaveText(before);
  await expect(figure.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('a lit halo follows a drag, and the rest catch up when it ends', async ({ page }) => {
  const figure = await open(page, 'embed/linear-keys/');
  const astray = () =>
    figure.locator('.halo').evaluateAll((halos) => {
      const start = (path) => /^M[^lLM]*/.exec(path.getAttribute('d'))?.[0];
      const moved = halos.filter((halo) => start(halo) !== start(halo.nextElementSibling));
      return moved.map((halo) => halo.parentElement.dataset.term);
    });
  const [x, y] = await centreOf(figure.locator('[data-handle]').first());
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y - 30, { steps: 3 });
  await expect.poll(astray).toContain('curve');
  await figure.locator('[data-term="curve"]').dispatchEvent('pointerover');
  await expect.poll(astray).not.toContain('curve');
  await page.mouse.up();
  await expect.poll(astray).toEqual([]);
});

test('an exact value can be typed, and a bad one is explained and changes nothing', async ({
  page,
}) => {
  const figure = await open(page, TANGENTS);
  await handle(figure, 'p1').press('Enter');
  const box = figure.getByRole('textbox', { name: 'End value' });
  await expect(box).toBeFocused();
  await box.fill('1/3');
  await box.press('Enter');
  expect(await valueOf(figure, 'p1')).toBe(String(1 / 3));
  await box.fill('99');
  await box.press('Enter');
  expect(await box.evaluate((input) => input.validationMessage)).toBe('Type a number from 0 to 3.');
  expect(await valueOf(figure, 'p1')).toBe(String(1 / 3));
  await expectAccessible(page);
  await box.press('Escape');
  await expect(handle(figure, 'p1')).toBeFocused();
});

test('the copied link and the embed both open on the state', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open(page, TANGENTS);
  await handle(figure, 'p0').press('End');
  const copy = async (name, done) => {
    await tool(figure, name).click();
    await expect(figure).toContainText(done);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const link = await copy('Link to this state', 'Link copied');
  const embed = await copy('Embed', 'Embed code copied');

  await open(page, link);
  await expect(page.getByRole('textbox', { name: 'Start value' })).toHaveValue('3.00');
  await page.setContent(embed);
  const framed = page.frameLocator('iframe');
  await expect(handle(framed, 'p0')).toHaveAttribute('aria-valuenow', '3');
  expect(await framed.locator('html').evaluate((html) => html.scrollHeight - innerHeight)).toBe(0);
});

test('a link that cannot be read gets a notice, as text', async ({ page }) => {
  const figure = await open(
    page,
    `${TANGENTS}#figure=hermite-tangents&p0=<b>&p1=1&u0=0&u1=0&version=1`,
  );
  await expect(figure).toContainText(
    'could not be opened: "p0" must be a number from 0 to 3, not "<b>"',
  );
  expect(await valueOf(figure, 'p1')).toBe('2.5');
});

test('a link on a chapter goes to its figure', async ({ page }) => {
  await page.goto('chapters/hermite/#figure=hermite-basis&t=0.9&version=1');
  const figure = page.locator('[data-figure="hermite-basis"]');
  await expect(handle(figure, 't')).toHaveAttribute('aria-valuenow', '0.9');
  await expect(figure).toBeInViewport();
});

for (const id of ['hermite-solve', 'gimbal']) {
  test(`${id} saves as a picture of itself`, async ({ page }, info) => {
    const figure = await open(page, `embed/${id}/`);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      tool(figure, 'Save as picture').click(),
    ]);
    expect(download.suggestedFilename()).toBe(`${id}.png`);
    await download.saveAs(info.outputPath('saved.png'));
    const small = (image) =>
      sharp(image).resize(120, 80, { fit: 'fill' }).greyscale().removeAlpha().raw().toBuffer();
    await page.addStyleTag({ content: '[data-controls] { visibility: hidden }' });
    const [saved, seen] = await Promise.all([
      small(info.outputPath('saved.png')),
      small(await figure.locator('[data-drawing]').screenshot()),
    ]);
    const ink = seen.reduce((sum, grey) => sum + Math.abs(grey - seen[0]), 0);
    const difference = seen.reduce((sum, grey, i) => sum + Math.abs(grey - saved[i]), 0);
    expect(difference / ink).toBeLessThan(0.25);
  });
}

test('a phrase sets its figure, and undo takes that back', async ({ page }) => {
  const figure = await open(page, 'chapters/hermite/', 'runge');
  await page.getByRole('button', { name: 'seventeen', exact: true }).press('Enter');
  await expect(figure).toContainText('14.394');
  await tool(figure, 'Undo').click();
  await expect(figure).toContainText('degree 10');
});

test('a phrase far from its figure offers the way back, and one beside it does not', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await open(page, 'chapters/collisions/', 'gjk-steps');
  await layOutAll(page);
  const [far, back, near] = ['adds it as a corner', 'Back to the text', 'Shadows that overlap'].map(
    (name) => page.getByRole('button', { name }),
  );
  await far.click();
  await expect(figure).toContainText('EPA');
  await expect(far).not.toBeInViewport();
  await back.click();
  await expect(far).toBeInViewport();
  await expect(far).toBeFocused();
  await far.click();
  await expect(back).toBeVisible();
  await near.click();
  await expect(back).toHaveCount(0);
});

test('a term and its geometry light each other', async ({ page }) => {
  const figure = await open(page, 'chapters/hermite/', 'hermite-tangents');
  const lit = (locator) =>
    locator.evaluate((element) => getComputedStyle(element).getPropertyValue('--lit'));
  const term = page.locator('p [data-term="u0"]').first();
  const arrow = figure.locator('.mark[data-term="u0"]');
  expect(await lit(arrow)).toBe('0');
  await term.hover();
  expect(await lit(arrow)).toBe('1');
  await handle(figure, 'u0').hover();
  expect([await lit(term), await lit(figure.locator('.mark[data-term="u1"]'))]).toEqual(['1', '0']);
});

test('playback takes frames only while it plays on screen', async ({ page }) => {
  await countFrames(page);
  const figure = await open(page, 'chapters/hermite/', 'hermite-solve');
  await figure.locator('[data-play]').click();
  await expect.poll(async () => Number(await valueOf(figure, 'step'))).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo({ top: 1e6, behavior: 'instant' }));
  await expect.poll(() => framesDuring(page)).toBe(0);
  await wake(figure);
  await expect.poll(() => framesDuring(page)).toBeGreaterThan(0);
  await figure.getByRole('button', { name: 'Pause' }).click();
  await expect.poll(() => framesDuring(page)).toBe(0);
  expect(await valueOf(figure, 'step')).toMatch(/^\d$/);
});

test('a figure that throws says so, spares its neighbours and starts again', async ({
  page,
  problems,
}) => {
  const neighbour = await open(page, 'chapters/hermite/', 'cubic-family');
  const figure = await wake(page.locator('[data-figure="hermite-tangents"]').first());
  await page.evaluate(() => {
    const { toFixed } = Number.prototype;
    Number.prototype.toFixed = function (places) {
      if (this.valueOf() === 1.1) throw new Error('planted fault');
      return toFixed.call(this, places);
    };
  });
  await handle(figure, 'p0').press('ArrowUp');
  await expect(figure.getByRole('alert')).toContainText('ran into a fault');
  await handle(neighbour, 'p0').press('Home');
  expect(await valueOf(neighbour, 'p0')).toBe('0');
  await figure.getByRole('button', { name: 'Start it again' }).click();
  await expect(handle(figure, 'p0')).toHaveAttribute('aria-valuenow', '1');
  expect(problems.splice(0)).toEqual([expect.stringContaining('Figure "hermite-tangents" failed')]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  async function swipe(page, from, [dx, dy]) {
    const session = await page.context().newCDPSession(page);
    const send = (type, t) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: type === 'touchEnd' ? [] : [{ x: from[0] + t * dx, y: from[1] + t * dy }],
      });
    await send('touchStart', 0);
    for (const t of [0.25, 0.5, 0.75, 1]) await send('touchMove', t);
    await send('touchEnd');
  }
  const scrolled = (page) => page.evaluate(() => scrollY);

  test('a handle drags, the scene turns sideways, and a swipe up scrolls', async ({ page }) => {
    const figure = await open(page, 'chapters/hermite/', 'flight-path');
    const [top, key, view] = [
      await scrolled(page),
      await valueOf(figure, 'key0'),
      await valueOf(figure, 'view'),
    ];
    await swipe(page, await centreOf(handle(figure, 'key0')), [0, -40]);
    expect(await valueOf(figure, 'key0')).not.toBe(key);
    expect(await scrolled(page)).toBe(top);

    const { x, y } = await figure.locator('[data-scene]').boundingBox();
    await swipe(page, [x + 15, y + 15], [80, 0]);
    expect(await valueOf(figure, 'view')).not.toBe(view);

    const before = await linkOf(figure);
    await swipe(page, [x + 15, y + 15], [0, -120]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(top);
    expect(await linkOf(figure)).toBe(before);
  });
});

test('a loop keeps running when one of its switches is flipped', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const figure = await open(page, 'embed/squash-ball/');
  const pause = figure.getByRole('button', { name: 'Pause' });
  await expect(pause).toBeVisible();
  await figure.getByRole('switch').uncheck();
  await expect(pause).toBeVisible();
  await pause.click();
  expect(await valueOf(figure, 'keepsVolume')).toBe('false');
});
