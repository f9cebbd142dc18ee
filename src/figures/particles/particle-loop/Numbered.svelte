<!-- @component A particle as a counter that bears its slot's number. A later one covers it, number and all. -->
<script lang="ts">
  import type { Vec2 } from '~/core/math/vector';
  import { getSpace } from '~/stage/space';
  import type { Term } from '~/stage/terms';

  let { at, number, term }: { at: Vec2; number: number; term: Term } = $props();

  const space = getSpace();
  const place = $derived(space.toScreen(at).map((part) => part.toFixed(1)));
</script>

<g class="mark" data-term={term} transform="translate({place})">
  <circle r="10" />
  <text dy="0.36em">{number}</text>
</g>

<style>
  circle {
    fill: color-mix(in srgb, var(--mark) 22%, var(--paper));
    stroke-width: 2;
  }

  text {
    fill: var(--ink);
    stroke: none;
    font: 600 12px var(--sans);
    text-anchor: middle;
  }
</style>
