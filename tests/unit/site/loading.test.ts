import { expect, test } from 'vitest';
import { staticImports, withPreloads } from '~/build/preloads';
import { readRange, within, without, writeRange } from '~/build/unicodeRange';
import { seededRandom } from '~/core/math/random';
import { rowsIn, withTable } from '../../bench/tables';

test('a unicode-range is read in all its forms, and written without overlaps', () => {
  expect(writeRange(readRange('U+4??, u+26,U+0020-0025, U+0450-0500'))).toBe('U+20-26,U+400-500');
});

test('a range that is split has each of its characters in exactly one part', () => {
  const random = seededRandom(5);
  const all = Array.from({ length: 40 }, (_, code) => code);
  const some = (share) => all.filter(() => random() < share);
  for (let round = 0; round < 200; round++) {
    const [held, taken] = [[0, ...some(0.7)], some(0.4)];
    const range = readRange(writeRange(held.map((code) => [code, code])));
    const parts = [...within(range, taken), ...within(without(range, taken), all)];
    expect(parts.sort((a, b) => a - b)).toEqual([...new Set(held)]);
  }
});

test('a page preloads all that its first island imports, and nothing that waits', () => {
  const scripts = {
    '/c/first.js': 'import{a}from"./a.js";export*from"./b.js";import("./later.js")',
    '/c/a.js': 'import"./first.js";export const a=`import "./text.js"`',
    '/c/b.js': '',
    '/c/client.js': 'import"./b.js"',
  };
  const island = (name) =>
    `<astro-island component-url="/c/${name}.js" renderer-url="/c/client.js"></astro-island>`;
  const page = withPreloads(`<head></head>${island('first')}${island('second')}`, (address) =>
    staticImports(address, scripts[address]),
  );
  const preloaded = [...page.matchAll(/<link rel="modulepreload" href="(.+?)">/g)];
  expect(preloaded.map(([, href]) => href).sort()).toEqual(Object.keys(scripts).sort());
});

test('a benchmark that is run singly rewrites its own row of the docs, and no other text', () => {
  const block = (name) =>
    `<!-- bench: ${name} -->\n| N | T |\n| - | - |\n| a | 1 |\n| c | 3 |\n<!-- /bench -->`;
  const page = `Before\n${block('one')}\nBetween\n${block('two')}\nAfter`;
  const table = {
    name: 'one',
    order: ['a', 'b', 'c'],
    rows: [
      ['N', 'T'],
      ['c', 9],
      ['b', 2],
    ],
  };
  const written = withTable(page, table, 'A machine.');
  expect(rowsIn(written, 'one').join(' ')).toBe('a,1 b,2 c,9');
  expect(written).toMatch(/^Before\n/);
  expect(written.endsWith(`\nBetween\n${block('two')}\nAfter`)).toBe(true);
});
