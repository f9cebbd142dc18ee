import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import type { ExerciseFile } from '../site/exercises/findExercises';
import { exerciseFiles, taskedFiles } from './generateExercises';
import { modulesOf, type FigureFolders } from '../site/figures/findFigures';

// Astro hydrates only components that are imported by name, and links the CSS of all that a page
// imports. Hence one small island and two small pages for each figure.

function island(id: string, folder: string, keeps: boolean): string {
  const { model, view } = modulesOf(folder);
  // It would be fetched in any case, but only once all the rest had come.
  const store = keeps ? `  import '~/platform/store/page.svelte';\n` : '';
  return `<script module>
${store}  import { warmUp } from '~/runtime/warmUp';
  import model from '${model}';

  export { model };
  export const warm = (opening) => warmUp(model, opening);
</script>

<script>
  import Figure from '~/runtime/Figure.svelte';
  import View from '${view}';

  let props = $props();
</script>

<Figure id="${id}" {model} {View} {...props} />
`;
}

function page(id: string, folder: string, frame: string, layout: string): string {
  const { model, island } = modulesOf(folder);
  return `---
import Frame from '~/site/figures/${frame}.astro';
import model from '${model}';
import Island from '${island}';
---

<Frame id="${id}" {model}><Island client:wake={{ atOnce: true }} layout="${layout}" /></Frame>
`;
}

function catalogue(figures: [id: string, folder: string][]): string {
  const imports = figures.map(([, folder], i) => {
    const { model, island } = modulesOf(folder);
    return `import model${i} from '${model}';\nimport Island${i} from '${island}';\n`;
  });
  const entries = figures.map(
    ([id], i) => `  { id: '${id}', model: model${i}, Island: Island${i} },\n`,
  );
  return `${imports.join('')}\nexport default [\n${entries.join('')}];\n`;
}

/** How a figure that a user has picked is loaded. */
function loaders(ids: string[]): string {
  const entries = ids.map((id) => `  ['${id}', () => import('./islands/${id}.svelte')],\n`);
  return `export default new Map([\n${entries.join('')}]);\n`;
}

/** The figures whose model.ts has some text in it. */
export function figuresWith(text: string, folders: FigureFolders, root: string): string[] {
  return [...folders]
    .filter(([, folder]) => readFileSync(join(root, folder, 'model.ts'), 'utf8').includes(text))
    .map(([id]) => id);
}

/** For the figures that may run a reader's listing, the model as a script for the sandbox. */
export function playable(folders: FigureFolders, root: string): string {
  const entries = figuresWith('uses', folders, root).map(
    (id) => `  '${id}': () => import('/${folders.get(id)}/model.ts?script'),\n`,
  );
  return `export default {\n${entries.join('')}};\n`;
}

/** The text of each generated file, by its path inside `.generated/`. */
export function generatedFiles(
  folders: FigureFolders,
  covers: readonly string[],
  exercises: readonly ExerciseFile[] = [],
  keepers: readonly string[] = [],
): Map<string, string> {
  const files = new Map([
    ['figures.json', JSON.stringify([...folders.keys()])],
    ['exercises.json', JSON.stringify(exercises.map(({ id }) => id))],
    ...exercises.flatMap(exerciseFiles),
    ...taskedFiles(exercises),
  ]);
  files.set('all.js', catalogue([...folders]));
  files.set('islands.js', loaders([...folders.keys()]));
  files.set('covers.js', catalogue([...folders].filter(([id]) => covers.includes(id))));
  for (const [id, folder] of folders) {
    files.set(`islands/${id}.svelte`, island(id, folder, keepers.includes(id)));
    files.set(`figures/${id}.astro`, page(id, folder, 'FigurePage', 'page'));
    files.set(`embed/${id}.astro`, page(id, folder, 'EmbedPage', 'embed'));
  }
  return files;
}

/** Writes what has changed, so that watchers stay quiet. */
export function writeGenerated(directory: string, files: ReadonlyMap<string, string>): void {
  for (const [name, text] of files) {
    const path = join(directory, name);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

/** Removes the files of figures and exercises that are gone. A running server still has routes to them. */
export function removeStale(directory: string, files: ReadonlyMap<string, string>): void {
  const wanted = new Set([...files.keys()].map(normalize));
  for (const name of globSync('{islands,figures,embed,blocks,exercises,tasked}/*', {
    cwd: directory,
  })) {
    if (!wanted.has(name)) rmSync(join(directory, name));
  }
}
