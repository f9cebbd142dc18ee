<!-- @component A formula from `tex`, with `values` shown in its slots. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { slotText } from './slots';
  import type { Typeset } from './tex';

  interface Props {
    math: Typeset;
    /** Numbers, or words of the figure's own, by slot name. */
    values?: Readonly<Record<string, number | string>>;
  }
  let { math, values = {} }: Props = $props();

  function textFor(from: typeof values, name: string, pattern: string): string {
    if (!(name in from)) throw new Error(`A formula has the slot "${name}" but no value for it.`);
    return slotText(from[name], pattern);
  }

  // The markup is made once for each formula. After that only the slots' text changes.
  const html = $derived(
    math.replace(/data-slot="(\w+)" data-pattern="([^"]+)">/g, (tag, name, pattern) =>
      untrack(
        () => tag + textFor(values, name, pattern).replace(/[<&]/g, (c) => `&#${c.charCodeAt(0)};`),
      ),
    ),
  );

  let element: HTMLElement;
  $effect(() => {
    void html;
    const slots = [...element.querySelectorAll<HTMLElement>('[data-slot]')].map((slot) => ({
      text: slot.firstChild ?? slot.appendChild(new Text()),
      name: slot.dataset.slot ?? '',
      pattern: slot.dataset.pattern ?? '',
      shown: undefined as number | string | undefined,
    }));
    if (!slots.length) return;
    $effect(() => {
      const now = values;
      for (const slot of slots) {
        if (slot.shown === now[slot.name] && slot.shown !== undefined) continue;
        slot.shown = now[slot.name];
        slot.text.nodeValue = textFor(now, slot.name, slot.pattern);
      }
    });
  });
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- KaTeX's output, made by the build -->
<span class="formula" bind:this={element}>{@html html}</span>

<style>
  .formula :global(.katex) {
    font-size: 1.1em;
  }

  /* An array here lines up the terms of sums, which need less room than a matrix's entries. */
  .formula :global(.arraycolsep) {
    width: 0.12em !important;
  }

  .formula :global(span[data-slot]) {
    display: inline-block;
    text-align: right;
    white-space: pre;
  }
</style>
