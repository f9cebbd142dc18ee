<script lang="ts">
  import Stepper from '~/stage/controls/Stepper.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arc from '~/stage/svg/Arc.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { JOINT_TERMS } from '../arm';
  import FlatArm from '~/stage/arm/FlatArm.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const frame = $derived(figure.frame);
  const { goal, step } = $derived(figure.state);
  const ticks = [-180, -90, 0, 90, 180];
</script>

<Panes>
  <Plot x={[-2.1, 2.1]} y={[-2.1, 2.1]} maxWidth="27rem">
    <Arc centre={[0, 0]} radius={frame.outer} tone="guide" width={1} dashed />
    {#each frame.ghosts as joints, i (i)}<FlatArm
        {joints}
        terms={JOINT_TERMS}
        ghost={0.25}
      />{/each}
    <Line points={frame.trail} tone="ink" width={1.2} dashed />
    <FlatArm joints={frame.joints} terms={JOINT_TERMS} girth={0.12} />
    <Arrow from={frame.promised} to={goal} term="error" gap={10} width={2.5} />
    {#snippet over()}<Handle {figure} field="goal" term="goal" />{/snippet}
  </Plot>
  <Plot
    x={[-180, 180]}
    y={[-180, 180]}
    maxWidth="27rem"
    xAxis={{ ticks, unit: '°', label: tex`\term{joint1}{\theta_1}` }}
    yAxis={{ ticks: [-90, 0, 90], unit: '°', label: tex`\term{joint2}{\theta_2}` }}
  >
    <g class="mark" data-term="error">
      {#each frame.contours as points, i (i)}<Line {points} width={0} fill={0.17} />{/each}
    </g>
    {#each frame.solutions as at, i (i)}<Dot {at} radius={6} hollow />{/each}
    {#each frame.moves as pieces, i (i)}
      {const opacity = $derived(i < step ? 1 : 0.25)}
      {#each pieces as [from, to], j (j)}
        {#if j < pieces.length - 1}
          <Line points={[from, to]} tone="ink" width={1.6} {opacity} />
        {:else}
          <Arrow {from} {to} width={1.6} {opacity} gap={3} />
        {/if}
      {/each}
    {/each}
    <Dot at={frame.here} radius={4} />
    {#snippet over()}
      <Handle {figure} field="start" />
      <Label at={frame.solutions[0] ?? [0, 0]} side="left" gap={8} tone="ink">
        {frame.solutions.length ? 'no error' : 'out of reach'}
      </Label>
      <Label at={figure.state.start} side="right" tone="ink">start</Label>
    {/snippet}
  </Plot>
</Panes>
<Status warning={frame.singular}>{frame.caption}</Status>
<Controls><Stepper seconds={0.9} /></Controls>
