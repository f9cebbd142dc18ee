<!-- @component Play, pause, step and scrub a simulation, and word of its blowing up. -->
<script lang="ts">
  import type { NumberField } from '../../model/fields';
  import { fixed } from '../../model/numerals';
  import type { Log } from '../../model/simulation/log';
  import { getFigure } from '../figure';
  import Icon from './Icon.svelte';
  import PlayButton from './PlayButton.svelte';
  import Range from './Range.svelte';

  /** The scrubber spans at least this many seconds, and grows with the run. */
  const LEAST = 5;
  /** Catching up by more seconds than this, as after a link, shows its progress. */
  const FAR = 10;

  const figure = getFigure();
  const rate = figure.model.simulation?.stepsPerSecond ?? 1;
  const { max } = figure.model.fields.step as NumberField;
  const step = $derived(figure.state.step as number);
  const wanted = $derived(figure.settled.step as number);

  // The farthest step seen of this run. Acting after a scrub makes another run, which ends here.
  let seen = { log: figure.state.log as Log, step: 0 };
  const end = $derived.by(() => {
    const log = figure.state.log as Log;
    const farthest = log === seen.log ? seen.step : (log.at(-1)?.[0] ?? 0);
    seen = { log, step: Math.max(farthest, step, wanted) };
    return Math.max(LEAST * rate, seen.step);
  });

  function go(by: number): void {
    figure.pause();
    figure.glide({ step: Math.min(max, Math.max(0, wanted + by)) });
  }
</script>

<div class="transport" data-transport>
  <PlayButton />
  <Range field="step" max={end} scrubber />
  <span>{fixed(step / rate, 2)} s</span>
  <button
    class="figure-button round"
    type="button"
    aria-label="Step back"
    aria-disabled={step === 0}
    onclick={() => go(-1)}
  >
    <Icon name="back" />
  </button>
  <button
    class="figure-button round"
    type="button"
    aria-label="Step forward"
    aria-disabled={step === max}
    onclick={() => go(1)}
  >
    <Icon name="forward" />
  </button>
</div>
<p role="status">
  {#if wanted - step > FAR * rate}
    <label>Replaying the run <progress value={step} max={wanted}></progress></label>
  {:else if figure.frame.run?.blewUp}
    Unstable: it blew up, and has been set up again.
  {:else if step === max}
    This run is as long as one can be. Reset it, or scrub back.
  {/if}
</p>

<style>
  .transport {
    display: flex;
    flex: 1 1 100%;
    gap: 0.5em;
    align-items: center;
    max-width: 32rem;
  }

  span {
    min-width: 7ch;
    color: var(--ink-soft);
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  /* Over the top of the drawing, so that it takes no room while there is nothing to say. */
  p {
    position: absolute;
    inset: 0 0 auto;
    width: fit-content;
    margin: 0 auto;
    padding-inline: 0.6em;
    border-radius: 8px;
    color: var(--warning);
    background: var(--paper);
    font-weight: 600;
    text-align: center;
  }

  label {
    color: var(--ink-soft);
    font-weight: 400;
  }

  progress {
    width: 7em;
    margin-left: 0.3em;
  }
</style>
