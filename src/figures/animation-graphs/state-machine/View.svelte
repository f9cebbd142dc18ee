<script lang="ts">
  import { performer } from '~/cast/mannequin/performer';
  import { stepIfPaused } from '~/stage/handles/hand';
  import Slider from '~/stage/controls/Slider.svelte';
  import Toggle from '~/stage/controls/Toggle.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Scene from '~/stage/gl/Scene.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import Graph from './Graph.svelte';
  import { floorRing } from '../floor';
  import { SHOWN_SECONDS, transitionsOf } from './model';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const {
    pose,
    gone,
    state: current,
    weights,
    taken,
    trace,
    changes,
    events,
    ripples,
  } = $derived(figure.frame);
  const { up, down, jumps } = $derived(figure.state);
  const across = (speed: number): number[][] => [
    [-SHOWN_SECONDS, speed],
    [0, speed],
  ];

  function jump(): void {
    figure.change({ jumps: (jumps + 1) % 1000 });
    figure.commit();
    stepIfPaused(figure);
  }
</script>

<Panes shares={[1, 1.45]}>
  <Pane phoneWidth="13rem">
    <Scene
      solids={[
        ...performer(pose),
        ...ripples.map(({ at, age }) => floorRing(at, 0.14 + age, 'clipEvent')),
      ]}
      target={[0, 1.02, gone]}
      height={2.4}
      aspect={0.85}
      ground={{ centre: [0, 0, gone], radius: 1.7, tile: 0.5 }}
    />
  </Pane>
  <Pane>
    <Graph transitions={transitionsOf(up, down)} {weights} {current} {taken} />
    <Plot
      x={[-SHOWN_SECONDS, 0.15]}
      y={[-0.25, 3.1]}
      aspect={2.9}
      minHeight={130}
      xAxis={{ ticks: [-4, -2, 0], unit: ' s' }}
      yAxis={{ ticks: [0, 1, 2, 3], label: tex`\textsf{m/s}` }}
    >
      <Strokes
        lines={changes.map((time) => [
          [time, 0],
          [time, 3],
        ])}
        width={1.6}
        term="activeState"
      />
      <Line points={across(up)} term="threshold" width={1.5} />
      <Line points={across(down)} term="threshold" width={1.5} dashed />
      <Line points={trace} term="wantedMotion" width={2.5} />
      <Dots points={events.map((time) => [time, 0])} radius={5} term="clipEvent" />
      {#snippet over()}
        <Handle
          {figure}
          field="speed"
          term="wantedMotion"
          along={(speed) => [0, speed]}
          after={stepIfPaused}
        />
        <Handle {figure} field="up" term="threshold" along={(speed) => [-3.7, speed]} />
        <Handle {figure} field="down" term="threshold" along={(speed) => [-2.9, speed]} />
      {/snippet}
    </Plot>
  </Pane>
</Panes>
<Controls>
  <button class="figure-button" type="button" onclick={jump}>Jump</button>
  <Slider {figure} field="fade" />
  <Toggle {figure} field="shaky" />
  <Transport />
</Controls>
