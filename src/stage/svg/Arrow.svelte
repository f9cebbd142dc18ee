<!-- @component A vector. Its head shrinks with it, down to nothing. -->
<script lang="ts">
  import {
    add,
    distance,
    normalize,
    scale,
    subtract,
    type Vec2,
    type Vector,
  } from '../../core/math/vector';
  import { getSpace } from '../space';
  import { getHalo } from './halo';
  import { pathThrough, type Paint } from './paint';

  interface Props extends Paint {
    from: Vector;
    to: Vector;
    width?: number;
    dashed?: boolean;
    /** Pixels left clear at the tip: 10 when a handle sits there. */
    gap?: number;
  }
  let { from, to, term, tone, opacity, width = 2, dashed, gap = 0 }: Props = $props();

  const space = getSpace();
  const halo = getHalo();
  const { shaft, head } = $derived.by(() => {
    const [start, end] = [space.toScreen(from), space.toScreen(to)];
    const along = normalize(subtract(end, start));
    const reach = Math.max(0, distance(start, end) - gap);
    const size = Math.min(6 + 2.2 * width, reach * 0.7);
    const at = (forward: number, aside: number): Vec2 =>
      add(add(start, scale(along, forward)), scale([-along[1], along[0]] as Vec2, aside));
    return {
      shaft: pathThrough([start, at(reach - size, 0)]),
      head: pathThrough([
        at(reach - size, size * 0.4),
        at(reach, 0),
        at(reach - size, -size * 0.4),
      ]),
    };
  });
</script>

<g class="mark" data-term={term} data-tone={tone} {opacity}>
  {#if term}<path class="halo" d={halo(term, () => shaft + head)} stroke-width={width + 10} />{/if}
  <path d={shaft} stroke-width={width} stroke-dasharray={dashed ? '4 6' : undefined} />
  <path class="filled" d="{head}Z" stroke-width="1" />
</g>
