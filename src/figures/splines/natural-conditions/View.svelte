<script lang="ts">
  import Toggle from '~/stage/controls/Toggle.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Controls from '~/stage/layout/Controls.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import ValueHandles from '../ValueHandles.svelte';
  import System from './System.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { conditions, curves, caption } = $derived(figure.frame);

  const TERMS = {
    value: 'key',
    slope: 'velocity',
    acceleration: 'acceleration',
    end: 'endCondition',
  } as const;
  const KINDS = Object.keys(TERMS) as (keyof typeof TERMS)[];
</script>

<Panes shares={[1.25, 1]}>
  <Plot
    x={[-0.15, 4.1]}
    y={[-0.3, 3.3]}
    aspect={1.7}
    xAxis={{ ticks: [0, 1, 2, 3, 4], label: tex`t` }}
    yAxis={{ ticks: [0, 1, 2, 3] }}
  >
    {#each curves.slice(1).flat() as points, i (i)}
      <Line {points} tone="guide" width={1.2} opacity={0.7} />
    {/each}
    {#each curves[0] as points, i (i)}<Line {points} width={3} />{/each}
    {#snippet over()}
      <ValueHandles />
    {/snippet}
  </Plot>
  {#if figure.showsNumbers}<System {conditions} terms={TERMS} />{/if}
</Panes>
<Status>{caption}</Status>
<Controls>
  {#each KINDS as field (field)}<Toggle {figure} {field} term={TERMS[field]} />{/each}
</Controls>
