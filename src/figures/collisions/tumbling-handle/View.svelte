<script lang="ts">
  import { arrow } from '~/scene/shapes';
  import Choice from '~/stage/controls/Choice.svelte';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Scene from '~/stage/gl/Scene.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import type { Term } from '~/stage/terms';
  import FromBody from './FromBody.svelte';
  import { handle } from './handle';
  import { SECONDS, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { turn, momentum, spin, heights, height, trail } = $derived(figure.frame);
  const solids = $derived([
    ...handle({ turn }),
    ...arrow<Term>([0, 0, 0], momentum, 0.018, { term: 'momentumVector' }),
    ...arrow<Term>([0, 0, 0], spin, 0.026, { term: 'spinVector' }),
  ]);
</script>

<Panes together>
  <Pane title="Seen from outside">
    <Scene
      {solids}
      target={[0, 0.15, 0]}
      height={3.7}
      aspect={1}
      maxWidth="22rem"
      ground={{ centre: [0, -1.25, 0], radius: 1.5, tile: 0.4 }}
    >
      {#snippet over()}
        <Label at={momentum} side="left" gap={6} term="momentumVector" math={tex`\mathbf L`} />
        <Label at={spin} side="right" gap={10} term="spinVector" math={tex`\boldsymbol\omega`} />
      {/snippet}
    </Scene>
  </Pane>
  <Pane title="Seen from the body"><FromBody {trail} /></Pane>
</Panes>
<Plot
  x={[0, SECONDS]}
  y={[-1.1, 1.1]}
  aspect={8}
  minHeight={64}
  xAxis={{ ticks: [0, 4, 8, 12], unit: ' s' }}
  yAxis={{ ticks: [-1, 1], label: tex`\textsf{height of the axis that began upright}` }}
>
  <Line points={heights} /><Dot at={[figure.state.time, height]} tone="ink" radius={5} />
</Plot>
<Controls>
  <Choice {figure} field="axis" labelled /><Slider {figure} field="nudge" /><Playback />
</Controls>
