<!-- @component Runs a search in a Worker, and writes each generation into the figure as it arrives. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { Thread, webWorker } from '~/platform/workers/Thread';
  import type { Figure } from '~/stage/figure';
  import { GENERATIONS, type Generation } from './evolution';
  import type model from './model';
  import type { Breeder } from './worker';

  let { figure }: { figure: Figure<typeof model> } = $props();
  let thread: Thread<Breeder> | undefined = $state.raw();
  let failed = $state(false);

  function stop(): void {
    thread?.close();
    thread = undefined;
  }

  async function evolve(): Promise<void> {
    const { speed, thrift, air } = figure.settled;
    const seed = figure.settled.history.length
      ? (figure.settled.seed % 999) + 1
      : figure.settled.seed;
    const own = (thread = new Thread<Breeder>(
      webWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
    ));
    failed = false;
    let history: readonly Generation[] = [];
    try {
      while (history.length < GENERATIONS) {
        const row = await own.call((breeder) => breeder.next({ speed, thrift, air }, seed));
        // Undo, reset or a phrase has put another history there.
        if (!row || (history.length > 0 && String(figure.settled.history) !== String(history)))
          break;
        history = [...history, row];
        const dragging = figure.inGesture;
        figure.change(
          history.length > 1 ? { history } : { history, seed, generation: GENERATIONS },
        );
        if (!dragging) figure.commit(history.length > 1);
      }
    } catch {
      failed = thread === own;
    }
    if (thread === own) stop();
  }

  onDestroy(stop);
</script>

<div class="evolve" aria-busy={Boolean(thread)}>
  <button class="figure-button" type="button" disabled={Boolean(thread)} onclick={evolve}>
    {figure.settled.history.length && !thread ? 'Evolve again' : 'Evolve'}
  </button>
  {#if thread}<progress
      aria-label="Generations"
      value={figure.settled.history.length}
      max={GENERATIONS}
    ></progress>{/if}
  {#if failed}<span role="alert">The search stopped. Try again.</span>{/if}
</div>

<style>
  .evolve {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }

  button {
    font-weight: 600;
  }

  progress {
    width: 6em;
  }
</style>
