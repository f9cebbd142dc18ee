// A plan as it is shown: each week's things with their names, addresses and times.
import type { Assignment, Item } from '../../coursework/homework/assignment';
import { counted } from '../../coursework/homework/names';
import { titleOf as deckTitle } from '../decks/deck';
import { groupBy } from '../../platform/groupBy';
import type { Course, Section } from './course';
import { itemMinutes, MINUTES } from './pace';
import { entryKey, type Entry, type Plan, type Week } from './plan';

export const STRANDS = {
  reading: 'Reading',
  deck: 'In class',
  homework: 'Homework',
  project: 'Project',
};
export type Strand = keyof typeof STRANDS;

export interface Row {
  entry: Entry;
  /** Names it for a student's tick, and stays the same when it moves to another week. */
  key: string;
  strand: Strand;
  title: string;
  detail: string;
  minutes: number;
  /** What it names is not in this copy of the course, or in the plan. */
  missing?: true;
  /** From the site's root, for a page of the course. */
  path?: string;
  /** Of a reading that is only some of its chapter. */
  sections?: Section[];
  /** Of an assignment: the whole, and this week's exercises. */
  work?: { assignment: Assignment; items: Item[] };
}

export interface ScheduledWeek {
  week: Week;
  rows: Row[];
  minutes: number;
}

type Shown = Omit<Row, 'entry' | 'key'>;

const sum = (parts: readonly { minutes: number }[]): number =>
  parts.reduce((total, { minutes }) => total + minutes, 0);

const missing = (strand: Strand, title: string, detail: string): Shown => ({
  strand,
  title,
  detail,
  minutes: 0,
  missing: true,
});

const LEFT_OUT = 'Not in this copy of the course';

function reading(id: string, sections: string[] | undefined, { chapters }: Course): Shown {
  const chapter = chapters.find((one) => one.id === id);
  const chosen = chapter?.sections.filter((section) => sections?.includes(section.id)) ?? [];
  if (!chapter || (sections && !chosen.length)) return missing('reading', id, LEFT_OUT);
  const skipped = sections ? chapter.sections.filter((one) => !chosen.includes(one)) : [];
  const isMost = skipped.length <= 2;
  const extent = isMost
    ? `all but ${skipped.map(({ title }) => `“${title}”`).join(' and ')}`
    : counted(chosen.length, 'section');
  return {
    strand: 'reading',
    title: chapter.title,
    detail: `Chapter ${chapter.number}${skipped.length ? `, ${extent}` : ''}`,
    ...(!isMost && { sections: chosen }),
    minutes: sections ? sum(chosen) : chapter.minutes,
    path: `/chapters/${id}/${isMost ? '' : `#${chosen[0].id}`}`,
  };
}

/** The title slide is counted among the slides, and takes no time. */
const deck = (title: string, slides: number): Shown => ({
  strand: 'deck',
  title,
  detail: counted(slides + 1, 'slide'),
  minutes: slides * MINUTES.slide,
});

export const isProject = ({ exercises }: Assignment): boolean =>
  exercises.every(({ id }) => id.startsWith('project-'));

/** Its share in week `part`, from 0, of `parts`. Exercises go in order, and too few to share have their time split. */
function work(assignment: Assignment, part: number, parts: number, course: Course): Shown {
  const { title, exercises } = assignment;
  const shared = exercises.length >= parts;
  const [from, to] = [part, part + 1].map((n) => Math.round((n * exercises.length) / parts));
  const items = shared ? exercises.slice(from, to) : exercises;
  const minutes = sum(items.map((item) => ({ minutes: itemMinutes(item, course) })));
  const strand = isProject(assignment) ? 'project' : 'homework';
  const noun = strand === 'project' ? 'Stage' : 'Exercise';
  const range = to - from > 1 ? `${noun}s ${from + 1}–${to}` : `${noun} ${to}`;
  const share = shared ? `${range} of ${exercises.length}` : `Week ${part + 1} of ${parts}`;
  return {
    strand,
    // The strand is shown beside it.
    title: title.replace(new RegExp(`^${STRANDS[strand]}: `), ''),
    detail:
      parts > 1
        ? `${share}${part === parts - 1 ? ', and finish it' : ''}`
        : counted(exercises.length, noun.toLowerCase()),
    minutes: shared ? minutes : minutes / parts,
    work: { assignment, items },
  };
}

function shown(entry: Entry, part: number, parts: number, plan: Plan, course: Course): Shown {
  const { id } = entry;
  if (entry.kind === 'reading') return reading(id, entry.sections, course);
  if (entry.kind === 'slides') {
    const found = course.decks.find(({ page }) => page === id);
    if (!found) return missing('deck', id, LEFT_OUT);
    return { ...deck(found.title, found.slides.length), path: `/${id}/` };
  }
  if (entry.kind === 'own-deck') {
    const found = plan.decks.find((one) => one.id === id);
    return found
      ? deck(deckTitle(found), found.slides.length)
      : missing('deck', 'A deck', 'It has been deleted');
  }
  const found = plan.assignments.find((one) => one.id === id);
  return found
    ? work(found, part, parts, course)
    : missing('homework', 'An unfinished assignment', 'Students see it once you have finished it');
}

export function scheduleOf(plan: Plan, course: Course): ScheduledWeek[] {
  const order = Object.keys(STRANDS);
  const uses = groupBy(
    plan.weeks.flatMap(({ entries }) => entries),
    entryKey,
  );
  const seen = new Map<string, number>();
  return plan.weeks.map((week) => {
    const rows = week.entries
      .map((entry): Row => {
        const key = entryKey(entry);
        const part = seen.get(key) ?? 0;
        seen.set(key, part + 1);
        const parts = uses.get(key)?.length ?? 1;
        return { entry, key: `${key} ${part}`, ...shown(entry, part, parts, plan, course) };
      })
      .sort((a, b) => order.indexOf(a.strand) - order.indexOf(b.strand));
    return { week, rows, minutes: sum(rows) };
  });
}

export const totalMinutes = sum;
