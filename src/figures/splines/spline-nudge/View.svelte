<script lang="ts">
  import { clamp } from '~/core/math/scalar';
  import { fixed } from '~/model/numerals';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import ValueHandles from '../ValueHandles.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { before, after, changes } = $derived(figure.frame);

  /** The power of ten at the foot of the bars. */
  const FOOT = -5;
  const heightOf = (change: number): number => clamp(Math.log10(change), FOOT, 1);
  function textOf(change: number): string {
    if (change < 1e-12) return '0';
    return fixed(change, change >= 0.1 ? 2 : clamp(Math.ceil(-Math.log10(change)), 3, 6));
  }
  const ticks = [0, 1, 2, 3, 4, 5, 6, 7, 8];
</script>

<Plot
  x={[-0.3, 8.1]}
  y={[0, 3]}
  aspect={2.6}
  minHeight={170}
  xAxis={{ ticks, format: () => '' }}
  yAxis={{ ticks: [0, 1, 2, 3] }}
>
  <Line points={[...before, ...after.toReversed()]} term="nudge" width={0} fill={0.3} />
  <Line points={before} tone="guide" width={1.5} dashed />
  <Line points={after} width={2.5} />
  {#snippet over()}
    <ValueHandles />
  {/snippet}
</Plot>
<div>
  <Plot
    x={[-0.3, 8.1]}
    y={[FOOT, 1.9]}
    aspect={5}
    minHeight={110}
    xAxis={{ ticks, label: tex`t` }}
    yAxis={{
      ticks: [-4, -3, -2, -1, 0],
      format: () => '',
      label: tex`\text{largest change in each segment}`,
    }}
  >
    {#each changes as change, i (i)}
      {const top = $derived(heightOf(change))}
      <Line
        points={[
          [i + 0.1, FOOT],
          [i + 0.1, top],
          [i + 0.9, top],
          [i + 0.9, FOOT],
        ]}
        term="nudge"
        width={0}
        fill={0.75}
      />
    {/each}
    {#snippet over()}
      {#each changes as change, i (i)}
        <Label at={[i + 0.5, heightOf(change)]} gap={2} term="nudge">
          <small>{textOf(change)}</small>
        </Label>
      {/each}
    {/snippet}
  </Plot>
</div>

<style>
  div {
    margin-top: -24px;
  }

  small {
    font-size: clamp(12px, 2.4cqw, 15px);
  }
</style>
