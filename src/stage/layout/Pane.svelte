<!-- @component One of `Panes`, when it holds several things, or needs a heading or a width on phones. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Term } from '../terms';

  interface Props {
    title?: string;
    term?: Term;
    /** A CSS length. Keeps a lesser picture small once the panes have stacked on a phone. */
    phoneWidth?: string;
    children: Snippet;
  }
  let { title, term, phoneWidth, children }: Props = $props();
</script>

<div class={['pane', { narrowed: phoneWidth }]} style:--phone-width={phoneWidth}>
  {#if title}<div class="title"><span data-term={term}>{title}</span></div>{/if}
  {@render children()}
</div>

<style>
  .pane {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
  }

  .pane:not(:has(> :global(*))) {
    display: none;
  }

  @container figure (width < 640px) {
    .narrowed {
      width: min(100%, var(--phone-width));
      margin-inline: auto;
    }
  }

  .title {
    color: var(--ink-soft);
    font-size: 15px;
    font-weight: 600;
    text-align: center;
  }
</style>
