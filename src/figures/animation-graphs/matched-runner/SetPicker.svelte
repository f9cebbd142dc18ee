<!-- @component Chooses the takes to search: the generated ones, or BVH files opened together. -->
<script lang="ts" module>
  const sets = new KeptFiles<TakeSet, TakeSet>({
    kind: TAKE_SET,
    shelf: TAKE_SETS,
    itemOf: (set) => set,
  });
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { BVH_LIMITS } from '~/formats/bvh/bvh';
  import { fileNameIn } from '~/model/shelf';
  import FilePicker from '~/runtime/files/FilePicker.svelte';
  import { KeptFiles } from '~/runtime/files/KeptFiles.svelte';
  import { TAKE_SET } from '~/runtime/files/kinds';
  import type { LiveFigure } from '~/runtime/LiveFigure.svelte';
  import Menu from '~/stage/controls/Menu.svelte';
  import { getFigure } from '~/stage/figure';
  import { TAKE_SETS, type TakeSet } from './takeSets';

  const figure = getFigure() as LiveFigure;
  let picker: ReturnType<typeof FilePicker<TakeSet>> | undefined = $state();

  const chosen = $derived(figure.state.takes as string);
  // The page is built with none of the reader's files, and hydration must start from the same.
  const values = $derived([...new Set(['generated', ...(picker ? sets.values : []), chosen])]);
  const note = $derived.by(() => {
    const set = sets.get(chosen);
    if (set)
      return `Takes in this set: ${set.database.takes.length / 2}, and their mirror images. ${set.note}`;
    if (!fileNameIn(chosen)) return '';
    return `This set ${sets.lacks(chosen) ? 'is not in this browser' : 'has not been read'}, so the generated takes stand in.`;
  });

  untrack(() => sets.use(figure, 'takes', async (...given) => picker?.read(...given)));

  function choose(takes: string): void {
    figure.change({ takes });
    figure.commit();
  }
</script>

<Menu
  label="Takes to search"
  names={values.map((value, i) =>
    i ? `Set: ${fileNameIn(value)?.slice(0, 24)}…` : 'Generated takes',
  )}
  value={values.indexOf(chosen)}
  onenter={(i) => choose(values[i])}
/>
<FilePicker
  bind:this={picker}
  label="Open BVH files"
  endings={['.bvh']}
  multiple
  megabytes={BVH_LIMITS.megabytes}
  worker={() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })}
  onread={(set: TakeSet, _name, files) => sets.add(files, set).then(choose)}
  {note}
/>
