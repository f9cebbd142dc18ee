// What else a reader waits for on a phone.
import { kB, ms, seconds, whole } from '../tables';
import { openChapter } from './opening';
import { onPhone } from './phone';

/** Flat figures and many formulas; characters; simulations. */
const SCROLLED = ['inverse-kinematics', 'motion-capture', 'springs'];
const [CHAPTER, LISTING] = ['hermite', 'hermiteBasis'];
const RUN =
  'figure=cloth&pins=none&release=drop&wind=0&ball=0,0&held=-1&hand=0,1,0&view=32,20,100&step=18000&log=&version=1';

/** Runs in the page. Goes down a screen at each pause, and then waits for the last files. */
async function scrollThrough(pause) {
  const rest = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  for (let before; scrollY !== before; await rest(pause)) {
    before = scrollY;
    scrollBy({ top: innerHeight, behavior: 'instant' });
  }
  const count = () => performance.getEntriesByType('resource').length;
  for (let before; count() !== before; await rest(1500)) before = count();
}

async function scrollChapter(page, id) {
  const { time } = await openChapter(page, id);
  await page.evaluate(scrollThrough, 200);
  const { longest } = await page.evaluate((from) => between(from, performance.now()), time);
  return { [`Scrolling \`${id}\`: longest task`]: [longest, ms] };
}

async function scrollGallery(page) {
  await page.goto('figures/');
  const { longest } = await page.evaluate(() => between(0, performance.now()));
  await page.evaluate(scrollThrough, 30);
  // A quick scroll may pass a picture before it is asked for, and a reader's would not.
  const bytes = await page.evaluate(async () => {
    const stills = [...document.images].map((image) => Object.assign(image, { loading: 'eager' }));
    await Promise.all(stills.map((image) => image.decode()));
    return between(0, performance.now()).bytes;
  });
  return {
    'The gallery, to its end: bytes': [bytes, kB],
    'The gallery: longest task in loading': [longest, ms],
  };
}

async function openNotebook(page) {
  await page.addInitScript(() => {
    window.moments = Promise.all(['[data-output] svg', '.cm-content'].map(when));
  });
  await page.goto('notebook/', { waitUntil: 'commit' });
  const [output, editable] = await page.evaluate(async () =>
    (await moments).map((moment) => between(0, moment)),
  );
  return {
    "The notebook's first output": [output.time, seconds],
    "The notebook's first output: bytes": [output.bytes, kB],
    "The notebook's first output: requests": [output.requests, whole],
    "The notebook's editor": [editable.time, seconds],
  };
}

async function edit(page) {
  await page.goto(`chapters/${CHAPTER}/`);
  const button = page.locator(`[data-listing="${LISTING}"] [data-edit]`);
  await button.scrollIntoViewIfNeeded();
  // The reader reads the listing first.
  await page.waitForTimeout(3000);
  const { time, bytes } = await button.evaluate(async (element) => {
    const from = performance.now();
    element.click();
    await when('[data-rewriter] .cm-content');
    while (!document.querySelector('[data-rewriter]').textContent.includes('runs on this code'))
      await new Promise((resolve) => setTimeout(resolve, 15));
    return between(from, performance.now());
  });
  return {
    'From Edit to the first run': [time, seconds],
    'From Edit to the first run: bytes': [bytes, kB],
  };
}

async function openRun(page) {
  await page.goto(`figures/cloth/#${RUN}`, { waitUntil: 'commit' });
  const { moved, longest, reached } = await page.evaluate(async () => {
    await when('[data-transport]');
    const clock = () => parseFloat(document.querySelector('[data-transport] > span').textContent);
    const opening = clock();
    while (clock() === opening) await new Promise((resolve) => setTimeout(resolve, 15));
    const moved = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 4000));
    return { moved, longest: between(moved, performance.now()).longest, reached: clock() };
  });
  return {
    'A link to five minutes of `cloth`: first progress': [moved, seconds],
    'Its longest task in the next 4 s': [longest, ms],
    'How much of the run those replay': [1000 * reached, seconds],
  };
}

export const timeWaits = () =>
  onPhone(async (builds, visit) => {
    const scrolls = SCROLLED.map((id) => (page) => scrollChapter(page, id));
    const rows = [['Wait', 'Today', 'Baseline', 'Share']];
    for (const wait of [openNotebook, edit, openRun, ...scrolls, scrollGallery]) {
      const found = [];
      for (const build of builds) found.push(await visit(build, wait));
      for (const [name, [now, write]] of Object.entries(found[0])) {
        const then = found[1]?.[name][0];
        const share = then ? (now / then).toFixed(2) : '';
        rows.push([name, write(now), then === undefined ? '' : write(then), share]);
      }
    }
    return { rows };
  });
