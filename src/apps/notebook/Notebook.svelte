<!-- @component The notebook page: which notebook is open, and the tools that act on a whole one. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { download } from '../../platform/files/download';
  import { dropFiles } from '../../platform/files/drop';
  import OpenFiles from '../../platform/files/OpenFiles.svelte';
  import { notOpened } from '../../platform/files/read';
  import { store } from '../../platform/store/page.svelte';
  import Panel from '../../runtime/Panel.svelte';
  import { attach, bytesOf, keepFile } from './files/attached';
  import { grouped } from './files/sorts';
  import type { Notebook } from './format/notebook';
  import { LAST_NOTEBOOK } from './kinds';
  import { BLANK, namesNotebook, notebookAt } from './opening';
  import { OpenNotebook } from './OpenNotebook.svelte';
  import { loadLibrary } from './run/Kernel';
  import Share from './Share.svelte';
  import NotebookList from './NotebookList.svelte';
  import Standing from './Standing.svelte';
  import Workbench from './Workbench.svelte';

  interface Props {
    starters: readonly { id: string; title: string; featured: boolean }[];
    /** The folder that starters are fetched from. */
    startersAt: string;
  }
  let { starters, startersAt }: Props = $props();

  let open: OpenNotebook | undefined = $state.raw();
  let panel: 'list' | 'share' | undefined = $state();
  let problem = $state('');
  let reading = $state('');
  let asked = 0;

  function show(notebook: Notebook, id?: string): OpenNotebook {
    asked++;
    [panel, problem] = [undefined, ''];
    return (open = new OpenNotebook(notebook, id));
  }

  async function openAddress(fragment: string): Promise<void> {
    const mine = ++asked;
    try {
      const { notebook, id } = await notebookAt(fragment, startersAt);
      if (mine !== asked) return;
      if (id && id === open?.id) [panel, problem] = [undefined, ''];
      else show(notebook, id);
    } catch (error) {
      if (!open) await (namesNotebook(fragment) ? openAddress('') : show(BLANK));
      problem = notOpened('That notebook', error);
    }
  }

  function startAnew(notebook: Notebook): OpenNotebook {
    history.pushState(null, '', location.pathname);
    return show(notebook);
  }

  function startBlank(): void {
    const notebook = startAnew(BLANK);
    notebook.fresh = notebook.cells[0].key;
  }

  async function openNotebook(file: File): Promise<void> {
    const { readNotebookFile } = await import('./format/bundle');
    const { notebook, parts } = await readNotebookFile(file);
    notebook.files?.forEach((attached, i) => parts[i]?.length && keepFile(attached, parts[i]));
    startAnew({ ...notebook, unrun: true }).keep();
  }

  /** A character, a take or a table is added to the open notebook. Anything else should be a notebook. */
  async function onfiles(files: File[]): Promise<void> {
    const [groups, notebook, problems] = [grouped(files), open, [] as string[]];
    if (!notebook || !files.length) return;
    problem = '';
    for (const group of groups.length ? groups : [files]) {
      reading = group[0].name;
      try {
        if (!groups.length) await openNotebook(group[0]);
        else if (await attach(notebook, group)) {
          await tick();
          document
            .querySelector('[data-cells] > :last-child')
            ?.scrollIntoView({ block: 'nearest' });
        }
      } catch (error) {
        const isOther = !groups.length && (error as Error).message === 'It is not a notebook.';
        problems.push(
          notOpened(group[0].name, error) + (isOther ? ' Nor is it a BVH, glTF or CSV file.' : ''),
        );
      }
    }
    [reading, problem] = ['', problems.join(' ')];
  }

  /** Gives the file's name. */
  async function saveFile(notebook: OpenNotebook): Promise<string | undefined> {
    try {
      const { writeNotebookFile } = await import('./format/bundle');
      const file = await writeNotebookFile(notebook, notebook.files.map(bytesOf));
      download(file, file.name);
      return file.name;
    } catch {
      problem = 'The file was not saved. The browser could not read all that goes in it.';
    }
  }

  function undoByKey(event: KeyboardEvent): void {
    const typing = (event.target as Element).closest(
      'textarea, [contenteditable], input:not([type="range"])',
    );
    if (event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey) || typing) return;
    event.preventDefault();
    if (event.shiftKey) open?.redo();
    else open?.undo();
  }

  $effect(() => open?.follow());
  $effect(() => {
    const id = open?.id;
    if (!id) return;
    untrack(() => store.put(LAST_NOTEBOOK, '', id));
    history.replaceState(null, '', `#own=${id}`);
  });

  onMount(() => {
    // It is fetched while the notebook is. If that fails, running a cell says so.
    loadLibrary().catch(() => {});
    void openAddress(location.hash);
  });
</script>

<svelte:window
  onhashchange={() => namesNotebook(location.hash) && openAddress(location.hash)}
  onkeydown={undoByKey}
/>

<svelte:body {@attach dropFiles(onfiles)} />

{#snippet tool(label: string, onclick: () => void, able = true)}
  <button class="figure-button" type="button" aria-disabled={!able} {onclick}>{label}</button>
{/snippet}

{#snippet opener(label: string, which: typeof panel)}
  <button
    class="figure-button"
    type="button"
    aria-expanded={panel === which}
    onclick={() => (panel = panel === which ? undefined : which)}
  >
    {label}
  </button>
{/snippet}

{#if open}
  {const notebook = $derived(open)}
  <div class="bar" data-notebook data-ready>
    <div class="tools">
      {@render opener('Notebooks', 'list')}
      {@render tool('New', startBlank)}
      <OpenFiles label="Open file" multiple {onfiles} />
      {@render tool('Save file', () => void saveFile(notebook))}
      {@render opener('Share', 'share')}
      {@render tool('Undo', () => notebook.undo(), notebook.canUndo)}
      {@render tool('Redo', () => notebook.redo(), notebook.canRedo)}
      <button
        class="figure-button"
        type="button"
        onclick={() => document.getElementById('help')?.scrollIntoView()}
      >
        Help
      </button>
      <Standing {notebook} />
    </div>
    {#if panel}
      <Panel label={panel === 'list' ? 'Notebooks' : 'Share'} close={() => (panel = undefined)}>
        {#if panel === 'share'}<Share {notebook} saveFile={() => saveFile(notebook)} />
        {:else}
          <NotebookList {starters} openId={notebook.id} />
        {/if}
      </Panel>
    {/if}
    {#if reading}<p role="status">Reading {reading}…</p>{/if}
    {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
  </div>
  <nav aria-label="Ideas to start from">
    Start from
    {#each starters.filter(({ featured }) => featured) as { id, title } (id)}<a
        href="#starter={id}"
      >
        {title}
      </a>{/each}
  </nav>
  {#key open}<Workbench notebook={open} />{/key}
{/if}

<style>
  .bar {
    padding-block: 0.5rem;
    font: 15px/1.4 var(--sans);
  }

  @media (width >= 62rem) and (height >= 36rem) {
    .bar {
      position: sticky;
      z-index: 3;
      top: 0;
      background: var(--paper);
    }
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1.1rem;
    color: var(--ink-soft);
    font: 15px/1.7 var(--sans);
  }

  :global(body[data-dropping]) {
    outline: 3px dashed var(--accent);
    outline-offset: -6px;
  }

  .bar p.warning {
    color: var(--warning);
  }

  [aria-expanded='true'] {
    color: var(--paper);
    background: var(--ink);
  }

  @media print {
    .bar,
    nav {
      display: none;
    }
  }
</style>
