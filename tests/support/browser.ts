// Ways to use a figure as a reader does, and to see what it shows.
import { expect, test as base } from '@playwright/test';
import * as inPage from './inPage';

/** Fails any test during which a page logs an error, or asks another host for anything. */
export const test = base.extend({
  problems: [
    async ({ page, baseURL }, use) => {
      const problems = [];
      page.on('pageerror', (error) => problems.push(String(error)));
      page.on('console', (message) => {
        const failed =
          message.type() === 'error' ||
          /svelte\.dev\/e\/|GL_INVALID|WebGL: INVALID/.test(message.text());
        if (failed) problems.push(message.text());
      });
      page.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && hostname !== new URL(baseURL).hostname) {
          problems.push(`asked for ${request.url()}`);
        }
      });
      await use(problems);
      for (const event of ['pageerror', 'console', 'request']) page.removeAllListeners(event);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

/** Brings a figure into view and waits until it responds and its scenes are drawn. */
export async function wake(figure) {
  await figure.evaluate(async (element) => {
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    const giveUp = performance.now() + 100_000;
    while (!element.matches('[data-ready]:not(:has([data-scene="still"]))')) {
      if (performance.now() > giveUp) {
        const parts = [element, ...element.querySelectorAll('astro-island, figure, [data-scene]')];
        const tags = parts.map((part) => part.cloneNode().outerHTML);
        throw new Error(`It never woke, ${element.getBoundingClientRect().top} px down: ${tags}`);
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
      // The blocks above may get their true heights after the jump.
      element.scrollIntoView({ block: 'center', behavior: 'instant' });
    }
    await document.fonts.ready;
  });
  return figure;
}

export async function wakeAll(page) {
  for (const figure of await page.locator('[data-figure]:not([data-exercise] *)').all())
    await wake(figure);
  for (const exercise of await page.locator('[data-exercise]').all()) await wake(exercise);
  // A loop that plays unasked never rests, so a reader who wants rest pauses it.
  await page.evaluate(() => {
    const pauses = document.querySelectorAll('[aria-label="Pause"]:not([data-transport] *)');
    for (const button of pauses) button.click();
  });
  // A simulation starts when it is seen, so those left in view must first run to their rest.
  const rested = () =>
    [...document.querySelectorAll('[data-figure]:has([data-transport] [aria-label="Pause"])')]
      .map((figure) => figure.getBoundingClientRect())
      .every(({ top, bottom }) => bottom < 0 || top > innerHeight);
  await page.waitForFunction(rested, undefined, { polling: 200, timeout: 60_000 });
}

export async function open(page, address, id) {
  await page.goto(address);
  return wake(page.locator(id ? `[data-figure="${id}"]` : '[data-figure]').first());
}

/** The fragment of the link to a figure's state. */
export async function linkOf(figure) {
  const link = await figure.locator('[data-tools] a').getAttribute('href');
  return new URL(link, 'http://localhost').hash;
}

export async function valueOf(figure, field) {
  return new URLSearchParams((await linkOf(figure)).slice(1)).get(field);
}

export function tool(figure, name) {
  return figure.locator(`[data-tools] button[aria-label="${name}"]`);
}

/**
 * A figure's link, and digests of its marks and of its canvases' pixels, with nothing pointed at.
 * Controls and knobs are left out: a knob that moves while the drawing stays is no change.
 */
export function look(figure) {
  return figure.evaluate(async (element) => {
    // A replay takes frames, and training takes seconds; the figure is busy until it has arrived.
    while (element.matches('[aria-busy="true"], :has([aria-busy="true"])'))
      await new Promise((resolve) => setTimeout(resolve, 20));
    if (document.activeElement?.getAttribute('data-handle') !== 'hand')
      document.activeElement?.blur();
    document.body.dispatchEvent(new Event('pointerover', { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    const digest = (texts) =>
      [...texts.join()].reduce((hash, glyph) => (hash * 31 + glyph.charCodeAt(0)) | 0, 0);
    const all = (selector) => [...element.querySelectorAll(`[data-drawing] ${selector}`)];
    return {
      link: element.querySelector('[data-tools] a').hash,
      marks: digest([
        ...all('.mark path').map((path) => path.getAttribute('d')),
        ...all(':is(.readout, .label, .status, [role="img"])').map((part) =>
          part.textContent.replace(/\s/g, ''),
        ),
      ]),
      pixels: digest(all('canvas').map((canvas) => canvas.toDataURL())),
    };
  });
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, [x, y], [dx, dy], steps = 2) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps });
  await page.mouse.up();
}

/** Drags a handle or slider, trying each diagonal until one is not against a limit. Gives the new link. */
export async function dragAnyWay(page, figure, control, before?) {
  let link = (before ??= await linkOf(figure));
  for (const shift of [
    [44, -26],
    [-44, 26],
    [26, 44],
    [-26, -44],
  ]) {
    await drag(page, await centreOf(control), shift);
    if ((link = await linkOf(figure)) !== before) break;
  }
  await page.mouse.move(0, 0);
  return link;
}

/** Presses arrow keys on a handle or slider until one is not against a limit. Gives the new link. */
export async function pressAnyArrow(figure, control, before?) {
  let link = (before ??= await linkOf(figure));
  for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowUp']) {
    await control.press(key);
    if ((link = await linkOf(figure)) !== before) break;
  }
  return link;
}

/** Opens a link's state without loading the page again. */
export const follow = (page, link) => page.evaluate(inPage.follow, link);

export async function expectSound(figure, about) {
  expect(await figure.evaluate(inPage.unsoundPart), about).toBeUndefined();
}

/** Makes the page count the animation frames it is given, for `framesDuring`. */
export function countFrames(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.framesGiven = 0;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        window.framesGiven++;
        callback(time);
      });
  });
}

export function framesDuring(page, milliseconds = 400) {
  return page.evaluate(async (wait) => {
    const before = window.framesGiven;
    await new Promise((resolve) => setTimeout(resolve, wait));
    return window.framesGiven - before;
  }, milliseconds);
}

/** Pixels of sideways scroll. A figure clips what overhangs it, so its readouts and controls count too. */
export async function sidewaysScroll(page) {
  await layOutAll(page);
  return page.evaluate(inPage.sidewaysScroll);
}

/** Waits until the store has written everything, so that a reload finds it. */
export async function saved(page) {
  await expect(page.locator('html')).not.toHaveAttribute('data-unsaved');
}

/** Makes every write to IndexedDB fail as on a full disk, or work again, in the page as it is now. */
export function fillStorage(page, full = true) {
  return page.evaluate((full) => {
    window.roomyPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = full
      ? () => {
          throw new DOMException('', 'QuotaExceededError');
        }
      : window.roomyPut;
  }, full);
}

/** The text of each document on the disk, by its key, read without the store's own code. */
export async function storedDocuments(page) {
  await saved(page);
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('inbetween'));
    const all = await settled(database.transaction('documents').objectStore('documents').getAll());
    database.close();
    return Object.fromEntries(all.map(({ key, text }) => [key, text]));
  });
}

export function asksBeforeLeaving(page) {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
}

/** Fails if a component is shown without its styles, which the build drops if it takes them to be unused. */
export async function expectStyled(page) {
  const bare = await page.evaluate(() => {
    const css = [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
      .join();
    const isBare = (name) => name.startsWith('svelte-') && !css.includes(name);
    const found = [...document.querySelectorAll('[class*="svelte-"]')].filter((element) =>
      [...element.classList].some(isBare),
    );
    return [...new Set(found.map((element) => element.getAttribute('class')))];
  });
  expect.soft(bare).toEqual([]);
}

/** Has a chapter lay out what it has put off, as it does once a reader uses it. */
export function layOutAll(page) {
  return page.evaluate(async () => {
    while (
      document.querySelector('[data-late-layout] .prose > .figure-block ~ :not([data-laid-out])')
    ) {
      dispatchEvent(new Event('focusin'));
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    void document.body.offsetHeight;
    await document.fonts.ready;
  });
}
