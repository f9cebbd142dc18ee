<!-- @component The matrix [A | I] in the middle of its row operations. Each row is an equation. -->
<script lang="ts">
  import { clamp, lerp, smoothstep } from '~/core/math/scalar';
  import type { FrameOf } from '~/model/figure';
  import { fixed } from '~/model/numerals';
  import Formula from '~/stage/formula/Formula.svelte';
  import { tex } from '~/stage/formula/tex';
  import { END_TERMS } from '../ends';
  import { LANDING, type default as model } from './model';
  import OperationArrow from './OperationArrow.svelte';

  let { frame }: { frame: FrameOf<typeof model> } = $props();
  const { rows, solved, operation, pivotColumn, progress, carried } = $derived(frame);

  const HEADS = [tex`a`, tex`b`, tex`c`, tex`d`, tex`p_0`, tex`p_1`, tex`u_0`, tex`u_1`];

  const phase = (from: number, to: number): number => clamp((progress - from) / (to - from), 0, 1);
  const travel = $derived(smoothstep(phase(0.05, 0.45)));

  /** The gap that opens above a row for the copy that is to be added to it, in rows. */
  const gap = $derived(
    carried ? 0.8 * (smoothstep(phase(0, 0.3)) - smoothstep(phase(0.66, 0.82))) : 0,
  );

  /** Where a row is drawn, in rows from the top. The rows squeeze up to make the gap. */
  function place(row: number): number {
    if (!operation || progress === 0) return row;
    if (operation.kind !== 'swap') return squeezed(row + (row >= operation.row ? gap : 0));
    if (row === operation.row) return lerp(row, operation.other, travel);
    return row === operation.other ? lerp(row, operation.row, travel) : row;
  }
  const squeezed = (position: number): number => (position * 3) / (3 + gap);

  const isIdle = (row: number): boolean =>
    progress > 0 &&
    row !== operation?.row &&
    (operation?.kind === 'scale' || row !== operation?.other);
</script>

<div
  class={['tableau', { solved }]}
  role="img"
  aria-label="The augmented matrix, by rows: {rows.map((row) => row.entries.join(', ')).join('; ')}"
>
  <div class="row head">
    {#each HEADS as math, j (j)}
      <span style:grid-column={j + (j < 4 ? 2 : 3)} data-term={END_TERMS[j - 4]}>
        <Formula {math} />
      </span>
    {/each}
    <small>value</small>
  </div>
  <div class="rows">
    <div class="row frame"><i class="left"></i><i class="right"></i></div>
    {#each rows as { entries, value, solves, changed }, i (i)}
      <div class={['row', { idle: isIdle(i) }]} style:--place={place(i)}>
        <span class="index">{i + 1}</span>
        {#each entries as entry, j (j)}
          {#if j === 4}<span class="equals">=</span>{/if}
          <span
            class={{
              zero: entry === 0,
              changed: changed[j] && !solved && (progress === 0 || progress >= LANDING),
              aim: operation?.kind !== 'swap' && i === operation?.row && j === pivotColumn,
            }}
            data-term={entry ? END_TERMS[j - 4] : undefined}
          >
            {fixed(entry, 0)}
          </span>
        {/each}
        <span class={['value', { known: solves }]}>
          {#if solves}<var>{solves}</var> ={/if}<span>{fixed(value)}</span>
        </span>
      </div>
    {/each}
    {#if carried && operation?.kind === 'add' && progress > 0}
      <div
        class="row carried"
        style:--place={lerp(
          place(operation.other),
          place(operation.row) - squeezed(gap * 1.1),
          travel,
        )}
        style:opacity={phase(0, 0.1) - phase(0.7, LANDING + 0.05)}
      >
        <i></i>
        {#each carried as entry, j (j)}
          <span style:grid-column={j + (j < 4 ? 2 : 3)}>
            {entry > 0 ? '+' : ''}{fixed(entry, 0)}
          </span>
        {/each}
      </div>
    {/if}
    {#if operation}<OperationArrow {operation} />{/if}
  </div>
</div>

<style>
  .tableau {
    --row: 2.3em;

    width: fit-content;
    margin-inline: auto;
    padding-left: 2.1em;
    font:
      min(19px, 4.05cqw) / 1 KaTeX_Main,
      serif;
  }

  /* Beside the plot it has a little over half of the figure. */
  @container figure (width >= 820px) {
    .tableau {
      font-size: min(19px, 2.15cqw);
    }
  }

  .rows {
    position: relative;
    height: calc(4 * var(--row));
  }

  .row {
    display: grid;
    grid-template-columns: 0.9em repeat(4, 1.8em) 1.1em repeat(4, 1.8em) 5.4em;
    place-items: center;
    height: var(--row);
  }

  .head {
    height: 1.7em;
  }

  .rows > .row {
    position: absolute;
    top: calc(var(--place) * var(--row));
  }

  .row > * {
    z-index: 1;
    grid-row: 1;
  }

  .rows > .frame {
    top: 0;
    height: 100%;
  }

  i {
    place-self: stretch;
    border-radius: 0.4em;
  }

  .frame i {
    z-index: 0;
    background: var(--paper-sunk);
  }

  .left {
    grid-column: 2 / 6;
  }

  .right {
    grid-column: 7 / 11;
  }

  .solved .right {
    box-shadow: 0 0 0 1.5px var(--ink);
  }

  .index {
    place-self: center start;
    color: var(--ink-soft);
    font: 12px var(--sans);
  }

  .zero,
  .equals,
  .value {
    color: var(--ink-soft);
  }

  .changed {
    font-weight: bold;
  }

  .known {
    color: var(--ink);
  }

  .aim {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px var(--ink);
  }

  .idle {
    opacity: 0.3;
  }

  small {
    grid-column: 11;
    justify-self: end;
    color: var(--ink-soft);
    font: 13px var(--sans);
  }

  .value {
    font-size: 0.9em;
    justify-self: end;
    white-space: nowrap;
  }

  .value span {
    display: inline-block;
    min-width: 3.3em;
    text-align: right;
  }

  var {
    font-family: KaTeX_Math, serif;
  }

  .carried {
    z-index: 2;
    color: var(--ink);
  }

  .carried i {
    grid-column: 2 / 11;
    margin-block: 0.45em;
    background: var(--paper-raised);
    box-shadow:
      0 0 0 1px var(--ink),
      0 2px 6px #0003;
  }
</style>
