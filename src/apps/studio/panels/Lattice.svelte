<!-- @component Adds a lattice to the chosen actor, and says what a drag of its points does. -->
<script lang="ts">
  import {
    REACHES,
    restedLattice,
    withoutLattice,
    type Reach,
  } from '../../../film/edit/latticeEdits';
  import type { Performer } from '../../../film/play/Performer';
  import { singleClick } from '../../../platform/singleClick';
  import { addLattice, LATTICE_SIZES } from '../actions/lattice';
  import { getWorkspace } from '../Workspace.svelte';

  let { performer }: { performer: Performer } = $props();

  const EFFECTS: Record<Reach, string> = {
    Point: 'A drag moves one point, for a dent or a bump.',
    Level: 'A drag moves a whole level, to squash, stretch or lean it.',
    Swell: 'Drag a point outward or inward, and its level widens or narrows.',
  };

  const ws = getWorkspace();
  const { actor } = $derived(performer);
  const isShaped = $derived(performer.latticeOffsets(ws.frame).flat().some(Boolean));
  let size = $state(0);

  function rest(): void {
    ws.pose(restedLattice(actor));
    ws.commit();
  }

  function remove(): void {
    ws.editActor(withoutLattice(actor));
    ws.say('The lattice and its keys were removed. Undo brings them back.');
  }
</script>

{#if actor.lattice}
  <div class="joined wide" role="group" aria-label="What a drag of the lattice moves">
    {#each REACHES as reach (reach)}
      <button
        type="button"
        aria-pressed={ws.shaping && ws.reach === reach}
        onclick={() => ([ws.shaping, ws.reach] = [true, reach])}
      >
        {reach}
      </button>
    {/each}
  </div>
  <p>{ws.lattice ? EFFECTS[ws.reach] : 'Choose one of these to show its points.'}</p>
  <div
    class="line"
    {@attach (line) => void (ws.shaping && line.scrollIntoView({ block: 'nearest' }))}
  >
    <button type="button" disabled={!isShaped} onclick={rest}>Unbend at frame {ws.frame}</button>
    <button type="button" aria-label="Remove the lattice" onclick={singleClick(remove)}>
      Remove
    </button>
  </div>
{:else}
  <p>A cage of points that bends all that is inside it.</p>
  <div class="line">
    <select aria-label="Points of the lattice" bind:value={size}>
      {#each LATTICE_SIZES as counts, i (i)}<option value={i}>
          {counts.join(' × ')} points
        </option>{/each}
    </select>
    <button type="button" onclick={singleClick(() => addLattice(ws, LATTICE_SIZES[size]))}>
      Add a lattice
    </button>
  </div>
{/if}
