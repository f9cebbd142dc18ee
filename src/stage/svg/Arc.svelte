<!-- @component A circle, or with `from` and `to` an angle, in the xy plane. -->
<script lang="ts">
  import { evenlySpaced } from '../../core/math/scalar';
  import { add, type Vector } from '../../core/math/vector';
  import Line from './Line.svelte';
  import type { Paint } from './paint';

  interface Props extends Paint {
    centre: Vector;
    radius: number;
    /** Radians anticlockwise from +x. */
    from?: number;
    to?: number;
    width?: number;
    dashed?: boolean;
    /** Opacity of the wedge inside. */
    fill?: number;
  }
  let { centre, radius, from = 0, to = 2 * Math.PI, fill, ...line }: Props = $props();

  const points = $derived(
    round(centre, radius, evenlySpaced(from, to, 2 + Math.ceil(Math.abs(to - from) * 14))),
  );

  function round(middle: Vector, by: number, angles: Vector): Vector[] {
    return angles.map((angle) => add(middle, [by * Math.cos(angle), by * Math.sin(angle), 0]));
  }
</script>

{#if fill}<Line
    {...line}
    points={Math.abs(to - from) < 2 * Math.PI ? [centre, ...points] : points}
    width={0}
    {fill}
  />{/if}
<Line {...line} {points} />
