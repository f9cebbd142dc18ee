// Times the built command on a class's hand-ins for each whole project.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BLANK } from '~/coursework/homework/assignment';
import { handInOf } from '~/coursework/homework/handIn';
import { loadProject, PROJECT_IDS, taskIdOf } from '~/projects/catalogue';
import { mistaken, nameOf, solutionOf } from '~/projects/sources';
import { secondSolution } from '../support/projects';
import { code, seconds } from './tables';

const SIZE = 200;

/** A quarter of the answers have a usual bug, and the rest are one of two solutions. No two are the same text. */
function sourceOf(project, stage, n) {
  const bug = stage.mistakes[(n >> 2) % stage.mistakes.length];
  const source =
    n % 4 === 0
      ? mistaken(stage, bug)
      : n % 2
        ? secondSolution(project.id, nameOf(stage))
        : solutionOf(stage);
  return `${source}\n// ${n}`;
}

export async function timeProjects() {
  const rows = [['Project', 'Time', 'Answers with full marks', 'Right answers']];
  for (const project of await Promise.all(PROJECT_IDS.map(loadProject))) {
    const { id, stages } = project;
    const exercises = stages.map((stage) => ({
      id: stage.id,
      title: stage.title,
      task: taskIdOf(id, stage.id),
      points: 10,
    }));
    const assignment = { ...BLANK, id, exercises };
    const folder = mkdtempSync(join(tmpdir(), 'inbetween-bench-'));
    const [set, files] = ['set.json', 'class'].map((name) => join(folder, name));
    try {
      writeFileSync(set, JSON.stringify(assignment));
      mkdirSync(files);
      for (let n = 0; n < SIZE; n++) {
        const work = stages.map((stage, i) => [
          stage.id,
          { answer: { source: sourceOf(project, stage, n + i) } },
        ]);
        const handIn = handInOf(
          assignment,
          { name: `Student ${n}`, id: `${n}` },
          Object.fromEntries(work),
        );
        writeFileSync(join(files, `${n}.json`), JSON.stringify(handIn));
      }
      const started = performance.now();
      const { status, stdout, stderr } = spawnSync(
        process.execPath,
        ['bin/inbetween.js', 'grade', set, files, '--format', 'json'],
        { encoding: 'utf8', maxBuffer: 1e9 },
      );
      const time = performance.now() - started;
      if (status !== 0) throw new Error(stderr);
      const full = JSON.parse(stdout).students.flatMap((one) =>
        one.exercises.filter(({ points }) => points === 10),
      );
      rows.push([code(id), seconds(time), full.length, 0.75 * SIZE * stages.length]);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  return { rows };
}
