<script lang="ts">
  import { fixed } from '~/model/numerals';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Playhead from '~/stage/graph/Playhead.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Readout from '~/stage/layout/Readout.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { SECONDS } from './model';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const TERMS = ['underDamped', 'criticallyDamped', 'overDamped'] as const;
  const rail = (i: number): number => SECONDS + 0.35 * (i + 1);

  const { followers } = $derived(figure.frame);
  const { goal, time } = $derived(figure.state);
  const NAMES = ['under', 'critical', 'over'];
</script>

<Plot
  x={[0, rail(2) + 0.1]}
  y={[-1.6, 4.5]}
  aspect={1.9}
  minHeight={230}
  xAxis={{ ticks: [0, 1, 2, 3, 4], unit: ' s' }}
  yAxis={{ ticks: [0, 2, 4], label: tex`x` }}
>
  <Line
    points={[
      [0, goal],
      [rail(2) + 0.1, goal],
    ]}
    term="goal"
    width={1.5}
    dashed
  />
  {#each followers as { curve, now }, i (i)}
    <Line
      points={[
        [rail(i), -1.5],
        [rail(i), 4.4],
      ]}
      tone="rule"
      width={3}
    />
    <Line points={curve} term={TERMS[i]} width={2.5} />
    <Line
      points={[
        [time, now],
        [rail(i), now],
      ]}
      term={TERMS[i]}
      width={1}
      opacity={0.5}
      dashed
    /><Line
      points={[
        [rail(i), goal],
        [rail(i), now],
      ]}
      term="goal"
      width={3}
    />
    <Dot at={[time, now]} term={TERMS[i]} />
    <Dot at={[rail(i), now]} term={TERMS[i]} radius={9} />
  {/each}
  {#snippet over()}
    <Playhead />
    <Handle {figure} field="goal" term="goal" along={(x) => [0, x]} />
    <Label at={[SECONDS - 0.3, goal]} gap={6} term="goal">goal</Label>
  {/snippet}
</Plot>
<Readout>
  {#each followers as { damping, settles }, i (i)}
    <span data-term={TERMS[i]}>{NAMES[i]}<br /><i>c</i> = {fixed(damping, 1)}<br />{settles}</span>
  {/each}
</Readout>
<Controls><Playback /><Slider {figure} field="stiffness" term="stiffness" /></Controls>

<style>
  span {
    width: 4.6em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
