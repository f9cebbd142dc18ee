import { expect, test } from 'vitest';
import { runCases } from '~/sandbox/cases';
import { asData } from '~/sandbox/native/asData';
import { attempt, compileFunction } from '~/sandbox/native/reader';
import { DEEP, MISTAKES, SOUND } from '../../support/readersCode';

const run = async (source, ...cases) =>
  (await runCases({ source, name: 'f', groups: [cases.length ? cases : [[]]] }))[0];

test('TypeScript runs, exported or not, and what JSON lacks comes back', async () => {
  expect(
    (await run('export const f = (a: number): number[] => [a / 0, a * 2];', [1], [0])).results,
  ).toEqual([
    [Infinity, 2],
    [NaN, 0],
  ]);
  expect((await run('function f() {}')).results).toEqual([undefined]);
  expect((await run('const f = () => [Float32Array.of(1, 2)];')).results).toEqual([[[1, 2]]]);
});

test.each([
  ['function f() {\n  return 1 +;\n}', 2, /Unexpected token/],
  [
    'interface A {\n  x: number;\n}\nfunction f() {\n  return nonesuch;\n}',
    5,
    /nonesuch.* not defined/,
  ],
  ['function f() {\n  const a = 1;\n  const a = 2;\n}', 3, /already been declared/],
  ['function f() {\n  let i = 0;\n  while (true) i++;\n}', expect.any(Number), /endless loop/],
  ['function f() {\n  for (;;) try { for (;;); } catch {}\n}', expect.anything(), /endless loop/],
  ['function f() {\n  return f() + 1;\n}', 2, /too deep/],
  ['function g() {}', undefined, /no function named f/],
  ["import fs from 'node:fs';\nfunction f() { return fs; }", 1, /Nothing can be imported/],
])('a fault in %j is explained at its line', async (source, line, message) => {
  const { fault } = await run(source);
  expect(fault.message).toMatch(message);
  expect(fault.line).toEqual(line);
});

test('a source that is too long is refused', async () => {
  expect((await run('x'.repeat(30_000))).fault.message).toContain('longer than 20000');
});

test.each([
  'const all = []; for (;;) all.push(new Float64Array(1e6));',
  'const all = []; for (;;) all.push(new Array(1e4).fill({}));',
  'let text = "x"; for (;;) text += text;',
  'let list = null; for (;;) list = { list, a: [1, 2, 3, 4, 5, 6, 7, 8], b: {} };',
])(
  'runaway memory is stopped, and the next group still runs: %s',
  { timeout: 60_000 },
  async (body) => {
    const source = `function f(grow) { if (!grow) return 1; ${body} }`;
    const [first, second] = await runCases({ source, name: 'f', groups: [[[true]], [[false]]] });
    expect(first.fault.message).toContain('out of memory');
    expect(second).toEqual({ results: [1] });
  },
);

test(
  'the limit is a count: the same loop is cut at the same place every time',
  { timeout: 60_000 },
  async () => {
    const source = 'function f(n) { let i = 0; while (i < n) i++; return i; }';
    const cases = [1e6, 2e6, 2.4e6, 2.6e6, 4e6, 6e6].map((n) => [n]);
    const [first, second] = [await run(source, ...cases), await run(source, ...cases)];
    expect(first.results.length).toBeGreaterThan(0);
    expect(first.fault.message).toContain('5 million operations');
    expect(second).toEqual(first);
  },
);

test('code sees no page, storage, network or clock', async () => {
  const names = [
    'window',
    'document',
    'self',
    'fetch',
    'XMLHttpRequest',
    'WebSocket',
    'localStorage',
    'indexedDB',
    'postMessage',
    'importScripts',
    'process',
    'Date',
    'performance',
    'setTimeout',
  ];
  const { results } = await run(
    'function f(names) { const top = Function("return this")(); return [names.filter((n) => n in top), Math.random()]; }',
    [names],
  );
  expect(results).toEqual([[[], 48271 / 2147483647]]);
});

const play = (source) => attempt(() => asData(compileFunction(source, 'f')()));

test.each(MISTAKES)('playing and marking say the same of %j', async (source, line, words) => {
  const [{ fault: marked }, { fault: played }] = [await run(source), play(source)];
  expect([marked.line, marked.message]).toEqual([line, expect.stringContaining(words)]);
  expect(played.message).toBe(marked.message);
});

test.each(SOUND)('playing and marking give and log the same for %j', async (source) => {
  const { results, logs = [[]] } = await run(source);
  expect(play(source)).toEqual({ value: results[0], logs: logs[0] });
});

test('calls go 2,000 deep', async () => {
  expect(await run(DEEP, [2000])).toEqual({ results: [2000] });
});

test('the console describes values, and is bounded', async () => {
  const { logs } = await run(`function f() {
    const loop = {}; loop.loop = loop;
    console.log('a', 0.1 + 0.2, 1234567890123, ['b', null], new Float32Array(2), { c: {} }, loop);
    console.error('x'.repeat(1e5));
    console.time();
    for (let i = 0; i < 1000; i++) console.log(i);
  }`);
  const [first, second] = logs[0];
  expect(first.text).toMatch(/^a 0.3 1234567890123 \["b", null\] \[0, 0\] { c: {} } { loop: .*…/);
  expect(second).toEqual({ level: 'error', text: `${'x'.repeat(1000)}…` });
  expect(logs[0].slice(200)).toEqual([{ level: 'note', text: '… and 802 more lines' }]);
});

test('what was logged before a fault comes back, and nothing of a hidden group', async () => {
  const source = 'function f(n) { console.log(n); while (n % 2 === 0); }';
  const groups = [[[1], [2]], [[3]], [[4]]];
  const outcomes = await runCases({ source, name: 'f', groups, shown: 1 });
  expect(outcomes.map(({ logs }) => logs?.flat().map(({ text }) => text))).toEqual([
    ['1', '2'],
    undefined,
    undefined,
  ]);
});
