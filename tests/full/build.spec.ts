// Real builds of a copy of the project: under a base path, with chapters left out, and with mistakes.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { parse, stringify } from 'yaml';
import { serveSite } from '../../src/apps/cli/serveSite';
import { astro } from '../../scripts/steps';
import { open, test, tool } from '../support/browser';

test.setTimeout(900_000);

const PARTS = [
  'astro.config.mjs',
  'svelte.config.js',
  'tsconfig.json',
  'package.json',
  'src',
  'scripts',
  'content',
  'public',
];
const CACHES = ['.cache/stills', '.cache/fonts'];
let copy;

// Inside the project, so that the copy finds its packages.
test.beforeEach(() => {
  for (const cache of CACHES) mkdirSync(cache, { recursive: true });
  copy = mkdtempSync(join(process.cwd(), '.cache', 'copy-'));
  for (const part of [...PARTS, ...CACHES]) cpSync(part, join(copy, part), { recursive: true });
});
test.afterEach(() => rmSync(copy, { recursive: true }));

function build(base = '') {
  const env = { ...process.env, INBETWEEN_BASE: base, INBETWEEN_OUT: 'dist' };
  const { status, stdout, stderr } = spawnSync(process.execPath, astro('build').argv, {
    cwd: copy,
    env,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

function leaveOut(isLeftOut) {
  const file = join(copy, 'content/course.yaml');
  const course = parse(readFileSync(file, 'utf8'));
  for (const part of course.parts) part.chapters = part.chapters.filter(({ id }) => !isLeftOut(id));
  course.lectures = course.lectures.filter(({ id }) => !isLeftOut(id));
  writeFileSync(file, stringify(course));
}

/** Deletes all but one chapter, and what only the others used, so that the copy builds quickly. */
function keepOnly(chapter) {
  const files = (pattern) => globSync(pattern, { cwd: copy }).map((path) => join(copy, path));
  const remove = (path) => rmSync(path, { recursive: true });
  leaveOut((id) => id !== chapter);
  files('content/{chapters,lectures}/*.mdx')
    .filter((path) => basename(path, '.mdx') !== chapter)
    .forEach(remove);
  const text = files('content/{.,chapters,reference}/*.mdx')
    .map((path) => readFileSync(path, 'utf8'))
    .join();
  const unused = (id) => !text.includes(`id="${id}"`);
  files('content/exercises/*.mdx')
    .filter((path) => unused(basename(path, '.mdx')))
    .forEach(remove);
  files('src/figures/*/*/model.ts')
    .map((path) => dirname(path))
    .filter((path) => unused(basename(path)) && basename(dirname(path)) !== chapter)
    .forEach(remove);
}

test('a copy with chapters left out works under a base path', async ({ page }) => {
  leaveOut((id) => ['splines', 'springs', 'characters'].includes(id));
  appendFileSync(
    join(copy, 'content/chapters/hermite.mdx'),
    '\nGo on to [the *next* chapter](/chapters/splines/#natural) now.\n',
  );
  const { status, output } = build('/cs/anim/');
  expect(status, output).toBe(0);
  const site = await serveSite({ folder: join(copy, 'dist'), base: '/cs/anim/' });
  try {
    const figure = await open(page, `${site.url}chapters/hermite/`, 'flight-path');
    const sentence = page.locator('p', { hasText: 'Go on to the next chapter now.' });
    expect(await sentence.innerHTML()).toBe('Go on to the <em>next</em> chapter now.');
    expect(globSync('dist/{chapters/sp*,lectures/characters}', { cwd: copy })).toEqual([]);
    await tool(figure, 'Link to this state').click();
    await open(page, await figure.getByRole('textbox', { name: 'Link' }).inputValue());
    expect(page.url()).toContain(`${site.url}figures/flight-path/#`);
    await page.locator('[data-search-open]').first().click();
    await page.locator('dialog[data-search] input').fill('Chebyshev');
    await page.locator('[data-search-results] a').first().click();
    await expect(page).toHaveURL(`${site.url}chapters/hermite/#runge`);
  } finally {
    await site.close();
  }
});

for (const [what, text, fix] of [
  ['a bad formula', '$\\fracc{1}{2}$', 'fracc'],
  ['an unknown figure', '<Figure id="rungee" />', 'Did you mean "runge"'],
  ['an unknown listing', '<Listing of="hermiteBases" />', 'Did you mean "hermiteBasis"'],
  ['a dead link', '[on](/chapters/hermite/#solved)', 'solve'],
]) {
  test(`${what} fails the build, naming the file and the fix`, () => {
    keepOnly('hermite');
    // Only links are checked against the whole site. The apps take most of the time to build.
    if (what !== 'a dead link')
      for (const page of globSync('src/pages/!(chapters)', { cwd: copy }))
        rmSync(join(copy, page), { recursive: true });
    const file = join(copy, 'content/chapters/hermite.mdx');
    appendFileSync(file, `\n${text}\n`);
    const line = readFileSync(file, 'utf8').split('\n').length - 1;
    const { status, output } = build();
    expect(status).not.toBe(0);
    expect(output).toContain(`content/chapters/hermite.mdx:${line}`);
    expect(output).toContain(fix);
  });
}
