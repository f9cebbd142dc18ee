<!-- @component A length, as a line with a bar across each end. -->
<script lang="ts">
  import { add, normalize, subtract, type Vec2 } from '../../core/math/vector';
  import { getSpace } from '../space';
  import { pathsThrough, type Paint } from './paint';

  let { from, to, term, tone, opacity }: Paint & { from: Vec2; to: Vec2 } = $props();

  const space = getSpace();
  const d = $derived.by(() => {
    const ends = [from, to].map(space.toScreen);
    const [x, y] = normalize(subtract(ends[1], ends[0]));
    const bars = ends.map((end) => [-5, 5].map((side) => add(end, [-side * y, side * x])));
    return pathsThrough([ends, ...bars]);
  });
</script>

<g class="mark" data-term={term} data-tone={tone} {opacity}>
  {#if term}<path class="halo" {d} stroke-width="12" />{/if}
  <path {d} stroke-width="2.5" />
</g>
