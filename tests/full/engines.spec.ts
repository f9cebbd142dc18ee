// Every chapter, and one real job in each app, in Firefox and in WebKit.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parse } from 'acorn';
import { validateBytes } from 'gltf-validator';
import sharp from 'sharp';
import { builtSite } from '../../scripts/settings';
import { answersTo } from '../support/answers';
import { CHAPTERS, exerciseOf } from '../support/catalogue';
import { openTab } from '../support/engines';
import { inbetween } from '../support/homework';
import { secondSolution } from '../support/projects';
import { actionsOn } from '../support/tabActions';
import { watchedSite } from '../support/watchedSite';

/** Runs in the page: brings each figure and exercise into view, and says what is wrong with any. */
async function wakeEach() {
  const faults = [];
  const parts = document.querySelectorAll('[data-figure]:not([data-exercise] *), [data-exercise]');
  for (const part of parts) {
    const name = part.dataset.figure ?? part.dataset.exercise;
    part.scrollIntoView({ block: 'center', behavior: 'instant' });
    const latest = performance.now() + 60_000;
    while (!part.matches('[data-ready]:not(:has([data-scene="still"]))')) {
      if (performance.now() > latest) return { faults: [`${name} does not wake`] };
      await new Promise((resolve) => setTimeout(resolve, 20));
      // The blocks above may get their true heights after the jump.
      part.scrollIntoView({ block: 'center', behavior: 'instant' });
    }
    if (part.querySelector('[data-scene]:not([data-scene="webgl"])'))
      faults.push(`${name} has no WebGL`);
    if (/NaN|Infinity|role="alert"/.test(part.innerHTML)) faults.push(`${name} is unsound`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push('the page scrolls sideways');
  return { faults, woken: parts.length };
}

test('no built script has syntax newer than ES2022, which the oldest browsers read', () => {
  const scripts = globSync(`${builtSite().folder}/_astro/*.js`);
  expect(scripts.length).toBeGreaterThan(100);
  for (const path of scripts) {
    const read = () =>
      parse(readFileSync(path, 'utf8'), { ecmaVersion: 2022, sourceType: 'module' });
    expect.soft(read, path).not.toThrow();
  }
});

for (const engine of ['Firefox', 'WebKit']) {
  test.describe(`in ${engine}`, () => {
    test.describe.configure({ mode: 'default', timeout: 240_000 });
    let [tab, site] = [];
    const { until, shows, has, press, write, pull, choose, saved } = actionsOn(() => tab);
    const go = (address) => tab.goto(site.url + address);

    test.beforeAll(async ({ baseURL }) => {
      [tab, site] = [await openTab(engine), await watchedSite(baseURL)];
    });
    test.afterAll(async () => {
      await tab?.close();
      site?.close();
    });
    test.afterEach(async () => {
      const problems = await tab.evaluate(() => {
        const { problems = '' } = sessionStorage;
        sessionStorage.removeItem('problems');
        return problems;
      });
      expect(problems).toBe('');
    });

    async function download(words) {
      await tab.evaluate(() => void delete window.download);
      await press('button', words);
      await until(() => Boolean(window.download), null, words).toBe(true);
      const base64 = await tab.evaluate(async () => {
        const reader = new FileReader();
        reader.readAsDataURL(window.download);
        await new Promise((resolve) => (reader.onload = resolve));
        return reader.result.split('base64,')[1];
      });
      return Buffer.from(base64, 'base64');
    }

    test('an error in a page is noticed', async () => {
      await go('work/');
      await tab.evaluate(
        () => void document.head.append(Object.assign(new Image(), { src: 'none' })),
      );
      await until(() => sessionStorage.problems ?? '').toContain('src="none"');
      await tab.evaluate(() => sessionStorage.removeItem('problems'));
    });

    for (const id of CHAPTERS) {
      test(`${id}: every figure and exercise wakes`, async () => {
        await go(`chapters/${id}/`);
        const { faults, woken } = await tab.evaluate(wakeEach);
        expect(faults).toEqual([]);
        expect(woken).toBeGreaterThan(3);
      });
    }

    test('a code exercise is failed, solved, and still solved on the next visit', async () => {
      const { mistakes, solution } = answersTo(await exerciseOf('how-fast'), 1);
      await go('exercises/how-fast/');
      await has('[data-exercise][data-ready]');
      await press('button', 'Edit the code');
      await write(mistakes[0].source);
      await press('button', 'Check');
      await shows('[data-feedback]', /[0-2] of 3 goals/);
      await write(solution.source);
      await press('button', 'Check');
      await has('[data-exercise][data-solved]');
      await saved();
      await go('exercises/how-fast/?again');
      await shows('[data-feedback]', 'Solved.');
    });

    test('a ball is animated in the notebook, and saved as a GIF in which it moves', async () => {
      await go('notebook/');
      await press('button', 'New');
      await write('animate(0.4, (time) => draw.ellipse([0, 0.5], [0.4, 0.1 + time]));');
      const gif = await download('Save GIF');
      expect((await sharp(gif, { animated: true }).metadata()).pages).toBe(20);
      const [first, last] = await Promise.all(
        [0, 19].map((page) => sharp(gif, { page }).trim().toBuffer({ resolveWithObject: true })),
      );
      expect(last.info.height).toBeGreaterThan(3 * first.info.height);
    });

    test('a project’s stage is solved, covers its ghost, and passes its check', async () => {
      await go('projects/keyframes/');
      await has('[data-picture="differs"]');
      await write(secondSolution('keyframes', 'findSegment'));
      await has('[data-picture="covers"]');
      await press('button', 'Check');
      await shows('[data-project]', 'Next stage');
      await saved();
    });

    test('in the studio a crate is lifted, bent and dropped, and the film is kept and exported', async () => {
      await go('studio/#new');
      await has('[data-studio] [data-scene="webgl"]');
      await press('[data-panel] button', 'Box');
      await pull('[data-handle="gizmo-y"]', [0, -70]);
      await press('.bar button', 'Lattice');
      await pull('[data-handle="Lattice point 12"]', [25, 0]);
      await press('aside button', 'Layer');
      await press('button', 'Let it fall');
      await saved();
      await go(`studio/?again${await tab.evaluate(() => location.hash)}`);
      await has('[data-span="Falls"]');
      await press('button', 'Save as');
      const [, crate] = JSON.parse(await download('Save the film’s file')).actors;
      expect(crate.tracks['position:Root'][0].value[1]).toBeGreaterThan(0.5);
      expect(crate.tracks['lattice:11'][0].value[0]).toBeGreaterThan(0.05);
      const { issues, info } = await validateBytes(new Uint8Array(await download('Save GLB')));
      expect([issues.numErrors, info.hasMorphTargets]).toEqual([0, true]);
    });

    test('the desk marks a class, and fills in the gradebook as the command does', async () => {
      const folder = 'tests/samples/gradebooks';
      const [zip, roster] = ['hand-ins.zip', 'roster.csv'].map(
        (name) => `${folder}/brightspace/${name}`,
      );
      const files = {
        assignment: `${folder}/homework-1.assignment.json`,
        'hand-ins': zip,
        gradebook: roster,
      };
      await go('teach/grade/');
      await has('[data-grader][data-ready]');
      for (const [step, path] of Object.entries(files))
        await choose(
          `[data-step="${step}"] [type="file"]`,
          path.split('/').at(-1),
          readFileSync(path),
        );
      await shows('[data-grader]', /\d+ students? marked/);
      const { stdout } = inbetween(['grade', files.assignment, zip, '--roster', roster]);
      expect(String(await download('Download gradebook'))).toBe(stdout);
    });
  });
}
