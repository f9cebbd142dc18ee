<script lang="ts">
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { LAYERS, type default as model } from './model';
  import Pile from './Pile.svelte';
  import Swatches from './Swatches.svelte';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const CHANNELS = ['redLight', 'greenLight', 'blueLight'] as const;
  const stacks = $derived([
    { title: 'Alpha blending', pixels: figure.frame.painted },
    { title: 'Additive blending', pixels: figure.frame.added },
  ]);
</script>

<Panes together>
  {#each stacks as { title, pixels } (title)}
    <Pane {title}>
      <Pile {pixels} />
      <Plot
        x={[-0.5, LAYERS + 0.5]}
        y={[0, 1.42]}
        aspect={1.4}
        minHeight={190}
        xAxis={{ label: tex`n`, ticks: [0, 10, 20, 30] }}
        yAxis={{ ticks: [0, 0.5, 1] }}
      >
        <Swatches {pixels} bottom={1.1} top={1.42} />
        {#each CHANNELS as term, channel (term)}
          <Line
            points={pixels.map((pixel, layers) => [layers, pixel[channel]])}
            {term}
            width={2.5}
          />
        {/each}
      </Plot>
    </Pane>
  {/each}
</Panes>
<Controls><Slider {figure} field="opacity" /></Controls>
