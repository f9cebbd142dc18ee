<!-- @component A point that is shown but cannot be grabbed. -->
<script lang="ts">
  import type { Vector } from '../../core/math/vector';
  import { getSpace } from '../space';
  import { getHalo } from './halo';
  import { dotsAt, type Paint } from './paint';

  interface Props extends Paint {
    at: Vector;
    /** In pixels. */
    radius?: number;
    hollow?: boolean;
  }
  let { at, term, tone, opacity, radius = 4, hollow }: Props = $props();

  const space = getSpace();
  const halo = getHalo();
  const d = $derived(dotsAt([space.toScreen(at)]));
</script>

<g class="mark" data-term={term} data-tone={tone} {opacity}>
  {#if term}<path class="halo" d={halo(term, () => d)} stroke-width={2 * radius + 10} />{/if}
  <path {d} stroke-width={2 * radius} />
  {#if hollow}<path class="hole" {d} stroke-width={2 * radius - 3.5} />{/if}
</g>
