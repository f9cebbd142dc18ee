<script lang="ts">
  import { hand } from '~/cast/hand/hand';
  import { DIGITS } from '~/cast/hand/skeleton';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import Controls from '~/stage/layout/Controls.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import HandScene from '../HandScene.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { pose, bends } = $derived(figure.frame);

  const TERMS = ['joint1', 'joint2', 'joint3'] as const;
  const TICKS = [0, 45, 90];
  function bar(joint: number, bend: number): number[][] {
    const y = -Math.floor(joint / 3) - 0.19 * (joint % 3);
    return [
      [0, y],
      [bend, y],
      [bend, y - 0.15],
      [0, y - 0.15],
    ];
  }
</script>

<Panes shares={[1.6, 1]} together>
  <HandScene hand={hand(pose)} />
  <Plot x={[-10, 110]} y={[-5.2, 0.55]} aspect={0.75} minHeight={290} maxWidth="17rem">
    {#each TICKS as x (x)}<Line
        points={[
          [x, 0],
          [x, -4.65],
        ]}
        tone="rule"
        width={1}
      />{/each}
    {#each bends as bend, i (i)}
      <Line points={bar(i, 100)} tone="rule" closed fill={0.45} width={0} /><Line
        points={bar(i, bend)}
        term={TERMS[i % 3]}
        closed
        fill={1}
        width={0}
      />
    {/each}
    {#snippet over()}
      {#each DIGITS as { name }, d (name)}
        <Label at={[0, 0.22 - d]} side="right" gap={2} tone="ink">{name}</Label>
      {/each}
      {#each TICKS as x (x)}<Label at={[x, -4.65]} side="below" gap={2}>{x}°</Label>{/each}
    {/snippet}
  </Plot>
</Panes>
<Controls>
  <Slider {figure} field="fist" term="handControl" />
  <Slider {figure} field="point" />
  <Slider {figure} field="spread" />
</Controls>
