<!-- @component Runs a search in a Worker, and writes each generation into the figure as it arrives. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { singleClick } from '~/platform/singleClick';
  import { Thread, webWorker } from '~/platform/workers/Thread';
  import type { Figure } from '~/stage/figure';
  import { GENERATIONS } from './evolution';
  import type model from './model';
  import type { Breeder } from './worker';

  let { figure }: { figure: Figure<typeof model> } = $props();
  let thread: Thread<Breeder> | undefined = $state.raw();
  let failed = $state(false);
  const done = $derived(figure.settled.history.length);

  function stop(): void {
    thread?.close();
    thread = undefined;
  }

  /** A search that was cut off is run again, and goes on from where it was. One that is over takes a new seed. */
  async function evolve(): Promise<void> {
    const { speed, thrift, air, seed: last } = figure.settled;
    const seed = done === GENERATIONS ? (last % 999) + 1 : last;
    let history = done === GENERATIONS ? [] : figure.settled.history;
    figure.change({ history, seed, generation: GENERATIONS });
    figure.commit();
    const own = (thread = new Thread<Breeder>(
      webWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
    ));
    failed = false;
    const searchOf = (state: typeof figure.settled): string =>
      String([state.speed, state.thrift, state.air, state.seed, state.history]);
    let expected = searchOf(figure.settled);
    try {
      for (let generation = 0; generation < GENERATIONS; generation++) {
        const row = await own.call((breeder) => breeder.next({ speed, thrift, air }, seed));
        // The reader has changed the reward, or undone the search.
        if (!row || searchOf(figure.settled) !== expected) break;
        if (generation < history.length) continue;
        const inDrag = figure.inGesture;
        figure.change({ history: (history = [...history, row]) });
        if (!inDrag) figure.commit(generation > 0);
        expected = searchOf(figure.settled);
      }
    } catch {
      failed = thread === own;
    }
    if (thread === own) stop();
  }

  onDestroy(stop);
</script>

<div class="evolve" aria-busy={Boolean(thread)}>
  <button
    class="figure-button"
    type="button"
    onclick={singleClick(() => (thread ? stop() : void evolve()))}
  >
    {thread ? 'Stop' : done === GENERATIONS ? 'Evolve again' : done ? 'Evolve on' : 'Evolve'}
  </button>
  {#if thread}<progress aria-label="Generations" value={done} max={GENERATIONS}></progress>{/if}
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
