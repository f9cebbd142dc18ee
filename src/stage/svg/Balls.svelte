<!-- @component Solid balls of one size, lit from the upper left. -->
<script lang="ts">
  import type { Vec2 } from '../../core/math/vector';
  import { getSpace } from '../space';
  import { dotsAt, type Paint } from './paint';

  interface Props extends Paint {
    points: readonly Vec2[];
    /** In the stage's own units across. */
    radius: number;
  }
  let { points, radius, term, tone, opacity }: Props = $props();

  const space = getSpace();
  const r = $derived(space.toScreen([radius, 0])[0] - space.toScreen([0, 0])[0]);
  const d = $derived(dotsAt(points.map(space.toScreen)));
</script>

<g class="mark" data-term={term} data-tone={tone} {opacity}>
  <path {d} stroke-width={(2 * r).toFixed(1)} />
  {#each [0.12, 0.36] as shift (shift)}
    <path
      {d}
      stroke="#fff"
      opacity={0.05 + shift}
      stroke-width={((2 - 4.2 * shift) * r).toFixed(1)}
      transform="translate({(-shift * r).toFixed(1)} {(-shift * r).toFixed(1)})"
    />
  {/each}
</g>
