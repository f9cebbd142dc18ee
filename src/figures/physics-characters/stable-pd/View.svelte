<script lang="ts">
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { RANGE, STEPS, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { plain, stable, exact, sentence } = $derived(figure.frame);
</script>

<Plot
  x={[0, STEPS]}
  y={RANGE}
  aspect={2}
  minHeight={220}
  xAxis={{ ticks: [0, 5, 10, 15, 20], label: tex`\text{step}` }}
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
<Status lines={2}>{sentence}</Status>
<Controls><Slider {figure} field="kp" term="stiffness" /></Controls>
