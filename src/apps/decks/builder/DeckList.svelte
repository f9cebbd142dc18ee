<!-- @component The instructor's decks, and the course's to start from. -->
<script lang="ts">
  import { address } from '../../../platform/address';
  import OpenFiles from '../../../platform/files/OpenFiles.svelte';
  import { singleClick } from '../../../platform/singleClick';
  import { store } from '../../../platform/store/page.svelte';
  import RowAction from '../../desk/RowAction.svelte';
  import type { Source } from '../catalogue';
  import { lengthOf, titleOf, type Deck } from '../deck';
  import { keepCopy } from '../keep';
  import { DECK } from '../kind';
  import { editPath, keptPath } from '../links';

  interface Props {
    sources: readonly Source[];
    /** From one of ours, or from nothing. */
    onstart: (source?: Source) => void;
    onfiles: (files: File[]) => void;
  }
  let { sources, onstart, onfiles }: Props = $props();

  /** Each keeps its row, with the key that brings it back. */
  let deleted: { deck: Deck; undo?: string }[] = $state.raw([]);

  const rows = $derived.by(() => {
    const kept: typeof deleted = store.all(DECK).map(({ value }) => ({ deck: value }));
    const gone = deleted.filter(({ deck }) => !store.get(DECK, deck.id));
    return [...kept, ...gone].sort((a, b) => b.deck.id.localeCompare(a.deck.id));
  });

  function remove(deck: Deck): void {
    const others = deleted.filter((row) => row.deck.id !== deck.id);
    deleted = [...others, { deck, undo: store.remove(DECK, deck.id) }];
  }
</script>

{#if rows.length}
  <h2>Your decks</h2>
  <ul class="plain-list" data-own-decks>
    {#each rows as { deck, undo } (deck.id)}
      {const title = $derived(titleOf(deck))}
      <li>
        <div class="name">
          {#if undo}<s>{title}</s>{:else}<a href={address(editPath(deck.id))}>{title}</a>{/if}
          <span class="small-print">{undo ? 'Deleted.' : lengthOf(deck)}</span>
        </div>
        <div class="desk-row">
          {#if !undo}
            <RowAction
              label="Edit"
              of={title}
              act={() => location.assign(address(editPath(deck.id)))}
            />
            <RowAction
              label="Present"
              of={title}
              act={() => location.assign(address(keptPath(deck.id, '?present')))}
            />
            <RowAction
              label="Duplicate"
              of={title}
              act={() => keepCopy(store, { deck, pictures: store.files(DECK, deck.id) })}
            />
          {/if}
          <RowAction
            label={undo ? 'Undo' : 'Delete'}
            of={undo ? `deleting ${title}` : title}
            act={() => (undo ? store.restore(undo) : remove(deck))}
          />
        </div>
      </li>
    {/each}
  </ul>
{/if}

<div class="desk-row heading">
  <h2>Start from one of ours</h2>
  <button class="figure-button" type="button" onclick={singleClick(onstart)}>
    Start from nothing
  </button>
  <OpenFiles label="Open a deck’s file" {onfiles} />
</div>
<ul class="plain-list ours">
  {#each sources as source (source.page)}
    <li>
      <div class="name">
        <a href={address(`/${source.page}/`)}>{source.title}</a>
        <span class="small-print">{source.kicker} · {source.slides.length + 1} slides</span>
      </div>
      <RowAction label="Adapt" of={source.title} act={() => onstart(source)} />
    </li>
  {/each}
</ul>

<style>
  ul {
    margin-block: 1rem 3rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: center;
    padding-block: 0.55rem;
    border-top: 1px solid var(--rule);
  }

  .ours {
    columns: 22rem;
    column-gap: 3rem;
    margin-bottom: 0;
  }

  .ours li {
    break-inside: avoid;
  }

  .name {
    flex: 1 1 12rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .name > :first-child {
    color: inherit;
    font: 600 1.1rem/1.3 var(--serif);
  }

  .name > a:not(:hover) {
    text-decoration: none;
  }

  span {
    display: block;
  }

  .heading h2 {
    margin-right: auto;
  }
</style>
