<!-- @component A shape's farthest corner in a direction, with the line that touches the shape there. -->
<script lang="ts">
  import { add, scale, type Vector } from '~/core/math/vector';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Line from '~/stage/svg/Line.svelte';

  let { at, toward }: { at: Vector; toward: Vector } = $props();
  const across = $derived([-0.65 * toward[1], 0.65 * toward[0]]);
</script>

<Line points={[add(at, across), add(at, scale(across, -1))]} tone="guide" width={1.5} />
<Arrow from={at} to={add(at, scale(toward, 0.45))} tone="ink" width={1.5} />
<Dot {at} tone="ink" hollow />
