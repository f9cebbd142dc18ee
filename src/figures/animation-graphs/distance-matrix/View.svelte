<script lang="ts">
  import { fixed } from '~/model/numerals';
  import { mannequin } from '~/cast/mannequin/mannequin';
  import { evenlySpaced } from '~/core/math/scalar';
  import { distance, type Vec2, type Vector } from '~/core/math/vector';
  import { landVector } from '~/model/state';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import Toggle from '~/stage/controls/Toggle.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Scene from '~/stage/gl/Scene.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Raster from '~/stage/raster/Raster.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import Pad from '../Pad.svelte';
  import { RATE, SECONDS } from './model';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const TERMS = ['firstTake', 'secondTake'] as const;
  const TICKS = [0, 1, 2, 3, 4, 5];
  const SQUARE = [
    [0, 0],
    [SECONDS, 0],
    [SECONDS, SECONDS],
    [0, SECONDS],
  ];
  const { levels, points, poses, playing, apart } = $derived(figure.frame);
  const { jump } = $derived(figure.state);
  const z = $derived(poses[playing][0].position[2]);

  /** A transition point catches what comes near it. */
  function caught([x, y]: Vector): Vec2 {
    return points.find((point) => distance(point, [x, y]) < 0.16) ?? [x, y];
  }

  /** A jump as an arch over the take's time: forward ones above it, and backward ones below. */
  function arch([from, to]: Vec2): Vec2[] {
    return evenlySpaced(0, Math.PI, 25).map((turn) => [
      (from + to) / 2 + ((from - to) / 2) * Math.cos(turn),
      ((to - from) / SECONDS) * Math.sin(turn),
    ]);
  }
</script>

<Panes shares={[1.1, 1]}>
  <Pane>
    <Plot
      x={[0, SECONDS]}
      y={[0, SECONDS]}
      xAxis={{ ticks: TICKS, unit: ' s' }}
      yAxis={{ ticks: TICKS, unit: ' s', label: tex`\term{secondTake}{\textsf{to}}` }}
    >
      {#snippet under()}<Raster
          {levels}
          width={SECONDS * RATE + 1}
          ramp={[
            ['green', 1],
            ['green', 0.35],
            ['green', 0.08],
            ['green', 0],
          ]}
        />{/snippet}
      <Dots {points} radius={7} term="transitionPoint" />
      <Pad
        outline={SQUARE}
        onpoint={(point) =>
          figure.change({ jump: landVector(figure.model.fields.jump, caught(point)) as Vec2 })}
      />
      {#snippet over()}<Handle {figure} field="jump" valueAt={caught} /><Label
          at={[SECONDS / 2, 0]}
          side="above"
          gap={2}
          term="firstTake"
        >
          from
        </Label>{/snippet}
    </Plot>
  </Pane>
  <Pane phoneWidth="17rem">
    <Scene
      solids={poses
        .map((pose, i) => mannequin(pose, { term: TERMS[i], opacity: i === playing ? 1 : 0.35 }))
        .filter((_, i) => i === playing || !figure.playing)}
      target={[0, 0.9, z]}
      height={2.05}
      aspect={1.25}
      ground={{ centre: [0, 0, z], radius: 1.7, tile: 0.5 }}
    />
    <Plot x={[-0.1, SECONDS + 0.1]} y={[-1, 1]} aspect={3.6}>
      <Strokes lines={points.map(arch)} width={1} term="transitionPoint" opacity={0.6} />
      <Arrow from={[0, 0]} to={[SECONDS + 0.1, 0]} tone="guide" width={2} />
      <Line points={arch(jump)} tone="ink" width={2} /><Arrow
        from={arch(jump)[8]}
        to={arch(jump)[14]}
        tone="ink"
      />
      {#each TERMS as term, i (term)}<Dot at={[jump[i], 0]} {term} radius={5} />{/each}
      {#snippet over()}<Label at={[0.35, 0.8]} side="on" tone="guide">ahead</Label><Label
          at={[0.35, -0.8]}
          side="on"
          tone="guide"
        >
          back
        </Label>{/snippet}
    </Plot>
    <Status>{fixed(apart, 1)} cm apart; {points.length} transitions</Status>
  </Pane>
</Panes>
<Controls>
  <Slider {figure} field="threshold" term="transitionPoint" />
  <Toggle {figure} field="window" />
  <Playback />
</Controls>
