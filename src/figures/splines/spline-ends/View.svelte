<script lang="ts">
  import type { Vec2 } from '~/core/math/vector';
  import { fixed } from '~/model/numerals';
  import Choice from '~/stage/controls/Choice.svelte';
  import Playback from '~/stage/controls/Playback.svelte';
  import type { Figure } from '~/stage/figure';
  import Corner from '~/stage/graph/Corner.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Box from '~/stage/svg/Box.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import ValueHandles from '../ValueHandles.svelte';
  import { PERIOD } from './model';
  import type model from './model';
  import Walker from './Walker.svelte';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { graph, now, swing, arriving, leaving, kinked } = $derived(figure.frame);
  const seam: Vec2 = $derived([PERIOD, figure.state.values[0][0]]);

  const X: Vec2 = [-0.3, 5.6];
  const next = $derived(graph.map(([t, value]): Vec2 => [t + PERIOD, value]));
  /** What the close-up shows. */
  const NEAR: Vec2 = [PERIOD - 0.35, PERIOD + 0.35];
  const near: Vec2 = $derived([seam[1] - 0.55, seam[1] + 0.65]);
  const within = (points: Vec2[]): Vec2[] => points.filter(([t]) => Math.abs(t - PERIOD) < 0.42);
</script>

<Panes shares={[1.3, 1]}>
  <Plot
    x={X}
    y={[0, 3]}
    aspect={1.9}
    minHeight={130}
    xAxis={{ ticks: [0, 1, 2, 3, 4, 5], unit: ' s' }}
    yAxis={{ ticks: [0, 1, 2, 3] }}
  >
    <Box x={NEAR} y={near} term="endCondition" opacity={0.2} />
    <Line points={next.filter(([t]) => t <= X[1])} tone="guide" width={3.5} />
    <Line points={graph} width={3.5} />
    <Dot at={seam} term="key" radius={5} />
    <Line points={[[now[0], 0], now]} term="time" width={1.5} />
    <Dot at={now} radius={6} hollow />
    {#snippet over()}
      <ValueHandles />
      <Label at={[PERIOD, near[1]]} side="left" gap={24} term="endCondition">seam</Label>
      <Label at={[X[1], 0.25]} side="left" gap={0}>repeat</Label>
    {/snippet}
  </Plot>
  <Panes shares={[1.3, 1]} together>
    <div class="lens">
      <Plot x={NEAR} y={near} aspect={0.95}>
        <Box x={[0, 2 * PERIOD]} y={[-1, 5]} term="endCondition" opacity={0.14} />
        {#if kinked}<Corner at={seam} {arriving} {leaving} reach={0.42} />{/if}
        <Line points={within(next)} tone="guide" width={4.5} />
        <Line points={within(graph)} width={4.5} />
        <Dot at={seam} term="key" radius={7} />
        {#each [0, PERIOD] as shift (shift)}<Dot
            at={[now[0] + shift, now[1]]}
            radius={7}
            hollow
          />{/each}
        {#snippet over()}
          {const tone = $derived(kinked ? 'warning' : 'ink')}
          {#if figure.showsNumbers}
            <Label at={[NEAR[0], near[0] + 0.06]} side="right" gap={2} {tone}>
              arrives at {fixed(arriving)}
            </Label>
            <Label at={[NEAR[0], near[1] - 0.06]} side="right" gap={2} {tone}>
              leaves at {fixed(leaving)}
            </Label>
          {/if}
        {/snippet}
      </Plot>
    </div>
    <Plot x={[-0.85, 0.95]} y={[-0.12, 2.3]} maxWidth="max(7.5rem, 19cqw)">
      <Box x={[-0.85, 0.95]} y={[-0.1, 0]} tone="rule" />
      <Walker {swing} />
    </Plot>
  </Panes>
</Panes>
<Controls><Playback /><Choice {figure} field="ends" /></Controls>

<style>
  .lens {
    width: min(100%, max(10.5rem, 26cqw));
    margin-inline: auto;
    clip-path: inset(3px round 12px);
  }
</style>
