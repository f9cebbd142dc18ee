// What the built site costs in a browser: its weight, the script behind a drag, and memory.
import { chromium } from '@playwright/test';
import { serveSite } from '~/apps/cli/serveSite';
import { launchOptions } from '../../scripts/chromium';
import { centreOf, open, wake } from '../support/browser';
import { CHAPTERS, FIGURES } from '../support/catalogue';
import { firstLoad } from '../support/weight';
import { quantile } from './race';
import { code, ms } from './tables';

const [WARMING, MOVES, PASSES, HEAVIEST] = [10, 21, 10, 'motion-capture'];

/** `measure` gets a phone-sized page, and a way to read Chromium's counters for it. */
export async function onSite(measure) {
  const site = await serveSite({ folder: process.env.INBETWEEN_OUT || 'dist' });
  const browser = await chromium.launch(launchOptions());
  try {
    const viewport = { width: 400, height: 1100 };
    const page = await browser.newPage({ baseURL: site.url, viewport, reducedMotion: 'reduce' });
    const devtools = await page.context().newCDPSession(page);
    // Time on the page's own thread, so that drawing WebGL in software does not count.
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const counter = async (wanted) =>
      (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === wanted)
        .value;
    return await measure({ page, devtools, counter, browser, url: site.url });
  } finally {
    await browser.close();
    await site.close();
  }
}

export const weighChapters = () =>
  onSite(async ({ browser, url }) => {
    const kinds = ['html', 'css', 'scripts', 'fonts', 'pictures', 'total'];
    const rows = [['Chapter', 'HTML', 'CSS', 'Scripts', 'Fonts', 'Pictures', 'All']];
    for (const id of CHAPTERS) {
      const weight = await firstLoad(browser, `${url}chapters/${id}/`);
      rows.push([code(id), ...kinds.map((kind) => weight[kind].toFixed(1))]);
    }
    return { rows };
  });

/** Filling pixels is a graphics card's work. Done in software, it would be counted as script. */
export const skipPixels = (page) =>
  page.addInitScript(() => {
    for (const call of ['clear', 'drawElements', 'drawArrays', 'drawElementsInstanced'])
      WebGL2RenderingContext.prototype[call] = () => {};
    CanvasRenderingContext2D.prototype.drawImage = () => {};
  });

/** Goes round a small ring with each figure's first handle or slider. Simulations are left to `steps`. */
export const timeDrags = () =>
  onSite(async ({ page, counter }) => {
    await skipPixels(page);
    const costs = new Map();
    for (const id of process.env.INBETWEEN_FIGURES?.split(',') ?? FIGURES) {
      const figure = await open(page, `embed/${id}/`);
      if (await figure.locator('[data-transport]').count()) continue;
      const handles = figure.locator('[data-handle]');
      const control = (await handles.count()) ? handles : figure.locator('[type="range"]');
      const [x, y] = await centreOf(control.first());
      await page.mouse.move(x, y);
      await page.mouse.down();
      const times = [];
      for (let i = 0; i < WARMING + MOVES; i++) {
        const before = await counter('ScriptDuration');
        await page.mouse.move(x + 30 * Math.sin(i / 2), y + 30 * (1 - Math.cos(i / 2)));
        await page.evaluate(() => new Promise(requestAnimationFrame));
        times.push(1000 * ((await counter('ScriptDuration')) - before));
      }
      await page.mouse.up();
      costs.set(id, times.slice(WARMING));
    }
    const all = [...costs.values()].flat();
    const slow = [...costs]
      .map(([id, times]) => [id, quantile(times, 0.95)])
      .filter(([, time]) => time >= 4)
      .sort((a, b) => b[1] - a[1]);
    const slowest = slow.slice(0, 8).map(([id, time]) => `${code(id)} (${ms(time)})`);
    return {
      rows: [
        ['Figures', 'Median', '95th percentile', 'Figures at 4 ms or more'],
        [costs.size, ms(quantile(all, 0.5)), ms(quantile(all, 0.95)), slow.length],
      ],
      note: slow.length && `The slowest: ${slowest.join(', ')}.`,
    };
  });

export const watchMemory = () =>
  onSite(async ({ page, devtools, counter }) => {
    await page.goto(`chapters/${HEAVIEST}/`);
    const heaps = [];
    for (let pass = 0; pass < PASSES; pass++) {
      for (const figure of await page.locator('[data-figure]:not([data-exercise] *)').all()) {
        await wake(figure);
        await figure
          .locator('[data-handle], [type="range"]')
          .first()
          .press(pass % 2 ? 'ArrowLeft' : 'ArrowRight');
      }
      await devtools.send('HeapProfiler.collectGarbage');
      heaps.push(((await counter('JSHeapUsedSize')) / 1e6).toFixed(1));
    }
    return {
      rows: [
        ['Pass', ...heaps.map((_, pass) => pass + 1)],
        ['Heap, MB', ...heaps],
      ],
    };
  });
