<script lang="ts">
  import { add, polar, type Vec2 } from '~/core/math/vector';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Controls from '~/stage/layout/Controls.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { RANGE, STEPS, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  // prettier-ignore
  const MITTEN: Vec2[] = [[0, -0.08], [0.3, -0.13], [0.7, -0.1], [0.8, -0.02], [0.72, 0.08], [0.38, 0.11], [0.47, 0.24], [0.38, 0.28], [0.15, 0.14], [0, 0.08]];
  const { plain, stable, exact, sentence } = $derived(figure.frame);
  const hands = $derived(
    (
      [
        [plain, 'plainPd', 1.25],
        [stable, 'stablePd', 0],
      ] as const
    ).map(([points, term, y]) => ({
      term,
      wrist: [0, y] as Vec2,
      angles: points.slice(0, figure.state.frame + 1).map(([, angle]) => angle),
    })),
  );
  const mitten = (wrist: Vec2, angle: number): Vec2[] =>
    MITTEN.map(([x, y]) => add(wrist, add(polar(x, angle), polar(y, angle + Math.PI / 2))));
</script>

<Panes shares={[1, 2.6]} together>
  <Plot x={[-0.65, 0.95]} y={[-0.4, 2.3]}>
    {#each hands as { term, wrist, angles } (term)}
      <Line points={[add(wrist, [-0.6, 0]), wrist]} tone="guide" width={14} opacity={0.5} /><Line
        points={[wrist, add(wrist, polar(1, 1))]}
        term="targetPose"
        dashed
        width={1.5}
      />
      {#each angles.slice(-3) as angle, n (n)}<Line
          points={mitten(wrist, angle)}
          closed
          {term}
          fill={0.35}
          width={1.5}
          opacity={n === Math.min(2, angles.length - 1) ? 1 : 0.3}
        />{/each}
    {/each}
  </Plot>
  <Plot
    x={[0, STEPS]}
    y={RANGE}
    aspect={1.6}
    minHeight={220}
    xAxis={{ ticks: [0, 5, 10, 15, 20] }}
    yAxis={{ ticks: [0, 1, 2], label: tex`\theta` }}
  >
    <Line
      points={[
        [0, 1],
        [STEPS, 1],
      ]}
      term="targetPose"
      dashed
      width={1.5}
    /><Line
      points={RANGE.map((angle) => [figure.state.frame, angle])}
      tone="guide"
      width={1}
    /><Line points={exact} tone="guide" width={4} opacity={0.5} />
    <Line points={plain} term="plainPd" width={1.5} /><Dots
      points={plain}
      term="plainPd"
      radius={3.5}
    />
    <Line points={stable} term="stablePd" width={1.5} /><Dots
      points={stable}
      term="stablePd"
      radius={3.5}
    />
    {#snippet over()}<Label at={plain[1]} side="above" term="plainPd">plain</Label><Label
        at={stable[4] ?? stable[0]}
        side="below"
        gap={18}
        term="stablePd"
      >
        stable
      </Label><Label at={[STEPS - 1.5, 1]} side="above" gap={16} term="targetPose">
        target
      </Label>{/snippet}
  </Plot>
</Panes>
<Status lines={2}>{sentence}</Status>
<Controls><Slider {figure} field="kp" term="stiffness" /><Playback /></Controls>
