import { isNewer } from './assignment';
import { readHandIn, type HandIn } from './handIn';
import { writeAssignmentLink } from './link';
import { plainId, wordsOf } from './names';
import type { Kind } from '../../platform/store/kind';
import { answersLacking, merged } from './merge';

type Student = HandIn['student'];

/** A name without its case, accents, punctuation or order of words. */
export const plainName = (name: string): string => wordsOf(name).sort().join(' ');

export function isSameStudent(a: Student, b: Student): boolean {
  return plainId(a.id) === plainId(b.id) && plainName(a.name) === plainName(b.name);
}

/** One student's work on one assignment, as the hand-in itself. Two students' work never mixes. */
export const HOMEWORK: Kind<HandIn> = {
  name: 'work',
  read: readHandIn,
  write: JSON.stringify,
  merge(earlier, later) {
    if (!isSameStudent(earlier.student, later.student)) return later;
    const { assignment } = isNewer(earlier.assignment, later.assignment) ? earlier : later;
    const feedback = later.feedback ?? earlier.feedback;
    const downloaded = later.downloaded ?? earlier.downloaded;
    return { ...later, assignment, feedback, downloaded, work: merged(earlier.work, later.work) };
  },
  includes: (value, other) =>
    isSameStudent(value.student, other.student) &&
    !answersLacking(value.work, other.work).length &&
    (!other.feedback || String(value.feedback) === String(other.feedback)),
  heading: 'Homework',
  describe: ({ assignment, student, downloaded }) => ({
    title: assignment.title,
    detail: `${student.name} · ${downloaded ? 'a hand-in was downloaded' : 'no hand-in downloaded yet'}`,
    path: `/assignment/${writeAssignmentLink(assignment)}`,
  }),
};

/**
 * The name of a film or a notebook that was put in a hand-in, with its file. Its id is that of the
 * homework, a space, and the file's digest.
 */
export const HANDED_FILE: Kind<string> = {
  name: 'handed-file',
  read: (name) => name,
  write: (name) => name,
  includes: () => true,
  heading: 'Homework',
  describe: (name) => ({ title: name, detail: 'A copy for a hand-in' }),
};
