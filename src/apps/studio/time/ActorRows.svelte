<!-- @component An actor in the dope sheet: all its keys in one row, and once it is chosen a row for each track. -->
<script lang="ts">
  import { entriesOf, ROOT, splitChannel, type Channel } from '../../../film/film';
  import type { Performer } from '../../../film/play/Performer';
  import { tracksOf } from '../actions/keys.svelte';
  import { channelName, keyedChannels } from '../names';
  import { getWorkspace } from '../Workspace.svelte';
  import KeyLane from './KeyLane.svelte';
  import SpanRows from './SpanRows.svelte';

  let {
    performer,
    isOpen,
    ontoggle,
  }: { performer: Performer; isOpen: boolean; ontoggle: () => void } = $props();

  const ws = getWorkspace();
  const { actor } = $derived(performer);
  const { id, tracks } = $derived(actor);
  const isChosen = $derived(ws.actor?.id === id);
  const hasKeys = $derived(Object.keys(tracks).length > 0);

  function chooseChannel(channel: Channel): void {
    const [property, name] = splitChannel(channel);
    ws.choose(id, property === 'control' || property === 'lattice' ? ROOT : name);
    if (property === 'lattice') ws.shaping = true;
    ws.channel = channel;
  }
</script>

<div
  class={['row', 'actor', { chosen: isChosen }]}
  data-actor={actor.name}
  {@attach (row) => void (isChosen && row.scrollIntoView({ block: 'nearest' }))}
>
  <div class="names">
    <button
      type="button"
      class="fold"
      aria-label="Tracks of {actor.name}"
      aria-expanded={isOpen}
      disabled={!hasKeys}
      onclick={ontoggle}
    ></button>
    <button type="button" class="name" aria-pressed={isChosen} onclick={() => ws.choose(id)}>
      {actor.name}
    </button>
  </div>
  <KeyLane
    tracks={tracksOf(actor)}
    lists={entriesOf(tracks).map(([, keys]) => keys)}
    onpress={() => isChosen || ws.choose(id)}
  />
</div>
<SpanRows {performer} />
{#if isOpen}
  {#each keyedChannels(performer) as channel (channel)}
    {const keys = $derived(tracks[channel] ?? [])}
    <div class="row">
      <button
        type="button"
        class="name"
        aria-pressed={isChosen && ws.channel === channel}
        onclick={() => chooseChannel(channel)}
      >
        {channelName(performer, channel)}
      </button>
      <KeyLane
        tracks={[`${id} ${channel}`]}
        lists={[keys]}
        onpress={() => chooseChannel(channel)}
      />
    </div>
  {/each}
{/if}

<style>
  .actor {
    border-top: 1px solid var(--rule);
  }

  .chosen {
    background: color-mix(in srgb, var(--playhead) 10%, transparent);
  }

  .names {
    display: flex;
    min-width: 0;
  }

  .row.actor .names .name {
    flex: 1;
    padding-left: 0;
    color: var(--ink);
    font-weight: 600;
  }

  .actor .fold {
    flex: none;
    width: 26px;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
  }

  .fold::after {
    content: '';
    width: 6px;
    height: 6px;
    border: solid var(--ink-soft);
    border-width: 0 1.5px 1.5px 0;
    rotate: -45deg;
  }

  .fold[aria-expanded='true']::after {
    rotate: 45deg;
  }

  .fold:disabled {
    visibility: hidden;
  }
</style>
