// Times the built command on generated classes.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sampleClass } from '~/coursework/class/sampleClass';
import { loadExercise } from '~/coursework/homework/loadExercise';
import { assignmentOf } from '../support/homework';
import { seconds, whole } from './tables';

/** Four exercises to do, three to predict and three to code. */
const EXERCISES = [
  'thread-the-gates',
  'mend-the-weights',
  'clean-the-track',
  'through-the-door',
  'halfway-there',
  'follow-the-pilot',
  'both-elbows',
  'every-tangent',
  'slerp-by-powers',
  'skin-a-vertex',
];

export async function timeGrading() {
  const assignment = assignmentOf(EXERCISES);
  const exercises = await Promise.all(assignment.exercises.map(loadExercise));
  const folder = mkdtempSync(join(tmpdir(), 'inbetween-bench-'));
  const [set, zip, roster] = ['set.json', 'class.zip', 'roster.csv'].map((name) =>
    join(folder, name),
  );
  const rows = [['Students', 'Time']];
  try {
    writeFileSync(set, JSON.stringify(assignment));
    for (const size of [200, 2000]) {
      // One student of a sample class sends the wrong file, and one sends nothing.
      const made = sampleClass(assignment, exercises, size + 2);
      writeFileSync(zip, made.zip);
      writeFileSync(roster, made.gradebook);
      const started = performance.now();
      const args = ['bin/inbetween.js', 'grade', set, zip, '--roster', roster];
      const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
      const time = performance.now() - started;
      if (!stderr.includes(`Marked ${size.toLocaleString('en')} students`)) throw new Error(stderr);
      if (stderr.includes('could not be marked')) throw new Error(stderr);
      rows.push([whole(size), seconds(time)]);
    }
    return { rows };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
