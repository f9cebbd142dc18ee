<script lang="ts">
  import { performer } from '~/cast/mannequin/performer';
  import Choice from '~/stage/controls/Choice.svelte';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Scene from '~/stage/gl/Scene.svelte';
  import Playhead from '~/stage/graph/Playhead.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { SECONDS } from './model';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const { pose, gone, sources, shown, offsets, fade } = $derived(figure.frame);
  const { at, method } = $derived(figure.state);
  /** Where each clip is sampled, and so drawn in full. */
  const until = $derived(method === 'fade' ? at + fade : at);
</script>

<Panes shares={[1, 1.6]}>
  <Pane phoneWidth="13rem">
    <Scene
      solids={performer(pose)}
      target={[0, 0.9, gone]}
      height={2.1}
      aspect={0.8}
      ground={{ centre: [0, 0, gone], radius: 1.5, tile: 0.5 }}
    />
  </Pane>
  <Pane>
    <Plot
      x={[0, SECONDS]}
      y={[-35, 75]}
      aspect={2.2}
      minHeight={150}
      yAxis={{ ticks: [-30, 0, 30, 60], unit: '°', label: tex`\textsf{left thigh}` }}
    >
      <Line
        points={[
          [at, -35],
          [at, 75],
        ]}
        tone="guide"
        width={1}
        dashed
      />
      <Line points={sources[0]} term="firstTake" width={1} opacity={0.3} />
      <Line points={sources[1]} term="secondTake" width={1} opacity={0.3} />
      <Line
        points={sources[0].filter(([t]) => t <= until)}
        term="firstTake"
        width={6}
        opacity={0.4}
      />
      <Line
        points={sources[1].filter(([t]) => t >= at)}
        term="secondTake"
        width={6}
        opacity={0.4}
      />
      <Line points={shown} tone="ink" width={2} />
      {#snippet over()}
        <Playhead />
        <Label at={sources[0][8]} side="above" gap={6} term="firstTake">run</Label><Label
          at={sources[1][170]}
          side="above"
          gap={8}
          term="secondTake"
        >
          walk
        </Label>
        <Handle {figure} field="at" along={(time) => [time, 68]} />
      {/snippet}
    </Plot>
    <Plot
      x={[0, SECONDS]}
      y={[-70, 70]}
      aspect={3.6}
      minHeight={95}
      xAxis={{ ticks: [0, 0.5, 1, 1.5], unit: ' s' }}
      yAxis={{ ticks: [-60, 0, 60], unit: '°', label: tex`\textsf{offset}` }}
    >
      <Line points={[[at, 0], ...offsets, [SECONDS, 0]]} term="poseOffset" width={0} fill={0.2} />
      <Line points={offsets} term="poseOffset" width={2.5} />
    </Plot>
  </Pane>
</Panes>
<Controls>
  <Choice {figure} field="method" />
  <Slider {figure} field="rate" term="poseOffset" />
  <Playback />
</Controls>
