<!-- @component The chosen part's position, rotation and scale as numbers. -->
<script lang="ts">
  import { FILM_LIMITS, ROOT, type Channel } from '../../../film/film';
  import type { Performer } from '../../../film/play/Performer';
  import { fixed } from '../../../model/numerals';
  import NumberBox from '../../../stage/controls/NumberBox.svelte';
  import { scaleTo } from '../actions/posing';
  import { getWorkspace } from '../Workspace.svelte';
  import { keyedAt } from './keyedAt';

  let { performer }: { performer: Performer } = $props();

  const ROWS = [
    ['position', 'Position', 0.01],
    ['rotation', 'Rotation', 1],
    ['scale', 'Scale', 0.01],
  ] as const;

  const ws = getWorkspace();

  const { strips, holds } = $derived(performer.actor);
  const hold = $derived(holds.findLast(({ start }) => start <= ws.frame));
  const mover = $derived(
    performer.isFalling(ws.frame)
      ? 'Its fall moves'
      : strips.length
        ? 'Takes move'
        : hold && (ws.frame < hold.end ? 'A parent moves' : 'A parent has moved'),
  );
  const place = $derived(performer.pose(ws.frame)[0].position.map((metres) => fixed(metres, 2)));

  function set(channel: Channel, axis: number, typed: number): void {
    if (channel.startsWith('scale:')) scaleTo(ws, axis, typed);
    else ws.pose({ [channel]: performer.channels.value(channel, ws.frame).with(axis, typed) });
    ws.commit();
  }
</script>

<div class="values">
  <span></span>
  {#each ['x', 'y', 'z'] as name (name)}<b class="axis-{name}" aria-hidden="true">{name}</b>{/each}
  {#each ROWS as [property, label, step] (property)}
    {const channel = $derived(`${property}:${ws.part}` as const)}
    <span data-keyed={keyedAt(performer, channel, ws.frame)}>{label}</span>
    {#each performer.channels.value(channel, ws.frame) as value, axis (axis)}
      <NumberBox
        label="{label} {'xyz'[axis]}"
        {value}
        range={{
          min: -FILM_LIMITS.size,
          max: FILM_LIMITS.size,
          step,
          unit: step === 1 ? '°' : undefined,
        }}
        onenter={(typed) => set(channel, axis, typed)}
      />
    {/each}
  {/each}
</div>
<label title="Scaling along one axis changes the other two, for squash and stretch">
  <input type="checkbox" bind:checked={ws.keepVolume} /> Keep volume
</label>
{#if ws.part === ROOT && mover}
  <p>{mover} it too. Now at ({place.join(', ')}).</p>
{/if}

<style>
  .values {
    display: grid;
    grid-template-columns: 5rem repeat(3, minmax(0, 1fr));
    gap: 0 8px;
    align-items: center;
  }

  .values > :global(input) {
    box-sizing: border-box;
    max-width: 100%;
  }

  b {
    padding-right: 4px;
    text-align: right;
  }
</style>
