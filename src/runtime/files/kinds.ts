import * as v from 'valibot';
import type { Kind } from '../../platform/store/kind';

const schema = v.object({
  version: v.literal(1),
  /** Tells these files from others of the same name. It is empty for a file of the course's. */
  digest: v.string(),
  /** The reader's own match of the mannequin's joints to the file's. */
  joints: v.optional(v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0)))),
  up: v.optional(v.picklist(['+y', '+z', '-y', '-z'])),
});

/** What is stored with a file that the reader opened, under the name that it goes by. */
export type OpenedFile = v.InferOutput<typeof schema>;

function openedFiles(name: string, heading: string, figure: string): Kind<OpenedFile> {
  return {
    name,
    read: (text) => v.parse(schema, JSON.parse(text)),
    write: JSON.stringify,
    heading,
    describe: (_file, title) => ({ title, path: `/figures/${figure}/` }),
  };
}

export const TAKE_FILE = openedFiles('take', 'Takes that you opened or recorded', 'take-player');
export const TAKE_SET = openedFiles('take-set', 'Sets of takes that you opened', 'matched-runner');
export const CHARACTER_FILE = openedFiles('character', 'Characters that you opened', 'full-rig');
