<!-- @component The pieces of a path and its beads, with any piece that doubles back in the colour of a warning. -->
<script lang="ts">
  import Dots from '~/stage/svg/Dots.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import type { TimedPath } from './model';

  interface Props extends TimedPath {
    /** In pixels: the radius of a bead, and the width of a piece that doubles back. */
    radius: number;
    width: number;
  }
  let { pieces, beads, radius, width }: Props = $props();
</script>

<Dots points={beads} term="duration" {radius} />
{#each pieces as { path, backtracks }, i (i)}
  <Line points={path} tone={backtracks ? 'warning' : 'ink'} width={backtracks ? width : 2} />
{/each}
