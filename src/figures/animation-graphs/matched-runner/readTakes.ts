import { JOINT, MANNEQUIN } from '~/cast/mannequin/skeleton';
import { trimClip } from '~/core/animation/bake';
import type { Clip } from '~/core/animation/clip';
import { guessJointMap, missingParts } from '~/core/animation/humanoid/joint-map';
import { retarget } from '~/core/animation/humanoid/retarget';
import { somePoses } from '~/core/animation/humanoid/upright';
import { DATABASE_RATE, SHORTEST_TAKE } from '~/core/locomotion/database';
import { readBvh } from '~/formats/bvh/readBvh';
import { FileFault, type Progress } from '~/formats/FileFault';
import { databaseOf } from '../database';
import type { TakeSet } from './takeSets';

const MOST_MINUTES = 10;

/** Reads BVH files as one database. One that cannot be used is left out, and a note says why. */
export async function readTakes(files: readonly File[], progress: Progress): Promise<TakeSet> {
  const takes: Clip[] = [];
  const faults: string[] = [];
  let seconds = 0;
  for (const [i, file] of files.entries()) {
    progress(i / (files.length + 1));
    const name = file.name.replace(/^.*\//, '');
    let clip: Clip;
    try {
      clip = readBvh(await file.arrayBuffer()).clip;
    } catch (error) {
      if (!(error instanceof FileFault)) throw error;
      faults.push(`${name}: ${error.message}`);
      continue;
    }
    seconds += clip.duration;
    if (seconds > 60 * MOST_MINUTES)
      throw new FileFault(`The takes last more than ${MOST_MINUTES} minutes in all. Choose fewer.`);
    const sourceMap = guessJointMap(clip.skeleton, somePoses(clip));
    if (missingParts(sourceMap).length > 0) {
      faults.push(`${name}: Its arms and legs were not found.`);
      continue;
    }
    const take = retarget(clip, MANNEQUIN, { sourceMap, targetMap: JOINT });
    const whole = Math.floor(take.duration * DATABASE_RATE) / DATABASE_RATE;
    if (whole < SHORTEST_TAKE) faults.push(`${name}: It is shorter than ${SHORTEST_TAKE} s.`);
    else
      takes.push({
        ...trimClip(take, 0, whole, 1 / DATABASE_RATE),
        name: name.replace(/\.bvh$/i, ''),
      });
  }
  if (takes.length === 0) throw new FileFault(faults[0]);
  const note = faults.length
    ? `${faults.length} of ${files.length} files left out. ${faults[0]}`
    : '';
  return { database: databaseOf(takes), note };
}
