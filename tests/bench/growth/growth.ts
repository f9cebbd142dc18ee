// How the time of each feature grows, from a usual input to ten times that.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mannequinRig, stretchedMannequin } from '~/cast/mannequin/rig';
import { LEGS, MANNEQUIN } from '~/cast/mannequin/skeleton';
import { box3d, motionDatabase, reduceKeys, retarget, stepWorld3d, world3d } from '~/core';
import { readGltf, writeGlb } from '~/formats';
import { BLANK } from '~/coursework/homework/assignment';
import { handInOf } from '~/coursework/homework/handIn';
import { loadProject, taskIdOf } from '~/projects/catalogue';
import { solutionOf } from '~/projects/sources';

import { onSite, skipPixels } from '../pages';
import { ms } from '../tables';
import { backupOf, bvhOf, deckOf, filmOf, walkOf } from './inputs';

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function command(name, content, ...args) {
  const folder = mkdtempSync(join(tmpdir(), 'inbetween-bench-'));
  writeFileSync(join(folder, name), content);
  const argv = [
    'bin/inbetween.js',
    'convert',
    join(folder, name),
    '--out',
    join(folder, 'out.glb'),
    ...args,
  ];
  return timed(() => {
    const { status, stderr } = spawnSync(process.execPath, argv, { encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
  }).finally(() => rmSync(folder, { recursive: true }));
}

const OUTSIDE = {
  'Library: retarget 12 s of a walk': (times) => {
    const [walk, rig] = [walkOf(times), stretchedMannequin(MANNEQUIN.names.map(() => 1.2))];
    return timed(() => retarget(walk, rig.skeleton));
  },
  'Library: reduce its keys': (times) => {
    const walk = walkOf(times);
    return timed(() => reduceKeys(walk, 0.001));
  },
  'Library: write it as GLB, and read that': (times) => {
    const rig = { ...mannequinRig(), clips: [walkOf(times)] };
    return timed(async () => readGltf(await writeGlb(rig)));
  },
  'Library: a motion database of 100 s': (times) => {
    const takes = Array(8 * times).fill(walkOf(1));
    return timed(() => motionDatabase(takes, LEGS));
  },
  'Library: 300 boxes fall for a second': (times) => {
    const side = Math.round(10 * Math.sqrt(times));
    const boxes = Array.from({ length: 300 * times }, (_, n) =>
      box3d(
        [
          1.2 * (n % side),
          0.7 + 1.3 * Math.floor(n / side / side),
          1.2 * (Math.floor(n / side) % side),
        ],
        [1, 1, 1],
        { orientation: [0.05, 0, 0.03, 1] },
      ),
    );
    const world = world3d([box3d([0, -1, 0], [200, 2, 200], { density: Infinity }), ...boxes]);
    return timed(() => {
      for (let step = 0; step < 60; step++) stepWorld3d(world, 1 / 60);
    });
  },
  'Command: that walk onto the mannequin': (times) =>
    command('walk.bvh', bvhOf(times), '--onto', 'mannequin'),
  'Command: a film of 12 s as GLB': (times) => command('story.film', filmOf(times)),
};

const fileOf = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const saved = (page) => page.locator('html:not([data-unsaved])').waitFor();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const download = async (page, name) =>
  (await Promise.all([page.waitForEvent('download'), press(page, name)]))[0].path();

async function openFilm(page, times) {
  const file = fileOf('story.film', filmOf(times));
  await page.goto('studio/#new');
  await page.locator('[data-scene="webgl"]').waitFor();
  return timed(async () => {
    await page.locator('input[type="file"]').setInputFiles(file);
    await page.waitForURL(/#film=/);
    await saved(page);
  });
}

async function restore(page, times) {
  const file = fileOf('my.backup', await backupOf(times));
  await page.goto('work/');
  await page.locator('[data-your-work][data-ready]').waitFor();
  return timed(async () => {
    await page.locator('[data-backup] [type="file"]').setInputFiles(file);
    await page.getByText(/^Restored /).waitFor();
    await saved(page);
  });
}

const IN_PAGE = {
  'Studio: open that film': openFilm,
  'Studio: save it as GLB': async (page, times) => {
    await openFilm(page, times);
    await press(page, 'Save as…');
    return timed(() => download(page, 'Save GLB'));
  },
  'Chapter: open that walk': async (page, times) => {
    const file = fileOf('mine.bvh', bvhOf(times));
    await page.goto('embed/take-player/');
    await page.locator('[data-ready]').waitFor();
    return timed(async () => {
      await page.locator('input[type="file"]').setInputFiles(file);
      await page.locator('option:checked', { hasText: 'mine' }).waitFor({ state: 'attached' });
    });
  },
  'Your work: restore 200 items': restore,
  'Your work: open it, and save a backup': async (page, times) => {
    await restore(page, times);
    return timed(async () => {
      await page.reload();
      await page.locator('[data-your-work] li').first().waitFor({ state: 'attached' });
      await download(page, 'Save a backup');
    });
  },
  'Decks: present 20 slides': async (page, times) => {
    await page.goto('deck/', { waitUntil: 'networkidle' });
    return timed(async () => {
      await page
        .locator('input[type="file"]')
        .first()
        .setInputFiles(fileOf('week.deck.json', deckOf(times)));
      await page
        .locator('.katex-display')
        .nth(20 * times - 1)
        .waitFor({ state: 'attached' });
    });
  },
  'Desk: grade a project for 10 students': async (page, times) => {
    const { id, stages } = await loadProject('rigid-body-engine');
    const exercises = stages.map((stage) => ({
      id: stage.id,
      title: stage.title,
      task: taskIdOf(id, stage.id),
      points: 10,
    }));
    const assignment = { ...BLANK, id, title: 'Engine', exercises };
    const files = Array.from({ length: 10 * times }, (_, n) => {
      const work = stages.map((stage) => [
        stage.id,
        { answer: { source: `${solutionOf(stage)}\n// ${n}` } },
      ]);
      return fileOf(
        `${n}.json`,
        JSON.stringify(
          handInOf(assignment, { name: `Student ${n}`, id: `${n}` }, Object.fromEntries(work)),
        ),
      );
    });
    await page.goto('teach/grade/');
    await page.locator('[data-grader][data-ready]').waitFor();
    await page
      .locator('[data-step="assignment"] [type="file"]')
      .first()
      .setInputFiles(fileOf('engine.json', JSON.stringify(assignment)));
    return timed(async () => {
      await page.locator('[data-step="hand-ins"] [type="file"]').first().setInputFiles(files);

      await page.getByText(`${files.length} students marked`).waitFor();
    });
  },
};

async function rowOf(name, time) {
  const [usual, large] = [await time(1), await time(10)];
  return [name, ms(usual), ms(large), `${(large / usual).toFixed(1)}×`];
}

export async function timeGrowth() {
  const rows = [['Job', 'Usual', 'Ten times', 'Growth']];
  for (const [name, job] of Object.entries(OUTSIDE)) rows.push(await rowOf(name, job));
  await onSite(async ({ browser, url }) => {
    for (const [name, job] of Object.entries(IN_PAGE)) {
      const afresh = async (times) => {
        const page = await browser.newPage({ baseURL: url, reducedMotion: 'reduce' });
        page.setDefaultTimeout(120_000);
        await skipPixels(page);
        return job(page, times).finally(() => page.close());
      };
      rows.push(await rowOf(name, afresh));
    }
  });
  return { rows };
}
