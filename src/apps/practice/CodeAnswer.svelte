<!-- @component A code task's picture and its source, which is plain text until the reader asks to write. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { CodeTask } from '../../model/task';
  import { pictured, type Pictured } from './picture/lazily';
  import type { Tracer } from './picture/Tracer.svelte';
  import type { Work } from './work';

  interface Props {
    attempt: Work;
    task: CodeTask;
    /** `<figure>/<task>`. Without it there is no picture. */
    taskId?: string;
    /** Stands in for the figure until that has loaded. */
    room?: Snippet;
  }
  let { attempt, task, taskId, room }: Props = $props();

  const starter = $derived(task.starter(attempt.variant));
  const written = $derived(attempt.progress.answer.source);
  const source = $derived(typeof written === 'string' ? written : starter);
  let parts: Pictured | 'unloaded' | undefined = $state.raw();
  let tracer: Tracer | undefined = $state.raw();
  let CodeEditor: typeof import('../../editor/CodeEditor.svelte').default | undefined =
    $state.raw();
  const editing = $derived(Boolean(CodeEditor) && attempt.open);

  // A check's fault and logs stand until the code is changed. After that the picture's are the newer.
  let editedSince: Work['mark'] = $state.raw();
  const check = $derived(attempt.mark === editedSince ? undefined : attempt.mark);
  const logs = $derived(check?.logs?.length ? check.logs : (tracer?.logs ?? []));
  const fault = $derived.by(() => {
    const { line, goals } = check ?? {};
    const message = goals?.find(({ feedback }) => feedback.startsWith(`Line ${line}:`))?.feedback;
    return message ? { line, message } : tracer?.fault;
  });

  onMount(async () => {
    parts = await pictured(taskId ?? '').catch(() => 'unloaded' as const);
  });

  function edit(): void {
    void import('../../editor/CodeEditor.svelte').then((loaded) => (CodeEditor = loaded.default));
  }

  function write(text: string, replacing = false): void {
    editedSince = attempt.mark;
    attempt.setAnswer({ source: text }, replacing);
  }
</script>

{#snippet plain(text: string)}
  <pre>{text}</pre>
{/snippet}

<div class={['bench', { editing: editing && taskId }]}>
  <div class="picture" hidden={!taskId}>
    {#if !parts}
      {#if room}{@render room()}{:else}<div class="room"></div>{/if}
    {:else if parts === 'unloaded'}
      <p class="exercise-text small-print" role="status">
        The figure could not be loaded. Check the connection and reload the page.
      </p>
    {:else if parts.loaded}
      {#key attempt.variant}
        <parts.TaskFigure
          subject={parts.subjectOf(parts.loaded, $state.snapshot(attempt.variant))}
          isTrusted={source === starter}
          waits={attempt.handedIn}
          {source}
          bind:tracer
        />
      {/key}
    {/if}
  </div>
  <div class="exercise-text code">
    {#if CodeEditor && editing}
      <CodeEditor {source} {fault} label="Your code for {task.name}" onchange={write} />
    {:else}
      {@render plain(source)}
    {/if}
    {#if typeof parts === 'object'}
      <parts.Console
        lines={logs}
        label={logs === check?.logs ? 'Console, from the check' : 'Console'}
      />
    {/if}
    {#if editing}
      <button class="quiet" type="button" onclick={() => write(starter, true)}>
        Go back to the starting code
      </button>
    {:else if attempt.open}
      <button class="figure-button" type="button" onclick={edit}> Edit the code </button>
    {/if}
    {#if attempt.progress.ended === 'revealed'}
      <p class="kicker">One way to write it</p>
      {@render plain(task.solution(attempt.variant))}
    {/if}
  </div>
</div>

<style>
  .picture {
    --measure: 35rem;

    margin-bottom: 0.6rem;
  }

  /* About as high as the figure that is on its way, with its controls. */
  .room {
    height: calc(min(100vw, var(--measure)) / 1.4 + 8rem);
  }

  @media print, (scripting: none) {
    .room {
      display: none;
    }
  }

  /* Code and figure must be seen together, so they stand side by side where there is room. */
  @media screen and (width >= 64rem) {
    .editing {
      --across: min(76rem, 100vw - 4rem);

      position: relative;
      z-index: 2;
      display: grid;
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
      gap: 1.5rem;
      align-items: start;
      width: var(--across);
      margin-inline: calc((100% - var(--across)) / 2);
      /* A band of paper right across the window, which covers the chapter's contents in the margin. */
      background: var(--paper);
      border-image: linear-gradient(var(--paper), var(--paper)) 0 fill / auto / 0 100vw;
    }

    .editing .picture {
      position: sticky;
      top: 1rem;
    }

    .editing .code {
      width: 100%;
    }
  }

  pre {
    margin: 0 0 0.6rem;
    padding: 0.9em 1em;
    border-radius: 8px;
    background: var(--paper-sunk);
    font: 14px/1.55 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: break-word;
  }

  .quiet {
    min-height: 32px;
    padding: 0;
    border: 0;
    color: var(--ink-soft);
    background: none;
    font: 14px var(--sans);
    text-decoration: underline;
    cursor: pointer;
  }
</style>
