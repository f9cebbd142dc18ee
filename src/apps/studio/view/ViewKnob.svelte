<!-- @component A knob over the view, for the pointer and the arrow keys. Its `::after` is the mark that is seen. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Vec2 } from '../../../core/math/vector';
  import { dragged, nudged, type Move } from '../gesture';
  import { getWorkspace } from '../Workspace.svelte';

  interface Props extends HTMLButtonAttributes {
    handle: string;
    pixel: Vec2;
    /** Its own distance from the eye, and those of all the knobs. A nearer one is on top. */
    depth: number;
    depths: readonly number[];
    start: () => Move;
  }
  let { handle, pixel, depth, depths, start, ...rest }: Props = $props();

  const ws = getWorkspace();
  const end = (): void => ws.commit();
</script>

<button
  type="button"
  aria-label="{handle}, by the arrow keys"
  {...rest}
  data-handle={handle}
  hidden={depth <= 0}
  style:translate="{pixel[0].toFixed(1)}px {pixel[1].toFixed(1)}px"
  style:z-index={depths.filter((other) => other > depth).length}
  {@attach dragged(() => start(), end)}
  {@attach nudged(() => start(), end)}
></button>

<style>
  button[data-handle]:enabled {
    --reach: calc(var(--radius, 7px) + 6px);

    position: absolute;
    top: calc(-1 * var(--reach));
    left: calc(-1 * var(--reach));
    width: calc(2 * var(--reach));
    height: calc(2 * var(--reach));
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    cursor: grab;
    touch-action: none;
  }

  button::after {
    content: '';
    position: absolute;
    inset: calc(var(--reach) - var(--radius, 7px));
    border: 2px solid #fff;
    border-radius: var(--corners, 50%);
    background: var(--fill, #8a4fd8);
    box-shadow: 0 1px 3px #0007;
  }

  @media (pointer: coarse) {
    button[data-handle]:enabled {
      --reach: 22px;
    }
  }
</style>
