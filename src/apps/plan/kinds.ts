import * as v from 'valibot';
import { counted } from '../../coursework/homework/names';
import { canonicalJson } from '../../coursework/homework/stored';
import { hashOf } from '../../platform/hash';
import type { Kind } from '../../platform/store/kind';
import { readPlan, titleOf, type Plan } from './plan';

const withoutTime = (plan: Plan): string => JSON.stringify({ ...plan, revised: 0 });

const common = {
  read: readPlan,
  write: (plan: Plan): string => JSON.stringify(plan),
  merge: (earlier: Plan, later: Plan): Plan => (earlier.revised > later.revised ? earlier : later),
};

/** An instructor's own, by its id. */
export const PLAN: Kind<Plan> = {
  name: 'plan',
  ...common,
  includes: (one, other) => withoutTime(one) === withoutTime(other),
  heading: 'Terms that you plan',
  describe: (plan, id) => ({
    title: titleOf(plan),
    detail: counted(plan.weeks.length, 'week'),
    path: `/teach/plan/#open=${id}`,
  }),
};

/** Changes with what students see of a plan, and not with a key or a time of revision. */
export function contentsHash(plan: Plan): number {
  const assignments = plan.assignments.map((one) => ({ ...one, revised: 0 }));
  return hashOf(canonicalJson({ ...plan, revised: 0, assignments }));
}

/** The `contentsHash` of an instructor's plan when they last took its link or file, by its id. */
export const POSTED: Kind<number> = {
  name: 'posted-plan',
  read: (text) => v.parse(v.number(), JSON.parse(text)),
  write: String,
  includes: () => true,
};

/** The latest revision that a student has been given, by its id. Its files are its decks' pictures. */
export const FOLLOWED: Kind<Plan> = {
  name: 'followed-plan',
  ...common,
  includes: (one, other) => one.revised >= other.revised,
  heading: 'Terms that you follow',
  describe: (plan, id) => ({ title: titleOf(plan), path: `/plan/#open=${id}` }),
};

const ticks = v.object({
  version: v.literal(1),
  /** By a row's key: whether it is done, and when that was said. */
  rows: v.record(v.string(), v.object({ done: v.boolean(), at: v.number() })),
});
export type Ticks = v.InferOutput<typeof ticks>;

/** What a student has marked as done, by the plan's id. */
export const TICKS: Kind<Ticks> = {
  name: 'plan-ticks',
  read: (text) => v.parse(ticks, JSON.parse(text)),
  write: (value) => JSON.stringify(value),
  merge(earlier, later) {
    const all = [earlier, later].flatMap(({ rows }) => Object.entries(rows));
    return { version: 1, rows: Object.fromEntries(all.sort(([, a], [, b]) => a.at - b.at)) };
  },
  includes: (one, other) =>
    Object.entries(other.rows).every(([key, { at }]) => one.rows[key]?.at >= at),
  heading: 'Terms that you follow',
  describe: ({ rows }, id, get) => ({
    // The page knows the titles of the course's own plans, by their ids.
    title: get(FOLLOWED, id)?.title ?? id,
    detail: `${counted(Object.values(rows).filter(({ done }) => done).length, 'thing')} ticked`,
    path: `/plan/#open=${id}`,
  }),
};

export const PLAN_KINDS = [FOLLOWED, TICKS, PLAN, POSTED];
