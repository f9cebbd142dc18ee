<!-- @component Many short lines as one path, which is cheap to move on every frame. -->
<script lang="ts">
  import type { Vector } from '../../core/math/vector';
  import { getSpace } from '../space';
  import { pathsThrough, type Paint } from './paint';

  interface Props extends Paint {
    lines: readonly (readonly Vector[])[];
    /** In pixels on a stage 560 wide. Other stages scale it. */
    width: number;
  }
  let { lines, width, term, tone, opacity }: Props = $props();

  const space = getSpace();
  const d = $derived.by(() => {
    const { toScreen } = space;
    return pathsThrough(lines.map((line) => line.map(toScreen)));
  });
</script>

<g class="mark" data-term={term} data-tone={tone} {opacity}>
  <path class="many" {d} style:--width={Math.max(1, (width * space.size[0]) / 560)} />
</g>
