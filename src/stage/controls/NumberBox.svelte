<!-- @component A number that can be typed over. A bad entry is explained and changes nothing, and a new value replaces it. -->
<script lang="ts">
  import { fixed, placesOf, readNumber } from '../../model/numerals';
  import { TEXT_TYPE } from './textType';

  interface Props {
    label: string;
    value: number;
    range: { min: number; max: number; step: number; unit?: string; whole?: boolean };
    /** Show every digit that the value has, and not just those of its step. */
    exact?: boolean;
    onenter: (value: number) => void;
  }
  let { label, value, range, exact = false, onenter }: Props = $props();

  const places = $derived(placesOf(range.step));
  const shown = $derived(
    fixed(value, exact ? Math.max(places, placesOf(Number(value.toFixed(6)))) : places),
  );
  const digits = $derived(Math.max(...[range.min, range.max].map((v) => fixed(v, places).length)));

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const { min, max, unit, whole } = range;
    const typed = readNumber(input.value, unit);
    if (typed === undefined || typed < min || typed > max || (whole && !Number.isInteger(typed))) {
      const kind = whole ? 'whole number' : 'number';
      const form = typed === undefined ? ', written like 2, 0.5 or 1/3' : '';
      input.setCustomValidity(`Type a ${kind} from ${min} to ${max}${form}.`);
      input.reportValidity();
    } else {
      onenter(typed);
      input.value = shown;
    }
  }
</script>

<input
  type={TEXT_TYPE}
  aria-label={label}
  autocomplete="off"
  spellcheck="false"
  value={shown}
  style:width="{exact ? 8 : digits + 0.4}ch"
  {onchange}
  {@attach (input) => void (shown && input.setCustomValidity(''))}
  oninput={(event) => event.currentTarget.setCustomValidity('')}
  onfocus={(event) => event.currentTarget.select()}
  onblur={({ currentTarget: input }) => {
    if (input.validity.valid) input.value = shown;
  }}
/>

<style>
  input {
    box-sizing: content-box;
    height: 28px;
    padding: 0 2px;
    border: 0;
    border-bottom: 1px dotted var(--guide);
    border-radius: 0;
    color: inherit;
    background: none;
    font: 16px var(--sans);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  input:invalid {
    border-bottom: 2px solid var(--warning);
  }
</style>
