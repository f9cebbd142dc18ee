<!--
@component A button that opens the reader's files, which may also be dropped anywhere on the figure.
They are read in a Worker that calls `serveReader`, and never leave the browser. Put it in `Controls`.
-->
<script lang="ts" generics="Result">
  import { onMount } from 'svelte';
  import { FileFault } from '../../formats/FileFault';
  import { dropFiles } from '../../platform/files/drop';
  import OpenFiles from '../../platform/files/OpenFiles.svelte';
  import { checkSize } from '../../platform/files/read';
  import { getFigure } from '../../stage/figure';
  import type { LiveFigure } from '../LiveFigure.svelte';

  interface Props {
    /** Without one there is no button, and files come by a drop or through `open`. */
    label?: string;
    /** Endings that mark the main file, such as ".bvh". */
    endings: readonly string[];
    /** Takes several files as one, the main file first. */
    multiple?: boolean;
    megabytes: number;
    /** `() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })` */
    worker: () => Worker;
    onread: (result: Result, fileName: string, files: readonly File[]) => void;
    /** What to say of the file in use, while there is nothing newer. */
    note?: string;
  }
  let { label, endings, multiple = false, megabytes, worker, onread, note = '' }: Props = $props();

  const figure = getFigure() as LiveFigure;
  let status: HTMLElement;
  let reading: AbortController | undefined = $state.raw();
  let share = $state(0);
  let problem = $state('');

  // A refusal is out of date once the reader has gone on to anything else.
  $effect(() => void (figure.lastStep, (problem = '')));

  function mainOf(files: readonly File[], known: readonly string[] = []): File | undefined {
    return files.find(({ name }) => known.some((end) => name.toLowerCase().endsWith(end)));
  }

  function causeOf(error: unknown): string {
    if (error instanceof FileFault) return error.message;
    return `Reading it failed (${(error as Error).message.slice(0, 120)}).`;
  }

  /** Reads files with progress and Cancel. It gives nothing if they are refused, and says why. */
  export async function read(
    given: readonly File[] | Promise<readonly File[]>,
    name: string,
  ): Promise<Result | undefined> {
    reading?.abort();
    const mine = new AbortController();
    [share, problem, reading] = [0, '', mine];
    try {
      const files = await given;
      checkSize(files, megabytes);
      const { readInWorker } = await import('./readInWorker');
      const progress = (done: number): void => void (share = done);
      return (await readInWorker(worker, files, progress, mine.signal)) as Result;
    } catch (error) {
      if (reading === mine) problem = `${name} could not be opened. ${causeOf(error)}`;
    } finally {
      if (reading === mine) reading = undefined;
    }
  }

  function cancel(): void {
    reading?.abort();
    reading = undefined;
  }

  /** Reads files as if the reader had picked them here. */
  export async function open(given: readonly File[]): Promise<void> {
    const main = mainOf(given, endings) ?? given[0];
    if (!main) return;
    const files = multiple ? [main, ...given.filter((file) => file !== main)] : [main];
    const result = await read(files, main.name);
    if (result) onread(result, main.name, files);
  }

  onMount(() => {
    const target = status.closest('figure');
    if (!target) return;
    // Of several pickers, the one that knows the files takes them, or else the first.
    const stopListening = dropFiles((files) => {
      const pickers = [...target.querySelectorAll<HTMLElement>('[data-endings]')];
      const knowing = pickers.find(({ dataset }) => mainOf(files, dataset.endings?.split(' ')));
      if ((knowing ?? pickers[0]) === status) void open(files);
    })(target);
    return () => {
      stopListening();
      cancel();
    };
  });
</script>

{#if label}<OpenFiles {label} {multiple} onfiles={open} />{/if}
{#if reading}
  <progress aria-label="Reading the file" value={share}></progress>
  <button class="figure-button" type="button" onclick={cancel}>Cancel</button>
{/if}
<p role="status" class={{ problem }} data-endings={endings.join(' ')} bind:this={status}>
  {problem || note}
</p>

<style>
  p {
    order: 1;
    width: 100%;
    margin: 0;
    color: var(--ink-soft);
    text-align: center;
    overflow-wrap: anywhere;
  }

  p:empty {
    position: absolute;
    width: 0;
  }

  .problem {
    color: var(--warning);
  }
</style>
