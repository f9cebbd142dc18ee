<script lang="ts">
  import { lateParts } from './lateParts.svelte';

  interface Props {
    source: string;
    label: string;
    editing: boolean;
    onchange: (source: string) => void;
  }
  let { source, label, editing = $bindable(), onchange }: Props = $props();

  const html = $derived(lateParts()?.renderMarkdown(source));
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
    {#if html === undefined}
      {#each source.split(/\n{2,}/) as paragraph, i (i)}<p>{paragraph}</p>{/each}
    {:else}
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- renderMarkdown escapes all of the reader's markup -->
      {@html html}
    {/if}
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

  /* A formula can be pushed anywhere by its spacing commands, but not out of its cell. */
  .text {
    max-width: var(--measure);
    min-height: 1.6em;
    contain: paint;

    :global {
      > * {
        margin-block: 0.6em;
      }

      > :first-child {
        margin-top: 0;
      }

      > :last-child {
        margin-bottom: 0;
      }

      h2 {
        font-size: 1.3em;
      }

      .katex-display,
      pre {
        overflow: auto hidden;
      }
    }
  }
</style>
