<script lang="ts">
  import { clamp, degrees } from '~/core/math/scalar';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import Toggle from '~/stage/controls/Toggle.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Controls from '~/stage/layout/Controls.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { roundStep } from '~/stage/svg/ticks';
  import Lifter from './Lifter.svelte';
  import { SECONDS, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { curve, parts, now, sentence } = $derived(figure.frame);
  const { target, time, compensated } = $derived(figure.state);
  const TERMS = [
    ['push', 'stiffness'],
    ['brake', 'damping'],
  ] as const;
  const most = $derived(roundStep(0.6 * Math.max(parts.push[0][1], 50)));
  const kept = (
    points: readonly (readonly number[])[],
    least: number,
    greatest: number,
  ): number[][] => points.map(([t, value]) => [t, clamp(value, least, greatest)]);
</script>

<Panes shares={[1, 1.55]} together>
  <Lifter {figure} />
  <div>
    <Plot
      x={[0, SECONDS]}
      y={[-95, 135]}
      aspect={2.5}
      minHeight={120}
      xAxis={{ ticks: [0, 1, 2, 3], format: () => '' }}
      yAxis={{ ticks: [-90, 0, 90], unit: '°', label: tex`\textsf{angle}` }}
    >
      <Line
        points={[[0, target], ...kept(curve, -95, 135), [SECONDS, target]]}
        term="stiffness"
        width={0}
        fill={0.16}
        closed
      />
      <Line
        points={[
          [0, target],
          [SECONDS, target],
        ]}
        term="targetPose"
      />
      <Line points={kept(curve, -95, 135)} term="simulatedPose" width={2.5} />
      <Dot at={[time, Math.min(degrees(now), 135)]} term="simulatedPose" />
    </Plot>
    <Plot
      x={[0, SECONDS]}
      y={[-1.6 * most, 1.7 * most]}
      aspect={2.8}
      minHeight={110}
      xAxis={{ ticks: [0, 1, 2, 3], unit: ' s' }}
      yAxis={{ ticks: [-most, 0, most], label: tex`\textsf{torque, N\,m}` }}
    >
      <Line
        points={[
          [time, -1.6 * most],
          [time, 1.7 * most],
        ]}
        tone="guide"
        width={1}
      />
      {#if compensated}<Line points={parts.holding} term="feedForward" width={2.5} />{:else}<Line
          points={parts.holding}
          tone="ink"
          width={1.5}
          dashed
        />{/if}
      {#each TERMS as [part, term] (part)}<Line
          points={kept(parts[part], -1.6 * most, 1.7 * most)}
          {term}
        />{/each}
    </Plot>
    <p class="key">
      <span data-term="stiffness">push</span><span data-term="damping">
        brake
      </span>{#if compensated}<span data-term="feedForward">feed-forward</span>{:else}<span
          class="needed"
        >
          needed to hold it
        </span>{/if}
    </p>
  </div>
</Panes>
<Status>{sentence}</Status>
<Controls>
  <Slider {figure} field="kp" term="stiffness" /><Slider
    {figure}
    field="kd"
    term="damping"
  /><Slider {figure} field="load" /><Toggle
    {figure}
    field="compensated"
    term="feedForward"
  /><Playback />
</Controls>

<style>
  .key {
    display: flex;
    gap: 0.9em;
    justify-content: end;
    margin: 0.2rem 0.8rem 0 0;
    font-size: 14px;
    white-space: nowrap;
  }
  span {
    border-bottom: 2px solid var(--mark);
    color: var(--term);
  }
  .needed {
    border-bottom: 2px dashed var(--ink);
    color: var(--ink);
  }
</style>
