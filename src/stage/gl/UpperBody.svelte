<!-- @component Goes round a scene that shows the mannequin from the hips up, and fades it out there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: contents;
  }

  div :global(:is(canvas, img)) {
    --fade: linear-gradient(to top, transparent, black 18%);
    -webkit-mask-image: var(--fade);
    mask-image: var(--fade);
  }
</style>
