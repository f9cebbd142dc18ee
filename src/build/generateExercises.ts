import { modulesOf } from '../site/figures/findFigures';
import type { ExerciseFile } from '../site/exercises/findExercises';

/** For each exercise: its island, the block that chapters place, and its own page. */
export function exerciseFiles(exercise: ExerciseFile): [name: string, text: string][] {
  const { id, file, task, folder, earlier } = exercise;
  const { model, view, tasks } = modulesOf(folder);
  const literal = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

  const island = `<script module>
  export { warmUp as warm } from '~/runtime/warmUp';
</script>

<script>
  import Exercise from '~/apps/practice/Exercise.svelte';
  import model from '${model}';
  import tasks from '${tasks}';
  import View from '${view}';

  const parameters = ${literal(exercise.parameters)};
  let { children } = $props();
</script>

<Exercise id="${id}" taskId="${task}" task={tasks['${task.split('/')[1]}']} {model} {parameters} {View} room={children} />
`;
  const block = `---
import Block from '~/site/exercises/Block.astro';
import PictureRoom from '~/site/exercises/PictureRoom.astro';
import model from '${model}';
import tasks from '${tasks}';
import Content from '/${file}';
import Island from './${id}.svelte';

const exercise = ${literal(exercise)};
---

<Block {exercise} {model} {tasks} {...Astro.props}>
  <Content slot="prose" />
  <Island client:wake={{}}><PictureRoom {exercise} {model} {tasks} /></Island>
</Block>
`;
  // An assignment takes its words from this page, by the task that it set.
  const wordings = earlier.map(
    (wording, i) =>
      `<div hidden data-pagefind-ignore data-task="${wording.task}"><div data-prompt><Earlier${i} /></div></div>`,
  );
  const page = `---
import Frame from '~/site/exercises/ExercisePage.astro';
import Block from '../blocks/${id}.astro';
${earlier.map((wording, i) => `import Earlier${i} from '/${wording.file}';\n`).join('')}
const title = ${literal(exercise.title)};
---

<Frame id="${id}" {title}><Block alone />${wordings.join('')}</Frame>
`;
  return [
    [`blocks/${id}.svelte`, island],
    [`blocks/${id}.astro`, block],
    [`exercises/${id}.astro`, page],
  ];
}

/**
 * How the desk and assignments load a figure with its tasks. One module for each keeps a model and
 * its view in one script, as chapters have them.
 */
export function taskedFiles(exercises: readonly ExerciseFile[]): [name: string, text: string][] {
  const all = exercises.flatMap((exercise) => [exercise, ...exercise.earlier]);
  const figures = [...new Map(all.map(({ task, folder }) => [task.split('/')[0], folder]))];
  const loaders = figures.map(([id]) => `  ['${id}', () => import('./tasked/${id}.js')],\n`);
  return [
    ['tasked.js', `export default new Map([\n${loaders.join('')}]);\n`],
    ...figures.map(([id, folder]): [string, string] => {
      const { model, tasks, view } = modulesOf(folder);
      const parts = Object.entries({ model, tasks, View: view });
      const lines = parts.map(([name, from]) => `export { default as ${name} } from '${from}';\n`);
      return [`tasked/${id}.js`, lines.join('')];
    }),
  ];
}
