import type { Course, ReadyPlan } from '../../apps/plan/course';
import { MINUTES } from '../../apps/plan/pace';
import { writtenPages } from '../course/course';
import { isLeftOut } from '../course/leftOut';
import { findExercises } from '../exercises/findExercises';
import { findFigures } from '../figures/findFigures';
import { writtenDecks } from '../lecture/decks';
import { slidesOf } from '../lecture/source';
import { projectPages } from '../projects/projectPages';
import { offered } from '../teach/offers';
import { chapterTime } from './chapterTime';
import { readyPlan, type Stock } from './readyPlan';

const FILES = import.meta.glob<string>('/content/plans/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

async function decksOf(): Promise<Course['decks']> {
  const pages = [
    ...(await writtenDecks()).map(({ id, title }) => ({ page: `slides/${id}`, title })),
    ...(await writtenPages('lectures')).map(({ id, title }) => ({
      page: `lectures/${id}`,
      title: `Lecture: ${title}`,
    })),
  ];
  return pages.map((deck) => ({ ...deck, slides: slidesOf(deck.page).map(({ id }) => id) }));
}

/** This copy of the course as a plan sees it, and its ready plans, the longest first. */
export async function planning(): Promise<{ course: Course; ready: ReadyPlan[] }> {
  const offers = await offered();
  const exercises = offers.chapters.flatMap((chapter) => chapter.offers);
  const projects = (await projectPages()).map(({ id, entry: { data } }, i) => {
    const items = offers.projects[i].offers.map(({ item }) => item);
    const contents = { title: `Project: ${data.title}`, hints: true, exercises: items };
    return {
      id,
      contents,
      minutes: items.map((item) => [item.id, (60 * data.hours) / items.length]),
    };
  });
  const course: Course = {
    chapters: (await writtenPages('chapters')).map(({ id, number, title, entry }) => ({
      id,
      number,
      title,
      ...chapterTime(entry.body, entry.data.minutes),
    })),
    decks: await decksOf(),
    projects: projects.map(({ contents }) => contents),
    minutes: Object.fromEntries([
      ...exercises.map(({ item, kind }) => [item.id, MINUTES[kind]]),
      ...projects.flatMap(({ minutes }) => minutes),
    ]),
  };
  const files = findExercises(findFigures()).map(({ id }) => id);
  const stock: Stock = {
    course,
    exercises: new Map(exercises.map(({ item }) => [item.id, item])),
    projects: new Map(projects.map(({ id, contents }) => [id, contents])),
    isLeftOut: (name) => files.includes(name) || isLeftOut(`/chapters/${name}`),
  };
  const ready = Object.entries(FILES)
    .map(([path, text]) => readyPlan(path, text, stock))
    .filter(({ plan }) => plan.weeks.some(({ entries }) => entries.length))
    .sort((a, b) => b.plan.weeks.length - a.plan.weeks.length);
  return { course, ready };
}
