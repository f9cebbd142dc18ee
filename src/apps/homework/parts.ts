// An assignment's items as a paper shows them. All the stages of one project share a workspace.
import type { Exercise } from '../../coursework/exercise';
import { assignedSeed } from '../../coursework/homework/assignedSeed';
import type { Item } from '../../coursework/homework/assignment';
import { loadStage } from '../../coursework/homework/loadStage';
import { isAnswered, openKindOf, type OpenKind } from '../../coursework/homework/openWork';
import type { Standing } from '../../coursework/homework/standing';
import { stageIn } from '../../projects/catalogue';
import { OpenAttempt } from '../practice/OpenAttempt.svelte';
import type { OpenProject } from '../projects/openProject';
import type { Attempts } from '../projects/stageWork';
import { groupBy } from '../../platform/groupBy';
import { notLoaded, openItem, type OpenItem } from './openItem';
import type { Workbook } from './Workbook.svelte';

export type Part = { items: readonly Item[] } & (
  | { is: 'exercise'; open: OpenItem; attempt: OpenAttempt }
  | { is: 'project'; open: OpenProject; attempts: Attempts }
  | { is: 'open'; kind: OpenKind }
  | { is: 'problem'; problem: string }
);

function attemptOn(exercise: Exercise, { id }: Item, workbook: Workbook): OpenAttempt {
  const { assignment, student } = workbook.handIn;
  const ids = { assignment: assignment.id, exercise: id, student: student.id };
  return new OpenAttempt(exercise, assignedSeed(exercise, ids), workbook.slot(id));
}

async function projectPart(id: string, items: Item[], workbook: Workbook): Promise<Part> {
  try {
    const open = await (await import('../projects/openProject')).openProject(id);
    const stages = await Promise.all(items.map(loadStage));
    const attempts = new Map(
      stages.map(({ stage, exercise }, i) => [stage.id, attemptOn(exercise, items[i], workbook)]),
    );
    return { is: 'project', items, open, attempts };
  } catch (error) {
    return { is: 'problem', items, problem: notLoaded(items[0], error) };
  }
}

async function partOf(items: Item[], workbook: Workbook): Promise<Part> {
  const [item] = items;
  const [kind, project] = [openKindOf(item), stageIn(item.task)?.project];
  if (kind) return { is: 'open', items, kind };
  if (project) return projectPart(project, items, workbook);
  const open = await openItem(item);
  if (typeof open === 'string') return { is: 'problem', items, problem: open };
  try {
    return { is: 'exercise', items, open, attempt: attemptOn(open.exercise, item, workbook) };
  } catch (error) {
    const problem = `“${item.title}” cannot be set this way. ${(error as Error).message}`;
    return { is: 'problem', items, problem };
  }
}

export function partsOf(workbook: Workbook): Promise<Part[]> {
  const groups = groupBy(
    workbook.handIn.assignment.exercises,
    (item) => stageIn(item.task)?.project ?? item,
  );
  return Promise.all([...groups.values()].map((items) => partOf(items, workbook)));
}

export function standingIn(part: Part, item: Item, workbook: Workbook): Standing | undefined {
  if (part.is === 'exercise') return part.attempt.standing;
  if (part.is === 'project') return part.attempts.get(stageIn(item.task)?.stage ?? '')?.standing;
  if (part.is === 'open')
    return isAnswered(part.kind, workbook.slot(item.id).entry.answer) ? 'answered' : 'unanswered';
}
