<!-- @component Round billboards of all sizes, piled on black. Ring number i is under i of them. -->
<script lang="ts">
  import type { Vector } from '~/core/math/vector';

  let { pixels }: { pixels: Vector[] } = $props();

  const fill = (pixel: Vector): string =>
    `rgb(${pixel.map((light) => Math.round(255 * light)).join(' ')})`;
</script>

<svg viewBox="-70 -36 140 72" aria-hidden="true">
  <rect x="-70" y="-36" width="140" height="72" rx="4" fill={fill(pixels[0])} />
  {#each pixels as pixel, i (i)}<circle cy={0.3 * i} r={33 - i} fill={fill(pixel)} />{/each}
</svg>

<style>
  svg {
    display: block;
    width: min(88%, 17rem);
    margin: 0 auto 0.4rem;
  }
</style>
