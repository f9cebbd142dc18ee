<script lang="ts">
  import type { Figure } from '~/stage/figure';
  import Formula from '~/stage/formula/Formula.svelte';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Readout from '~/stage/layout/Readout.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Hill from './Hill.svelte';
  import { CONTOURS, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { point } = $derived(figure.state);
  const { level, cuts, gradient, tip } = $derived(figure.frame);

  const AXES = [
    { term: 'x', slope: tex`\term{x}{\partial f / \partial x = \slot{slope}{-0.00}}` },
    { term: 'y', slope: tex`\term{y}{\partial f / \partial y = \slot{slope}{-0.00}}` },
  ] as const;
</script>

<Panes>
  <Plot x={[-3.5, 3.5]} y={[-2.15, 2.15]}>
    {#each CONTOURS as points, i (i)}
      <Line {points} term="product" width={0.8} fill={0.07} closed />
    {/each}
    <Line points={level} tone="ink" width={1.2} closed />
    {#each AXES as { term }, i (term)}
      <Line points={cuts[i].ends} {term} width={1} dashed />
    {/each}
    <Arrow from={point} to={[tip[0], point[1]]} term="x" width={2.5} />
    <Arrow from={point} to={[point[0], tip[1]]} term="y" width={2.5} />
    <Arrow from={point} to={tip} term="gradient" width={3.5} />
    {#snippet over()}
      <Handle {figure} field="point" term="gradient" />
      <Label at={tip} awayFrom={point} gap={4} term="gradient" math={tex`\nabla f`} />
      <Label at={cuts[0].ends[1]} side="right" gap={4} term="x" math={tex`x`} />
      <Label at={cuts[1].ends[1]} gap={3} term="y" math={tex`y`} />
    {/snippet}
  </Plot>
  <Hill {figure} />
</Panes>
<div class="cuts">
  {#each AXES as { term, slope }, i (term)}
    <div>
      <Plot x={[-3.25, 3.25]} y={[-0.4, 2.4]}>
        <Line points={cuts[i].profile} {term} width={1.5} fill={0.12} closed />
        <Line points={cuts[i].tangent} tone="ink" width={2} />
        <Dot at={cuts[i].here} term="gradient" radius={5} />
      </Plot>
      <Readout><Formula math={slope} values={{ slope: gradient[i] }} /></Readout>
    </div>
  {/each}
</div>

<style>
  .cuts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    width: 100%;
    max-width: 33rem;
    margin-inline: auto;
  }
</style>
