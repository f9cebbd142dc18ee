<script lang="ts">
  import { untrack } from 'svelte';
  import { cellScope } from './cellScope';
  import { fileName } from './format/fileName';
  import { lateParts } from './lateParts.svelte';
  import type { KeyedCell, OpenNotebook } from './OpenNotebook.svelte';
  import type { Results } from './Results.svelte';
  import type { Failed, Made } from './run/replies';
  import Printed from './show/Printed.svelte';
  import Shown from './show/Shown.svelte';

  interface Props {
    cell: KeyedCell;
    index: number;
    notebook: OpenNotebook;
    results: Results;
    /** The tools' declarations, once they have come. */
    tools: string | undefined;
  }
  let { cell, index, notebook, results, tools }: Props = $props();

  const parts = $derived(lateParts());

  // Settled as the cell appears, so that typing never moves the picture.
  const long = untrack(() => cell.source.split('\n').length > 24);

  const ran = $derived(results.of(cell.key));
  const failed = $derived(ran?.result && 'fault' in ran.result ? ran.result : undefined);
  // A frame can fail between the times that were tried.
  let frameFailed: Failed | undefined = $state.raw();
  const { fault, printed = [] }: Partial<Failed> = $derived(failed ?? frameFailed ?? {});

  // The last good picture stays while the code is broken, so that the page does not jump as one types.
  let lastGood: { made: Made; source: string; setup: number } | undefined;
  const good = $derived.by(() => {
    if (!ran?.result) return lastGood;
    const { result, source, setup } = ran;
    if ('output' in result) lastGood = { made: result, source, setup };
    else if (result.unmoved && lastGood?.source !== source)
      lastGood = { made: result.unmoved, source, setup };
    return lastGood;
  });
  const inputs = (): string =>
    JSON.stringify(
      notebook.cells.flatMap(({ kind, source, moved }) => (kind === 'code' ? [source, moved] : [])),
    );
  const layout = $derived.by(() => {
    const { controls, seconds, simulation } = good?.made.output ?? {};
    return JSON.stringify([controls, !seconds, !simulation, good?.made.extent?.stage]);
  });
</script>

{#snippet undrawable()}<p role="status">What this made cannot be drawn.</p>{/snippet}

<div class={['code-cell', { long }]}>
  <div>
    {#if parts}<parts.CodeEditor
        source={cell.source}
        label="Code of cell {index + 1}"
        focused={notebook.fresh === cell.key}
        {fault}
        scope={tools ? cellScope(tools, notebook.cells.slice(0, index)) : null}
        extra={parts.placeholder('Try draw.circle([0, 0], 1)')}
        onchange={(source) => notebook.write(cell.key, source)}
      />{:else}<pre class="source">{cell.source}</pre>{/if}
    <p role="status" data-fault>
      {#if fault}{#if fault.line}<b>Line {fault.line}:</b>{/if}
        {fault.message}{/if}
    </p>
    {#if fault?.fatal}
      <button class="figure-button" type="button" onclick={() => results.runAgain()}>
        Run again
      </button>
    {/if}
    <Printed lines={printed} />
  </div>
  <div class={['made', { stale: fault }]} data-output>
    {#if good}
      {#key layout}
        <svelte:boundary failed={undrawable}>
          <Shown
            name={fileName(notebook.title)}
            {...good}
            moved={cell.moved ?? []}
            {inputs}
            busy={results.busy}
            broken={Boolean(failed)}
            frameAt={(moment) => results.frame(cell.key, moment)}
            motion={() => results.motion(cell.key)}
            onmove={(moved) => notebook.move(cell.key, moved)}
            onfailure={(found) => (frameFailed = found)}
          />
        </svelte:boundary>
      {/key}
    {/if}
  </div>
</div>

<style>
  .code-cell :global(.cm-editor .cm-placeholder) {
    color: var(--ink-soft);
    text-indent: 0;
  }

  /* It takes the room that the editor will. */
  .source {
    margin: 0;
    padding: 0.7em 2px 0.7em 26px;
    border: 1px solid var(--rule);
    background: var(--paper-raised);
    font-size: 14px;
    white-space: pre-wrap;
  }

  .code-cell {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem 1.8rem;
    align-items: start;
  }

  /* On a narrow screen the picture would be a long way down. */
  @media (width < 62rem) {
    .long .made {
      order: -1;
    }
  }

  @media (width >= 62rem) {
    .code-cell {
      grid-template-columns: minmax(0, min(38.5rem, 54%)) minmax(0, 1fr);
    }

    .made {
      position: sticky;
      top: 4rem;
    }
  }

  p {
    margin: 0;
    color: var(--warning);
    font: 15px/1.4 var(--sans);
    padding-top: 0.35rem;
  }

  /* Its controls stay as they are, since moving one may be the cure. */
  .stale :global(:is(.stage > svg, canvas, pre)) {
    opacity: 0.35;
  }
</style>
