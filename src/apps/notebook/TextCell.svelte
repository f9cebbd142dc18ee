<script lang="ts">
  import Markdown from '../authoring/Markdown.svelte';
  import { lateParts } from './lateParts.svelte';

  interface Props {
    source: string;
    label: string;
    editing: boolean;
    onchange: (source: string) => void;
  }
  let { source, label, editing = $bindable(), onchange }: Props = $props();
</script>

<div class="text-cell">
  {#if editing}
    <textarea
      aria-label={label}
      placeholder="Markdown, with maths between dollars: $t^2$"
      value={source}
      oninput={({ currentTarget }) => onchange(currentTarget.value)}
      onkeydown={({ key }) => key === 'Escape' && (editing = false)}
      {@attach (area) => area.focus()}></textarea>
  {/if}
  <div class="text" role="presentation" ondblclick={() => (editing = true)} data-text>
    <Markdown {source} waits={!lateParts()} />
  </div>
</div>

<style>
  .text-cell {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem 1.8rem;
    align-items: start;
  }

  @media (width >= 62rem) {
    .text-cell:has(textarea) {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    }
  }

  textarea {
    min-height: 6em;
    padding: 0.7em;
    border: 1px solid var(--rule);
    border-radius: 8px;
    color: inherit;
    background: var(--paper-raised);
    font: 14px/1.55 var(--mono);
    resize: vertical;
    field-sizing: content;
  }

  .text {
    max-width: var(--measure);
    min-height: 1.6em;
  }

  .text :global(h2) {
    font-size: 1.3em;
  }

  /* Source has characters that would fetch the whole of the text's font. */
  .text :global([data-markdown='plain']) {
    color: var(--ink-soft);
    font: 14px/1.7 var(--mono);
  }
</style>
