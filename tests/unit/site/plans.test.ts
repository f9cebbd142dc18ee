import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { idsOf } from '~/apps/plan/plan';
import { exercisesOf } from '~/site/course/contents';
import { chapterTime } from '~/site/plan/chapterTime';
import { readyPlan } from '~/site/plan/readyPlan';
import { CHAPTERS, EXERCISES } from '../../support/catalogue';

const read = (path) => readFileSync(path, 'utf8');
const FILES = globSync('content/plans/*.yaml');
const itemOf = ({ id, title, task }) => ({ id, title, task, points: 1 });
const STOCK = {
  course: {
    chapters: CHAPTERS.map((id) => ({ id, ...chapterTime(read(`content/chapters/${id}.mdx`)) })),
    decks: CHAPTERS.map((id) => ({ page: `slides/${id}` })).filter(({ page }) =>
      existsSync(`content/${page}.mdx`),
    ),
  },
  exercises: new Map(EXERCISES.map((one) => [one.id, itemOf(one)])),
  projects: new Map(
    globSync('content/projects/*').map((path) => [
      basename(path),
      { title: path, hints: true, exercises: [itemOf(EXERCISES[0])] },
    ]),
  ),
  isLeftOut: () => false,
};
const weekOf = (week, stock = STOCK) =>
  readyPlan(
    '/content/plans/a.yaml',
    `{ title: A, summary: B, weeks: [{ title: C, ${week} }] }`,
    stock,
  ).plan;

test('a section’s time follows from its words, figures, formulas and listings', () => {
  const words = (count) => 'word '.repeat(count);
  const mdx = `${words(150)}\n\n## A {#a}\n\n${words(298)} $x$.\n\n<Figure id="f" />\n\n$$\nx\n$$\n\n<Listing of="f" />\n\n## Sources {#sources}\n\n${words(900)}`;
  expect(chapterTime(mdx)).toEqual({
    minutes: 9,
    sections: [{ id: 'a', title: 'A', minutes: 2 + 2 + 1 + 3 }],
  });
  expect(chapterTime(mdx, 18)).toMatchObject({ minutes: 18, sections: [{ minutes: 16 }] });
});

test.each(FILES)('%s drops nothing, and sets no exercise twice or before its chapter', (path) => {
  const { plan } = readyPlan(path, read(path), STOCK);
  const [unset, { weeks }] = [new Set(), parse(read(path))];
  expect(plan.weeks).toHaveLength(parseInt(basename(path)));
  const seen = new Set();
  for (const [i, { reading, decks, homework, projects = [] }] of weeks.entries()) {
    const { entries } = plan.weeks[i];
    expect(entries).toHaveLength(reading.length + decks.length + 1 + projects.length);
    for (const [j, { chapter, sections }] of reading.entries()) {
      expect(entries[j].sections).toEqual(sections);
      const id = chapter ?? reading[j];
      if (!seen.has(id))
        for (const one of exercisesOf(read(`content/chapters/${id}.mdx`))) unset.add(one);
      seen.add(id);
    }
    const { exercises } = plan.assignments.find(({ id }) => id.endsWith(`-week-${i + 1}`));
    expect(exercises.map(({ id }) => id)).toEqual(homework);
    expect(homework.filter((id) => !unset.delete(id))).toEqual([]);
  }
});

test('the plan for 13 weeks reads every chapter', () => {
  const path = 'content/plans/13-weeks.yaml';
  expect(idsOf(readyPlan(path, read(path), STOCK).plan, 'reading').sort()).toEqual(CHAPTERS);
});

test.each([
  ['reading: [hermit]', 'There is no chapter "hermit". Did you mean "hermite"?'],
  ['reading: [{ chapter: hermite, sections: [tangent] }]', 'Did you mean "tangents"?'],
  ['homework: [halfway-their]', 'Did you mean "halfway-there"?'],
  ['decks: [spline]', 'Did you mean "splines"?'],
  ['projects: [cloths]', 'Did you mean "cloth"?'],
  ['readings: [hermite]', 'At weeks.0.readings'],
])('%s is a mistake that names its file', (week, message) => {
  expect(() => weekOf(week)).toThrow(/^content\/plans\/a.yaml: /);
  expect(() => weekOf(week)).toThrow(message);
});

test('what a copy leaves out is dropped, even if its name is near another', () => {
  const chapters = STOCK.course.chapters.filter(({ id }) => id !== 'splines');
  const stock = {
    ...STOCK,
    course: { chapters, decks: [] },
    exercises: new Map(),
    isLeftOut: (name) => name === 'splines',
  };
  const plan = weekOf(
    'reading: [splines, springs], decks: [splines], homework: [every-tangent]',
    stock,
  );
  expect(plan.weeks[0].entries).toEqual([{ kind: 'reading', id: 'springs' }]);
});
