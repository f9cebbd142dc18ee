<!-- @component Many shapes, each with its own depth of one colour. Like depths share a path. -->
<script lang="ts">
  import type { Vec2 } from '../../core/math/vector';
  import { getSpace } from '../space';
  import { pathsThrough } from './paint';
  import type { Term } from '../terms';

  interface Props {
    /** A depth runs from 0, or less, to 1. */
    tints: readonly { points: readonly Vec2[]; depth: number }[];
    term: Term;
    opacity?: number;
  }
  let { tints, term, opacity = 0.75 }: Props = $props();

  const DEPTHS = 40;
  const space = getSpace();
  const paths = $derived.by(() => {
    const { toScreen } = space;
    const byDepth = Array.from({ length: DEPTHS + 1 }, (): Vec2[][] => []);
    for (const { points, depth } of tints) {
      const level = Math.round(Math.min(1, depth) * DEPTHS);
      if (level > 0) byDepth[level].push(points.map(toScreen));
    }
    return byDepth.map((shapes) => pathsThrough(shapes));
  });
</script>

<g class="mark" data-term={term} {opacity} stroke-width="0">
  {#each paths as d, level (level)}
    {#if d}<path class="filled" {d} fill-opacity={level / DEPTHS} />{/if}
  {/each}
</g>
