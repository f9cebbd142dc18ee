<!-- @component Lets the reader rewrite a listing, and runs a figure on their version. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { store } from '../platform/store/page.svelte';
  import type { LiveFigure } from '../runtime/LiveFigure.svelte';
  import { readCore } from '../sandbox/listing/coreFiles';
  import { surroundings, type Listing } from '../sandbox/listing/rewrite';
  import CodeEditor from './CodeEditor.svelte';
  import Console from './Console.svelte';
  import { DRAFT } from './drafts';
  import { Rewriting } from './Rewriting.svelte';
  import type { Scope } from './scope';

  interface Props {
    id: string;
    figure: LiveFigure;
    listing: Listing;
    close: () => void;
  }
  let { id, figure, listing, close }: Props = $props();

  /** A pause in typing this long runs the code. */
  const PAUSE_MS = 350;

  const source = $derived(store.get(DRAFT, listing.name) ?? listing.original);
  let running = $state(untrack(() => source));
  const rewriting = untrack(() => new Rewriting(id, figure, listing, source));
  const { fault, called, busy, held, logs } = $derived(rewriting);
  let scope: Scope | null = $state.raw(null);

  function onchange(text: string): void {
    if (text === listing.original) store.remove(DRAFT, listing.name);
    else store.put(DRAFT, listing.name, text);
  }

  $effect(() => {
    const text = source;
    const typing = setTimeout(() => (running = text), PAUSE_MS);
    return () => clearTimeout(typing);
  });

  $effect(() => {
    const [text, state] = [running, figure.state];
    untrack(() => rewriting.show(text, state));
  });

  function runAgain(): void {
    rewriting.held = undefined;
    rewriting.show(running, figure.state);
  }

  onMount(() => {
    // If the file cannot be had, running the code says so.
    surroundings(listing, readCore).then(
      (around) => (scope = { ...around, file: listing.file }),
      () => {},
    );
    return () => rewriting.close();
  });
</script>

<div
  class="rewriter"
  role="group"
  aria-label="Rewrite {listing.name}"
  data-rewriter
  aria-busy={busy || source !== running}
>
  <CodeEditor {source} label="The source of {listing.name}" {fault} {scope} {onchange} />
  <p role="status" class={{ fault }}>
    {#if fault}
      {fault.line ? `Line ${fault.line}: ` : ''}{fault.message} The figure keeps its last good picture.
    {:else if !figure.rewritten}
      Starting…
    {:else if !called}
      As it is set now, the figure does not call {listing.name}, so this code has not been tried.
      Change the figure to a setting that uses it.
    {:else}
      The figure runs on this code. The original shows as a grey ghost wherever the two differ.
    {/if}
  </p>
  <div class="buttons">
    {#if held === source}
      <button class="figure-button" type="button" onclick={runAgain}>Run it again</button>
    {/if}
    <button
      class="figure-button"
      type="button"
      aria-disabled={source === listing.original}
      onclick={() => onchange(listing.original)}
    >
      Restore the original
    </button>
    <button class="figure-button" type="button" onclick={close}>Close</button>
  </div>
  <Console lines={logs} />
</div>

<style>
  .rewriter {
    min-width: 0;
    font: 15px/1.4 var(--sans);
  }

  p {
    min-height: 2.8em;
    margin: 0.6rem 0;
    color: var(--ink-soft);
    overflow-wrap: anywhere;
  }

  .fault {
    color: var(--warning);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  /* Code and figure must be seen together, so they stand side by side where there is room. */
  @media (width >= 64rem) {
    /* A figure may be taller than the window. */
    .rewriter {
      position: sticky;
      top: 1.5rem;
    }

    :global(.prose:has([data-rewriter]) [data-rail]) {
      visibility: hidden;
    }

    :global(.prose > .figure-block:has([data-rewriter])) {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      gap: 1.5rem;
      align-items: start;
      width: min(80rem, 100% - 2rem);
    }
  }
</style>
