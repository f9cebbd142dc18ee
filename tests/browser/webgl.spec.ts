import { expect } from '@playwright/test';
import sharp from 'sharp';
import { launchOptions } from '../../scripts/chromium';
import { drag, look, open, test, valueOf, wake } from '../support/browser';

test.use({
  viewport: { width: 480, height: 900 },
  reducedMotion: 'reduce',
  // A second driver, and smoothed edges.
  launchOptions: launchOptions(),
});

const GIMBAL = 'embed/gimbal/';

/** Lists the page's WebGL contexts, and refuses one to the kinds of canvas in `lacking`. */
function watchContexts(page, lacking = []) {
  return page.addInitScript((refused) => {
    window.contexts = [];
    for (const { name, prototype } of [OffscreenCanvas, HTMLCanvasElement]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, ...rest) {
        if (kind === 'webgl2' && refused.includes(name)) return null;
        const context = getContext.call(this, kind, ...rest);
        if (context && kind === 'webgl2') window.contexts.push(context);
        return context;
      };
    }
  }, lacking);
}

/** The mean difference, in levels out of 255, between two pictures laid on grey. */
async function difference(a, b) {
  // Decoded in full first: a WebP shrunk as it loads is filtered differently from a PNG.
  const small = async (image) =>
    sharp(await sharp(image).png().toBuffer())
      .resize(160, 130, { fit: 'fill', fastShrinkOnLoad: false })
      .flatten({ background: '#888' })
      .raw()
      .toBuffer();
  const [first, second] = await Promise.all([small(a), small(b)]);
  return first.reduce((sum, level, i) => sum + Math.abs(level - second[i]), 0) / first.length;
}

async function canvasOf(figure) {
  const address = await figure.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  return Buffer.from(address.split(',')[1], 'base64');
}

test('all the scenes on a page share one context', async ({ page }) => {
  await watchContexts(page);
  await open(page, 'chapters/hermite/', 'flight-path');
  await wake(page.locator('[data-figure="hermite-in-space"]'));
  await expect(page.locator('[data-scene="webgl"]')).toHaveCount(2);
  expect(await page.evaluate(() => window.contexts.length)).toBe(1);
});

test('without scripts the still is the picture that WebGL draws', async ({
  page,
  browser,
  baseURL,
}) => {
  const figure = await open(page, GIMBAL);
  const drawn = await canvasOf(figure);
  await figure.locator('[data-handle="z"]').press('PageUp');
  const turned = await canvasOf(figure);

  const plain = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await plain.goto(GIMBAL);
  const image = plain.locator('[data-scene] img');
  await expect(image).toBeVisible();
  const still = await (await plain.request.get(await image.getAttribute('src'))).body();
  await plain.close();
  expect(await difference(still, drawn)).toBeLessThan(1);
  expect(await difference(still, turned)).toBeGreaterThan(2);
});

test('the still and WebGL agree on a colour at each vertex', async ({ page, request }) => {
  const striped = 'embed/twisted-limb/';
  const drawn = await canvasOf(await open(page, striped));
  const [, address] = (await (await request.get(striped)).text()).match(/<img src="([^"]+\.webp)"/);
  expect(await difference(await (await request.get(address)).body(), drawn)).toBeLessThan(1);
});

for (const id of ['torch', 'galaxies', 'murmuration']) {
  test(`the still and WebGL agree on the sprites of ${id}`, async ({ page, request }) => {
    const drawn = await canvasOf(await open(page, `embed/${id}/`));
    const html = await (await request.get(`embed/${id}/`)).text();
    const [, address] = html.match(/<img src="([^"]+\.webp)"/);
    expect(await difference(await (await request.get(address)).body(), drawn)).toBeLessThan(2);
  });
}

test('without WebGL the picture still follows the reader', async ({ page }) => {
  let figure = await open(page, GIMBAL);
  await figure.locator('[data-handle="z"]').press('PageUp');
  await look(figure);
  const expected = await canvasOf(figure);

  await watchContexts(page, ['OffscreenCanvas', 'HTMLCanvasElement']);
  await page.reload();
  figure = await wake(page.locator('[data-figure]'));
  await expect(figure.locator('[data-scene]')).toHaveAttribute('data-scene', 'script');
  await figure.locator('[data-handle="z"]').press('PageUp');
  await look(figure);
  await expect
    .poll(async () => difference(await canvasOf(figure), expected), { timeout: 20_000 })
    .toBeLessThan(1);
});

test('where only a plain canvas has WebGL, that draws the same picture', async ({ page }) => {
  async function turned() {
    const figure = await open(page, GIMBAL);
    await figure.locator('[data-handle="z"]').press('PageUp');
    await look(figure);
    return canvasOf(figure);
  }
  const expected = await turned();
  await watchContexts(page, ['OffscreenCanvas']);
  expect(await difference(await turned(), expected)).toBeLessThan(0.1);
  await expect(page.locator('[data-scene]')).toHaveAttribute('data-scene', 'webgl');
  expect(await page.evaluate(() => window.contexts.length)).toBe(1);
});

for (const restored of [true, false]) {
  test(`a lost context comes back, ${restored ? 'with' : 'without'} the browser's help`, async ({
    page,
  }) => {
    await watchContexts(page);
    const figure = await open(page, GIMBAL);
    const opening = await look(figure);
    await page.evaluate(async (restore) => {
      const [gl] = window.contexts;
      const losing = gl.getExtension('WEBGL_lose_context');
      const lost = new Promise((resolve) =>
        gl.canvas.addEventListener('webglcontextlost', resolve),
      );
      losing.loseContext();
      await lost;
      if (restore) setTimeout(() => losing.restoreContext());
    }, restored);
    await figure.locator('[data-handle="z"]').press('ArrowUp');
    await figure.locator('[data-handle="z"]').press('ArrowDown');
    await expect(figure.locator('[data-scene]')).toHaveAttribute('data-scene', 'webgl', {
      timeout: 20_000,
    });
    await expect.poll(() => look(figure)).toEqual(opening);
  });
}

test('a ring turns when its body is dragged, and only that ring', async ({ page }) => {
  const figure = await open(page, GIMBAL);
  const angles = () => Promise.all(['x', 'y', 'z'].map((name) => valueOf(figure, name)));
  const before = await angles();
  const point = await figure.locator('[data-grip]').evaluate((path) => {
    for (let share = 0.95; ; share -= 0.02) {
      const { x, y } = path
        .getPointAtLength(share * path.getTotalLength())
        .matrixTransform(path.getScreenCTM());
      if (document.elementFromPoint(x, y) === path) return [x, y];
    }
  });
  await drag(page, point, [40, 10]);
  expect((await angles()).filter((angle, i) => angle !== before[i])).toHaveLength(1);
});

test('pointing at a solid lights its term, and pointing past it does not', async ({ page }) => {
  const figure = await open(page, 'embed/planted-feet/');
  const { x, y, width, height } = await figure.locator('[data-orbit]').boundingBox();
  const pointed = () => page.locator('html').getAttribute('data-pointing');
  // A blue pixel of the picture, on a thigh, with no knob or mark over it.
  const point = await figure
    .locator('canvas')
    .first()
    .evaluate(
      (canvas, box) => {
        const context = new OffscreenCanvas(100, 100).getContext('2d');
        context.drawImage(canvas, 0, 0, 100, 100);
        const { data } = context.getImageData(0, 0, 100, 100);
        for (let i = 0; i < 10_000; i++) {
          const at = [
            box.x + (((i % 100) + 0.5) * box.width) / 100,
            box.y + ((Math.floor(i / 100) + 0.5) * box.height) / 100,
          ];
          const blue = [-100, -1, 0, 1, 100].every(
            (step) => data[4 * (i + step) + 2] > data[4 * (i + step)] + 90,
          );
          if (blue && document.elementFromPoint(...at).matches('[data-orbit]')) return at;
        }
      },
      { x, y, width, height },
    );
  await page.mouse.move(...point);
  await expect.poll(pointed).not.toBeNull();
  await page.mouse.move(x + 5, y + 5);
  await expect.poll(pointed).toBeNull();
});

test('the view orbits, zooms and resets by mouse and by keys', async ({ page }) => {
  const figure = await open(page, GIMBAL);
  const view = async () => (await valueOf(figure, 'view')).split(',').map(Number);
  const [azimuth, elevation] = await view();
  const orbit = figure.locator('[data-orbit]');
  const { x, y } = await orbit.boundingBox();
  await drag(page, [x + 10, y + 10], [40, 20]);
  expect(await view()).toEqual([azimuth - 14, elevation + 7, 100]);
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.wheel(0, -10);
  await orbit.press('+');
  await orbit.press('ArrowLeft');
  expect(await view()).toEqual([azimuth - 8, elevation + 7, 115]);
  await orbit.press('0');
  expect(await view()).toEqual([azimuth, elevation, 100]);
});
