<!-- @component A chapter's one take chooser. It floats at the top while a figure that follows it is in view. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fileNameIn } from '../../model/shelf';
  import OpenFiles from '../../platform/files/OpenFiles.svelte';
  import Menu from '../../stage/controls/Menu.svelte';
  import { AS_IN_THE_TEXT, chapterTake } from './chapterTake.svelte';
  import { takeFiles } from './takeFiles';

  let bar: HTMLElement;

  const followers = $derived([...chapterTake.followers]);
  const seen = $derived(followers.find(({ figure }) => figure.onScreen));
  const options: Record<string, string> = $derived({
    [AS_IN_THE_TEXT]: 'As in the text',
    ...followers[0]?.options,
  });
  const chosen = $derived(chapterTake.choice?.take ?? AS_IN_THE_TEXT);
  const values = $derived([...new Set([...Object.keys(options), ...takeFiles.values, chosen])]);

  /** On a phone it would cover a figure, so it waits to be called from one, and leaves once it has been used. */
  let calledFor: typeof seen = $state.raw();
  const called = $derived(Boolean(chapterTake.reachedFrom) || calledFor === seen);
  $effect(() => {
    if (!chapterTake.reachedFrom) return;
    calledFor = untrack(() => seen);
    bar.querySelector('select')?.focus();
  });

  /** The bar is last in the page, so leaving it by keyboard goes back to the figure. */
  function onkeydown(event: KeyboardEvent): void {
    const last = event.shiftKey ? 'select' : 'button';
    const leaves = event.key === 'Tab' && (event.target as Element).matches(last);
    if (!chapterTake.reachedFrom || !(leaves || event.key === 'Escape')) return;
    event.preventDefault();
    chapterTake.reachedFrom.focus();
  }

  function onfocusout({ relatedTarget }: FocusEvent): void {
    if (!bar.contains(relatedTarget as Node)) chapterTake.reachedFrom = undefined;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<aside
  aria-label="The chapter's take"
  class={{ seen, called }}
  data-chapter-take
  data-chrome
  bind:this={bar}
  {onkeydown}
  {onfocusout}
>
  <span aria-hidden="true">Take</span>
  <Menu
    label="Take for the whole chapter"
    names={values.map((value) => fileNameIn(value) ?? options[value])}
    value={values.indexOf(chosen)}
    onenter={(i) => {
      calledFor = undefined;
      chapterTake.choose(values[i]);
    }}
  />
  <OpenFiles label="Open BVH" onfiles={(files) => (seen ?? followers[0]).open(files)} />
</aside>

<style>
  aside {
    position: fixed;
    z-index: 5;
    top: 0.4rem;
    right: 0.5rem;
    display: flex;
    visibility: hidden;
    gap: 0.5rem;
    align-items: center;
    padding: 0.25rem 0.3rem 0.25rem 0.9rem;
    border: 1px solid var(--rule);
    border-radius: 27px;
    color: var(--ink-soft);
    background: var(--paper);
    box-shadow: 0 2px 10px #0002;
    font: 15px/1.2 var(--sans);
  }

  .seen.called {
    visibility: visible;
  }

  @media (width >= 40rem) {
    .seen {
      visibility: visible;
    }
  }

  aside > :global(select) {
    max-width: 9.6rem;
  }

  aside > :global(select:focus) {
    outline: 2px solid var(--accent);
  }
</style>
