<!-- @component The boxes for one number, vector or matrix. An entry that cannot be read blocks the check. -->
<script lang="ts">
  import { readEntry } from '../../coursework/entry';
  import { entriesOf } from '../../coursework/markPrediction';
  import { fixed, placesOf, tuple } from '../../model/numerals';
  import type { Ask, Prediction } from '../../model/task';
  import { TEXT_TYPE } from '../../stage/controls/textType';
  import type { Work } from './work';

  interface Props {
    attempt: Work;
    name: string;
    ask: Ask;
    /** Given once it may be shown. */
    right?: Prediction;
  }
  let { attempt, name, ask, right }: Props = $props();

  const [rows, columns] = $derived(ask.shape ?? [1, 1]);
  const texts = $derived(entriesOf(attempt.progress.answer, name, ask));
  const entries = $derived(texts.map((text) => readEntry(text, ask.unit)));
  const label = $derived(ask.unit ? `${ask.label}\u00a0(${ask.unit})` : ask.label);
  const places = $derived(ask.unit === '°' ? 1 : 3);
  /** The entry that is half written, and so not yet complained of. */
  let typing: number | undefined = $state();

  const problems = $derived(entries.map((entry) => ('problem' in entry ? entry.problem : '')));
  const problem = $derived(problems.find((text, i) => text && texts[i] && i !== typing));
  /** How anything but a plain number was understood. */
  const reading = $derived.by(() => {
    const entry = entries[typing ?? 0];
    const plain = /^\s*[-−]?\d*\.?\d*\s*$/.test(texts[typing ?? 0]);
    return 'value' in entry && !plain ? `Read as ${withUnit(fixed(entry.value, places))}` : '';
  });

  function type(i: number, text: string): void {
    typing = i;
    attempt.setAnswer({ ...attempt.progress.answer, [name]: texts.with(i, text) });
  }

  function written(value: Prediction): string {
    const shown = Math.max(...[value].flat().map((part) => placesOf(Number(part.toFixed(places)))));
    if (typeof value === 'number') return withUnit(fixed(value, shown));
    if (rows === 1 || columns === 1) return withUnit(tuple(value, shown));
    const row = (i: number): string => tuple(value.slice(i * columns, (i + 1) * columns), shown);
    return `${withUnit(Array.from({ length: rows }, (_, i) => row(i)).join(', '))}, by rows`;
  }

  function withUnit(text: string): string {
    const { unit = '' } = ask;
    return /^[a-z]/i.test(unit) ? `${text}\u00a0${unit}` : text + unit;
  }

  function labelOf(i: number): string {
    if (texts.length === 1) return label;
    if (rows === 1 || columns === 1) return `${label}, entry ${i + 1}`;
    return `${label}, row ${Math.floor(i / columns) + 1}, column ${(i % columns) + 1}`;
  }
</script>

<div class="ask" data-ask={name}>
  <span aria-hidden="true">{label}</span>
  <div class={['boxes', { bracketed: texts.length > 1 }]} style:--columns={columns}>
    {#each texts as text, i (i)}
      <input
        type={TEXT_TYPE}
        aria-label={labelOf(i)}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        readonly={!attempt.open}
        value={text}
        oninput={(event) => type(i, event.currentTarget.value)}
        oninvalid={() => (typing = undefined)}
        onblur={() => (typing = undefined)}
        {@attach (input) => input.setCustomValidity(problems[i])}
      />
    {/each}
  </div>
  <p role="status" class={{ problem: problem && right === undefined }}>
    {#if right !== undefined}
      It is {written(right)}.
    {:else}
      {problem ?? reading}
    {/if}
  </p>
</div>

<style>
  .ask {
    width: min-content;
    min-width: 15rem;
    max-width: 100%;
    font: 16px/1.4 var(--sans);
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 6.5rem));
    gap: 6px;
    width: max-content;
    max-width: 100%;
    margin-top: 0.3rem;
  }

  .bracketed {
    padding: 4px 8px;
    border-inline: 2px solid var(--guide);
    border-radius: 8px;
  }

  input {
    box-sizing: border-box;
    width: 100%;
    height: 44px;
    padding-inline: 0.6em;
    border: 1px solid var(--guide);
    border-radius: 8px;
    color: var(--ink);
    background: var(--paper-raised);
    font: inherit;
  }

  input:read-only {
    border-color: var(--rule);
    background: none;
  }

  p {
    min-height: 1.4em;
    margin: 0.25rem 0 0;
    color: var(--ink-soft);
    font-size: 15px;
  }

  .problem {
    color: var(--warning);
  }
</style>
