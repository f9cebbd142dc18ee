<script lang="ts">
  import Choice from '~/stage/controls/Choice.svelte';
  import Stepper from '~/stage/controls/Stepper.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Raster from '~/stage/raster/Raster.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { ACROSS, MOST, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { levels, mean, ring, path, candidates, elite, ranked, sentence } = $derived(figure.frame);
</script>

<Plot
  x={[0, MOST[0]]}
  y={[0, MOST[1]]}
  aspect={1.5}
  maxWidth="34rem"
  xAxis={{ ticks: [0, 100, 200, 300, 400], label: tex`k_p` }}
  yAxis={{ ticks: [0, 20, 40, 60, 80], label: tex`k_d` }}
>
  {#snippet under()}<Raster
      {levels}
      width={ACROSS}
      ramp={[
        ['gold', 0],
        ['gold', 0.3],
        ['gold', 0.9],
      ]}
    />{/snippet}
  <Line points={ring} closed term="searchGuess" fill={0.08} width={1.5} /><Line
    points={path}
    term="searchGuess"
  />
  <Dots points={candidates} tone="ink" radius={3} opacity={1 - 0.55 * ranked} /><Dots
    points={elite}
    term="elite"
    radius={5.5}
    opacity={ranked}
  /><Dot at={mean} term="searchGuess" />
  {#snippet over()}<Handle {figure} field="start" term="searchGuess" />{/snippet}
</Plot>
<Status lines={2}>{sentence}</Status>
<Controls><Choice {figure} field="effort" /><Stepper /></Controls>
