import { gzipSync } from 'node:zlib';

/** The most kilobytes that a chapter's first load may take. */
export const LIMIT = 250;

/** Our names for Playwright's kinds of file. */
const KINDS = {
  document: 'html',
  stylesheet: 'css',
  script: 'scripts',
  font: 'fonts',
  image: 'pictures',
};
/** A host sends these types as they are, and gzips the rest. */
export const COMPRESSED = /^(font\/|image\/(?!svg))/;

/**
 * Opens a page on a phone with an empty cache, and goes to its first figure. Gives the kilobytes of
 * every file fetched until that figure responds and the network is quiet, by kind and in `total`.
 */
export async function firstLoad(browser, address) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    reducedMotion: 'reduce',
  });
  const responses = new Map();
  page.on('response', (response) => responses.set(response.url(), response));
  try {
    await page.goto(address);
    const figure = page.locator('[data-figure]').first();
    await figure.scrollIntoViewIfNeeded();
    await figure.and(page.locator('[data-ready]:not(:has([data-scene="still"]))')).waitFor();
    await quiet(page, responses);
    const weight = { html: 0, css: 0, scripts: 0, fonts: 0, pictures: 0, other: 0, total: 0 };
    for (const [url, response] of responses) {
      if (!url.startsWith('http')) continue;
      const body = await response.body();
      const sent = COMPRESSED.test(response.headers()['content-type']) ? body : gzipSync(body);
      weight[KINDS[response.request().resourceType()] ?? 'other'] += sent.length / 1000;
      weight.total += sent.length / 1000;
    }
    return weight;
  } finally {
    await page.close();
  }
}

async function quiet(page, responses) {
  let before;
  do {
    before = responses.size;
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    await page.waitForTimeout(500);
  } while (responses.size > before);
}
