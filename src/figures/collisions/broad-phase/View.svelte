<script lang="ts">
  import Choice from '~/stage/controls/Choice.svelte';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arc from '~/stage/svg/Arc.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import { HIGH, WIDE, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { discs, boxes, lines, guides, sentence, own } = $derived(figure.frame);
</script>

<Plot x={[-0.1, WIDE + 0.1]} y={[-0.8, HIGH + 0.1]}>
  <Strokes
    lines={guides}
    term="broadStructure"
    width={figure.state.method === 'sweep' ? 2.5 : 1}
    opacity={0.6}
  />
  <Strokes {lines} term="testedPair" width={lines.length > 300 ? 0.5 : 1.3} opacity={0.3} />
  <Strokes lines={own} term="testedPair" width={2} />
  <Strokes lines={boxes} tone="guide" width={0.8} />
  {#each discs as { at, radius, hit }, i (i)}<Arc
      centre={at}
      {radius}
      term={hit ? 'touchingPair' : undefined}
      tone={hit ? undefined : 'guide'}
      fill={hit ? 0.6 : 0.3}
      width={1.2}
    />{/each}
  {#snippet over()}<Handle {figure} field="probe" term="testedPair" />{/snippet}
</Plot>
<Status>{sentence}</Status>
<Controls><Choice {figure} field="method" /><Slider {figure} field="count" /><Playback /></Controls>
