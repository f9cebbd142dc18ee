<!-- @component A user's Markdown with maths. Its tags stay text. The typesetter is fetched on first use. -->
<script lang="ts" module>
  let renderer: typeof import('./markdown') | undefined = $state.raw();

  /** Wait for this before measuring or printing. Until then, and if it fails, the source is shown. */
  export async function loadMarkdown(): Promise<void> {
    renderer = await import('./markdown').catch(() => undefined);
  }
</script>

<script lang="ts">
  import { fillSlots, type Givens } from '../../coursework/questions/slots';

  interface Props {
    source: string;
    /** What `{{name}}` stands for. */
    givens?: Givens;
    /** One line with no paragraphs, as in a label or a heading. */
    inline?: boolean;
    /** The typesetter is not fetched while this is set. */
    waits?: boolean;
  }
  let { source, givens = {}, inline = false, waits = false }: Props = $props();

  $effect(() => {
    if (!waits && !renderer) void loadMarkdown();
  });
</script>

<svelte:element
  this={inline ? 'span' : 'div'}
  class={['markdown', { plain: !renderer }]}
  data-markdown={renderer ? 'typeset' : 'plain'}
>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- renderMarkdown escapes all of the user's markup -->
  {#if renderer}{@html renderer.renderMarkdown(source, givens, inline)}
  {:else}{fillSlots(source, givens)}{/if}
</svelte:element>

<style>
  .markdown {
    overflow-wrap: anywhere;
  }

  .plain {
    white-space: pre-wrap;
  }

  /* A formula can be pushed anywhere by its spacing commands, but not out of its box. */
  span {
    display: inline-block;
    max-width: 100%;
    vertical-align: top;
    contain: paint;
  }

  div {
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

      :is(h2, h3) {
        font-size: 1.15em;
      }

      .katex-display,
      pre {
        padding-block: 0.2em;
        overflow: auto hidden;
      }

      pre {
        padding: 0.7em 0.9em;
        border-radius: 8px;
        background: var(--paper-sunk);
      }

      :is(th, td) {
        padding: 0.2em 0.8em;
        border-bottom: 1px solid var(--rule);
      }
    }
  }

  .markdown :global(.katex) {
    font-size: 1.1em;
  }
</style>
