<!-- @component The open notebook: its title, its cells and their results. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { address } from '../../platform/address';
  import { keyOf } from '../../platform/store/kind';
  import { crashedLastTime } from '../../sandbox/crashGuard';
  import CellFrame from './CellFrame.svelte';
  import { bytesOf } from './files/attached';
  import FileList from './files/FileList.svelte';
  import { NOTEBOOK_LIMITS } from './format/notebook';
  import { NOTEBOOK } from './kinds';
  import { loadLateParts } from './lateParts.svelte';
  import type { OpenNotebook } from './OpenNotebook.svelte';
  import { Results } from './Results.svelte';

  let { notebook }: { notebook: OpenNotebook } = $props();

  const results = new Results(() => keyOf(NOTEBOOK, notebook.id ?? ''));
  const cells = $derived(notebook.cells);
  const files = $derived(
    JSON.stringify(notebook.files.map((file) => ({ ...file, here: bytesOf(file).length > 0 }))),
  );

  let afterCrash = $state(
    untrack(() => Boolean(notebook.id && crashedLastTime(keyOf(NOTEBOOK, notebook.id)))),
  );
  const waits = $derived(notebook.unrun || afterCrash);

  $effect(() => {
    const wanted = { cells, files: JSON.parse(files) };
    if (!waits) untrack(() => results.want(wanted));
  });
  onDestroy(() => results.close());

  $effect(() => {
    if (waits || results.slow || cells.some(({ key }) => results.of(key)?.result) || !results.busy)
      void loadLateParts();
  });

  function run(): void {
    afterCrash = false;
    notebook.trust();
  }

  // Only someone who edits needs them.
  let tools: string | undefined = $state();
  let fetching: Promise<unknown> | undefined;
  function fetchTools(): void {
    fetching ??= fetch(address('/notebook/tools.txt'))
      .then(async (response) => response.ok && (tools = await response.text()))
      .catch(() => (fetching = undefined));
  }

  let list: HTMLElement;

  /** The page's help is plain HTML, with a button above each example. */
  async function takeExample({ target }: Event): Promise<void> {
    const example = (target as Element).closest('[data-example]')?.closest('.example');
    const source = example?.querySelector('pre')?.textContent;
    if (!source) return;
    const last = cells.at(-1);
    if (last?.kind === 'code' && !last.source.trim()) notebook.write(last.key, source);
    else notebook.insert(cells.length, { kind: 'code', source });
    await tick();
    list.lastElementChild?.scrollIntoView({ block: 'start' });
  }
</script>

<svelte:document onclick={takeExample} onpointerdown={loadLateParts} onkeydown={loadLateParts} />

<input
  class="title"
  aria-label="Title"
  placeholder="Untitled"
  maxlength={NOTEBOOK_LIMITS.title}
  value={notebook.title}
  oninput={({ currentTarget }) => notebook.rename(currentTarget.value)}
/>
<FileList {notebook} contents={results.files} />
{#if notebook.unrun || afterCrash}
  <div class="gate" data-gate>
    <p>
      {#if afterCrash}
        <b>The page closed while this code was running,</b> so it has not been run again. Look for something
        that grows without end.
      {:else}
        <b>This notebook came from a link or a file.</b> Its code cannot reach your work or the network,
        but could make this tab crash, so it waits for you.
      {/if}
    </p>
    <button class="main-button" type="button" onclick={run}>Run</button>
  </div>
{/if}
{#if results.slow}
  <p class="running" role="status">
    Running…
    <button class="figure-button" type="button" onclick={() => results.stop()}>Stop</button>
  </p>
{/if}
<div aria-busy={results.busy} data-cells onfocusin={fetchTools} bind:this={list}>
  {#each cells as cell, index (cell.key)}<CellFrame
      {cell}
      {index}
      {notebook}
      {results}
      {tools}
    />{/each}
</div>
<div class="adders">
  {#each ['code', 'text'] as const as kind (kind)}
    <button
      class="figure-button"
      type="button"
      aria-disabled={notebook.isFull}
      onclick={() => notebook.insert(cells.length, { kind, source: '' })}
    >
      Add {kind}
    </button>
  {/each}
  {#if notebook.isFull}A notebook holds {NOTEBOOK_LIMITS.cells} cells at most.{/if}
</div>

<style>
  .title {
    width: 100%;
    margin-top: 0.8rem;
    padding: 0.1em 0;
    border: 0;
    border-bottom: 1px solid transparent;
    outline: 0;
    color: inherit;
    background: none;
    font: 600 clamp(1.5rem, 1.1rem + 2.4vw, 2.5rem) / 1.2 var(--serif);
    letter-spacing: -0.02em;
    text-overflow: ellipsis;
  }

  .title:hover {
    border-color: var(--rule);
  }

  .title:focus {
    border-color: var(--accent);
  }

  .gate {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.6rem;
    align-items: center;
    margin-block: 0.8rem;
    padding: 0.9rem 1.2rem;
    border-radius: 12px;
    background: var(--paper-sunk);
  }

  .gate p {
    flex: 1 1 20rem;
    margin: 0;
    font: 16px/1.4 var(--sans);
  }

  .running {
    position: fixed;
    z-index: 4;
    right: 1rem;
    bottom: 1rem;
    display: flex;
    gap: 0.8rem;
    align-items: center;
    margin: 0;
    padding: 0.4rem 0.5rem 0.4rem 1rem;
    border: 1px solid var(--rule);
    border-radius: 2rem;
    background: var(--paper-raised);
    box-shadow: 0 2px 12px #0002;
    font: 15px/1.4 var(--sans);
  }

  .adders {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    margin-top: 1.4rem;
    font: 15px var(--sans);
  }
</style>
