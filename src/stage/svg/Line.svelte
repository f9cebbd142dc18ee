<!-- @component A line through points: a segment, a sampled curve, or a filled outline. -->
<script lang="ts">
  import type { Vector } from '../../core/math/vector';
  import { getSpace } from '../space';
  import { getHalo } from './halo';
  import { pathsThrough, type Paint } from './paint';

  interface Props extends Paint {
    points: readonly Vector[];
    /** In pixels; 0 for a fill with no outline. */
    width?: number;
    dashed?: boolean;
    closed?: boolean;
    /** Opacity of the inside. */
    fill?: number;
  }
  let { points, term, tone, opacity, width = 2, dashed, closed, fill }: Props = $props();

  const space = getSpace();
  const halo = getHalo();
  const d = $derived(pathsThrough([points.map(space.toScreen)], closed ? 'Z' : ''));
</script>

<g class="mark" data-term={term} data-tone={tone} {opacity}>
  {#if term}<path class="halo" d={halo(term, () => d)} stroke-width={width + 10} />{/if}
  <path
    class={{ filled: fill }}
    {d}
    stroke-width={width}
    stroke-dasharray={dashed ? `${width + 2} ${width * 2 + 3}` : undefined}
    fill-opacity={fill}
  />
</g>
