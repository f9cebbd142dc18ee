<!-- @component Lets a click choose the nearest bone. The menu of bones does the same for the keyboard. -->
<script lang="ts">
  import { distanceToBone } from '~/core/deform/automatic-weights';
  import type { Vector } from '~/core/math/vector';
  import { getSpace } from '~/stage/space';
  import { pathThrough } from '~/stage/svg/paint';

  interface Props {
    links: readonly { bone: number; ends: readonly Vector[] }[];
    onpick: (bone: number) => void;
  }
  let { links, onpick }: Props = $props();

  const space = getSpace();
  const lines = $derived(links.map(({ ends }) => ends.map(space.toScreen)));

  function onclick(event: MouseEvent): void {
    const pixel = space.pixelOf(event as PointerEvent);
    const misses = lines.map(([from, to]) => distanceToBone(pixel, [from, to]));
    onpick(links[misses.indexOf(Math.min(...misses))].bone);
  }
</script>

<path role="presentation" d={lines.map(pathThrough).join('')} {onclick} />

<style>
  path {
    fill: none;
    stroke: transparent;
    stroke-width: 16;
    pointer-events: stroke;
    cursor: pointer;
  }
</style>
