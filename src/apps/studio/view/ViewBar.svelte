<!-- @component The tools, and what the view shows. -->
<script lang="ts">
  import { shapeChosen } from '../actions/lattice';
  import { frameChosen } from '../actions/view';
  import { getWorkspace } from '../Workspace.svelte';

  const TOOLS = [
    ['move', 'Move', 'W'],
    ['turn', 'Turn', 'E'],
    ['scale', 'Scale', 'R'],
  ] as const;
  const SWITCHES = [
    ['onion', 'Onion skins', 'Ghosts of the frames before and after (O)'],
    ['trail', 'Trail', 'The path of the chosen part (T)'],
    ['framing', 'Framing guide', 'The film’s frame, its thirds and its safe area'],
    ['throughCamera', 'Camera view', 'See what is filmed (0)'],
    ['ownCode', 'My code', 'Play the film on your own functions from projects 1 to 3'],
  ] as const;

  const ws = getWorkspace();
</script>

<div class="bar">
  <div class="joined" role="group" aria-label="Tool">
    {#each TOOLS as [tool, label, key] (tool)}
      <button
        type="button"
        title="{label} ({key})"
        aria-pressed={ws.tool === tool && !ws.lattice}
        onclick={() => (ws.tool = tool)}
      >
        {label}
      </button>
    {/each}
    <button
      type="button"
      title="Bend the chosen actor with a cage of points"
      aria-pressed={Boolean(ws.lattice)}
      onclick={() => shapeChosen(ws)}
    >
      Lattice
    </button>
  </div>
  <button
    type="button"
    title="Fill the view with the chosen actor (F)"
    onclick={() => frameChosen(ws)}
  >
    Frame
  </button>
  <span></span>
  {#each SWITCHES as [name, label, title] (name)}
    <button type="button" {title} aria-pressed={ws[name]} onclick={() => (ws[name] = !ws[name])}>
      {label}
    </button>
  {/each}
  {#if ws.ownCode}{#await import('../own/OwnCode.svelte') then { default: OwnCode }}<OwnCode
      />{/await}{/if}
</div>

<style>
  .bar {
    position: absolute;
    inset: 8px 8px auto;
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    pointer-events: none;
  }

  button {
    pointer-events: auto;
  }

  span {
    flex: 1;
  }
</style>
