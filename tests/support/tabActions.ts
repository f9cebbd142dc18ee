// Reading and working a page in any engine's tab.
import { expect } from '@playwright/test';

/** `tab` gives the tab, which is opened later. */
export function actionsOn(tab) {
  const until = (work, argument?, message?) =>
    expect.poll(() => tab().evaluate(work, argument), {
      timeout: 30_000,
      intervals: [100],
      message,
    });
  const shows = (selector, words: string | RegExp = /./) =>
    until(
      (selector) => document.querySelector(selector)?.textContent ?? '',
      selector,
      selector,
    ).toMatch(words);
  const has = (selector) =>
    until((selector) => Boolean(document.querySelector(selector)), selector, selector).toBe(true);

  async function press(selector, words = '') {
    const pressed = ([selector, words]) => {
      const button = [...document.querySelectorAll(selector)].find(
        ({ textContent, disabled }) => !disabled && textContent.trim().startsWith(words),
      );
      button?.click();
      return Boolean(button);
    };
    await until(pressed, [selector, words], `${selector} ${words}`).toBe(true);
  }

  /** Replaces the text of the first code editor. */
  async function write(source) {
    await shows('.cm-editor');
    await tab().evaluate(async (source) => {
      const content = document.querySelector('.cm-content');
      content.focus();
      content.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'a', ctrlKey: true, bubbles: true }),
      );
      const paste = new Event('paste', { bubbles: true, cancelable: true });
      content.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => source } }));
    }, source);
  }

  /** With the engine's own mouse. */
  async function pull(selector, by) {
    await has(selector);
    const from = await tab().evaluate((selector) => {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    }, selector);
    await tab().drag(from, [from[0] + by[0], from[1] + by[1]]);
  }

  async function choose(selector, name, bytes: Buffer) {
    await has(selector);
    await tab().evaluate(
      ([selector, name, base64]) => {
        const given = new DataTransfer();
        given.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
        const input = Object.assign(document.querySelector(selector), { files: given.files });
        input.dispatchEvent(new Event('change', { bubbles: true }));
      },
      [selector, name, bytes.toString('base64')],
    );
  }

  const saved = () => shows('html:not([data-unsaved]) title');
  return { until, shows, has, press, write, pull, choose, saved };
}
