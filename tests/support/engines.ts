// One small way to drive all three engines. Playwright's own Firefox and WebKit are patched builds
// that Debian lacks, so Firefox goes through Puppeteer, and WebKit through its WebDriver. Chromium
// goes through Puppeteer too, since Playwright takes the crash of a frame for that of its page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/chromium.ts';
import { ensureOtherBrowsers } from '../../scripts/otherBrowsers.ts';

export const ENGINES = ['Chromium', 'Firefox', 'WebKit'] as const;

/** One tab of a browser with a fresh profile. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page, and waits for it. Its argument and result are JSON. */
  evaluate(work: (argument) => unknown, argument?: unknown): Promise<unknown>;
  /** With the mouse, between two points of the window. */
  drag(from: number[], to: number[]): Promise<unknown>;
  close(): Promise<void>;
}

export function openTab(engine: (typeof ENGINES)[number]): Promise<Tab> {
  return { Chromium: inChromium, Firefox: inFirefox, WebKit: inWebKit }[engine]();
}

const tabOf = (page, close): Tab => ({
  // Firefox may report a load that the last page had under way as this navigation's failure.
  goto: (url) =>
    page.goto(url).catch((error) => {
      if (!error.message.includes('NS_BINDING_ABORTED')) throw error;
      return page.goto(url);
    }),
  evaluate: (work, argument) => page.evaluate(work, argument),
  async drag(from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
  },
  close,
});

async function inChromium() {
  const { executablePath, args } = launchOptions();
  // Readers' Chromium gives a sandboxed frame a process of its own. Puppeteer turns that off.
  const flags = [...args, '--no-sandbox', '--enable-features=IsolateSandboxedIframes'];
  const browser = await puppeteer.launch({ executablePath, args: flags });
  return tabOf(await browser.newPage(), () => browser.close());
}

/** Without a screen, Firefox has no WebGL2 and WebKit does not start. */
async function virtualScreen() {
  const flags = ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'];
  const xvfb = spawn(ensureOtherBrowsers().xvfb, flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data');
  return { env: { ...process.env, DISPLAY: `:${String(number).trim()}` }, end: () => xvfb.kill() };
}

async function inFirefox() {
  const { env, end } = await virtualScreen();
  const executablePath = ensureOtherBrowsers().firefox;
  const options = { executablePath, env, headless: false, defaultViewport: null };
  const browser = await puppeteer.launch({ browser: 'firefox', ...options });
  return tabOf(await browser.newPage(), () => browser.close().finally(end));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function inWebKit(): Promise<Tab> {
  const { env, end } = await virtualScreen();
  const port = await freePort();
  const driver = spawn(ensureOtherBrowsers().webKitDriver, [`--port=${port}`], {
    env,
    stdio: 'ignore',
    detached: true,
  });
  const send = async (path, body?, method = body ? 'POST' : 'GET') => {
    const request = { method, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  };
  await expect(() => send('status')).toPass();
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const session = `session/${(await send('session', { capabilities })).sessionId}`;
  await send(`${session}/window/rect`, { width: 1150, height: 850 });
  return {
    async goto(url) {
      await send(`${session}/url`, { url });
      // The driver may answer before the page's scripts have run.
      const state = () =>
        send(`${session}/execute/sync`, { script: 'return document.readyState', args: [] });
      await expect.poll(state, { timeout: 60_000, intervals: [50] }).toBe('complete');
    },
    evaluate: (work, argument = null) =>
      send(`${session}/execute/sync`, {
        script: `return (${work})(arguments[0])`,
        args: [argument],
      }),
    drag(from, to) {
      const move = ([x, y]) => ({ type: 'pointerMove', x, y, duration: 0 });
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [move(from), down, move(to), { type: 'pause', duration: 100 }, up];
      return send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async close() {
      // The driver leads a group of processes, which holds the browser's.
      process.kill(-driver.pid, 'SIGKILL');
      await once(driver, 'exit');
      end();
    },
  };
}
