<script lang="ts">
  import type { Figure } from '~/stage/figure';
  import Handle from '~/stage/handles/Handle.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Tints from '~/stage/svg/Tints.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { outline, square, carried, upright, sentence, shading } = $derived(figure.frame);
  const panes = $derived([
    { title: 'Carried like an edge', term: 'edgeNormal', arrows: carried },
    { title: 'By the inverse transpose', term: 'trueNormal', arrows: upright },
  ] as const);
</script>

<Panes together>
  {#each panes as { title, term, arrows }, pane (term)}
    <Pane {title} {term}>
      <Plot x={[-1.95, 1.95]} y={[-1.7, 1.7]}>
        <Line points={square} closed tone="guide" width={1} dashed />
        <Line points={outline} closed tone="guide" fill={0.4} /><Tints
          tints={shading[pane]}
          term="sunAngle"
          opacity={1}
        />
        {#each arrows as [from, to], i (i)}<Arrow {from} {to} {term} />{/each}
        {#snippet over()}<Handle {figure} field="top" term="control" />{/snippet}
      </Plot>
    </Pane>
  {/each}
</Panes>
<Status lines={2}>{sentence}</Status>
