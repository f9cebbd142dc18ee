import { getCollection } from 'astro:content';
import type { Names } from '../../apps/backup/entries';
import { TICKS } from '../../apps/plan/kinds';
import { DRAFT } from '../../editor/drafts';
import type { AnyModel } from '../../model/figure';
import { keyOf } from '../../platform/store/kind';
import { PROGRESS } from '../../apps/practice/progress';
import { FIGURE } from '../../runtime/keep/kind';
import { findFigures } from '../figures/findFigures';
import { findExercises } from '../exercises/findExercises';
import { planning } from '../plan/planning';
import { writtenPages } from './course';

const MODELS = import.meta.glob<AnyModel>('/src/figures/*/*/model.ts', {
  import: 'default',
  eager: true,
});

/** The titles of the figures, exercises and plans that a reader can have work in, and where each listing is. */
export async function courseNames(): Promise<Names> {
  const names: Names = {};
  for (const [path, { title, made }] of Object.entries(MODELS)) {
    if (made) names[keyOf(FIGURE, path.split('/')[4])] = { title };
  }
  for (const { id, title } of findExercises(findFigures())) {
    names[keyOf(PROGRESS, id)] = { title };
  }
  for (const { plan } of (await planning()).ready) {
    names[keyOf(TICKS, plan.id)] = { title: plan.title };
  }
  const written = new Set((await writtenPages('chapters')).map(({ id }) => id));
  for (const { id, body = '' } of await getCollection('chapters', ({ id }) => written.has(id))) {
    let section = '';
    for (const [, heading, title] of body.matchAll(/^## .*\{#(.+)\}|<Listing of="(\w+)"/gm)) {
      section = heading ?? section;
      if (title) names[keyOf(DRAFT, title)] ??= { title, path: `/chapters/${id}/#${section}` };
    }
  }
  return names;
}
