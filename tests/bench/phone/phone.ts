// An emulated phone, and the builds that it visits.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { serveSite } from '~/apps/cli/serveSite';
import { launchOptions } from '../../../scripts/chromium';
import { COMPRESSED } from '../../support/weight';
import { skipPixels } from '../pages';

const SCREEN = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const NETWORK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const SLOWER = 4;

/** Serves a build as a host does: with text gzipped, and leave to cache. */
async function host(folder) {
  const site = await serveSite({ folder });
  const answers = new Map();
  async function answerTo(path) {
    const response = await fetch(new URL(path, site.url));
    const type = response.headers.get('content-type') ?? '';
    const body = Buffer.from(await response.arrayBuffer());
    const headers = { 'Content-Type': type, 'Cache-Control': 'max-age=600' };
    return COMPRESSED.test(type)
      ? [response.status, headers, body]
      : [response.status, { ...headers, 'Content-Encoding': 'gzip' }, gzipSync(body)];
  }
  const server = createServer(async ({ url }, response) => {
    if (!answers.has(url)) answers.set(url, answerTo(url));
    const [status, headers, body] = await answers.get(url);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  async function close() {
    server.close().closeAllConnections();
    await Promise.allSettled(answers.values());
    await site.close();
  }
  return { folder, url: `http://127.0.0.1:${server.address().port}/`, close };
}

/** Runs in each page before its own scripts, and gives it what the suites ask with. */
function instrument() {
  performance.setResourceTimingBufferSize(10_000);
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  /** The moment when an element is first there. It may be found on a frame, or between two. */
  window.when = (selector) =>
    new Promise((resolve) => {
      const timer = setInterval(() => {
        if (!document.querySelector(selector)) return;
        clearInterval(timer);
        resolve(performance.now());
      }, 15);
    });
  /** The files that arrived between two moments, and the longest task. Under 50 ms that is 0. */
  window.between = (from, to) => {
    const files = ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type))
      .filter(({ responseEnd }) => from < responseEnd && responseEnd <= to)
      .filter(({ transferSize }) => transferSize > 0);
    tasks.push(...observer.takeRecords());
    const during = tasks.filter(({ startTime }) => from <= startTime && startTime <= to);
    return {
      time: to - from,
      requests: files.length,
      bytes: files.reduce((sum, file) => sum + file.encodedBodySize, 0),
      longest: Math.max(0, ...during.map(({ duration }) => duration)),
    };
  };
}

/**
 * Gives `measure` the builds, and `visit`. Those are today's, and then the one in
 * `INBETWEEN_BASELINE` if that is set. `visit(build, job)` lends `job` a page with an empty cache.
 */
export async function onPhone(measure) {
  const folders = [process.env.INBETWEEN_OUT || 'dist', process.env.INBETWEEN_BASELINE];
  const builds = await Promise.all(folders.filter(Boolean).map(host));
  const browser = await chromium.launch(launchOptions());

  async function visit({ url }, job) {
    const page = await browser.newPage({ baseURL: url, ...SCREEN, isMobile: true, hasTouch: true });
    try {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', { offline: false, ...NETWORK });
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
      await skipPixels(page);
      await page.addInitScript(instrument);
      page.setDefaultTimeout(120_000);
      return await job(page);
    } finally {
      await page.close();
    }
  }

  try {
    return await measure(builds, visit);
  } finally {
    await browser.close();
    for (const build of builds) await build.close();
  }
}

export const RESPONDS = '[data-ready]:not(:has([data-scene="still"]))';
