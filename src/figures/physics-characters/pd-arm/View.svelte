<script lang="ts">
  import { degrees, evenlySpaced, radians } from '~/core/math/scalar';
  import { add, polar, type Vec2 } from '~/core/math/vector';
  import { fixed } from '~/model/numerals';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import Toggle from '~/stage/controls/Toggle.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arc from '~/stage/svg/Arc.svelte';
  import Disc from '~/stage/svg/Disc.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { LENGTH } from '../arm';
  import { SECONDS, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { curve, now, torque, sentence } = $derived(figure.frame);
  const { target, load, time } = $derived(figure.state);
  const aim = $derived(radians(target));
  const BODY: Vec2[] = [
    ...evenlySpaced(0, Math.PI, 13).map((t) => polar(0.135, t)),
    [-0.11, -0.4],
    [-0.13, -0.75],
    [0.1, -0.75],
    [0.11, -0.4],
  ];
  /** The outline of an arm at an angle. */
  const outline = (angle: number): Vec2[] =>
    evenlySpaced(-Math.PI / 2, Math.PI / 2, 9)
      .flatMap((t) => [add(polar(LENGTH, angle), polar(0.03, angle + t))])
      .concat(evenlySpaced(Math.PI / 2, 1.5 * Math.PI, 9).map((t) => polar(0.06, angle + t)));
</script>

<Panes shares={[1, 1.6]}>
  <Pane phoneWidth="15rem">
    <Plot x={[-0.35, 0.85]} y={[-0.75, 0.72]}>
      <Line points={BODY} tone="guide" closed fill={0.18} width={0} /><Arc
        centre={[0.02, 0.27]}
        radius={0.125}
        tone="guide"
        fill={0.18}
        width={0}
      /><Dot at={[0.09, 0.29]} tone="guide" radius={2.5} />
      <Line points={outline(aim)} closed dashed term="targetPose" width={1.5} fill={0.12} />
      <Line points={outline(now)} closed term="simulatedPose" fill={0.55} />
      {#if load > 0}<Disc at={polar(LENGTH, now)} radius={0.05 * Math.cbrt(load)} tone="ink" />{/if}
      <Dot at={[0, 0]} tone="ink" radius={4} />
      {#snippet over()}<Handle
          {figure}
          field="target"
          term="targetPose"
          along={(angle) => polar(LENGTH + 0.14, radians(angle))}
        /><Label at={[0, -0.1]} side="below" tone="ink">{fixed(torque, 0)} N m</Label>{/snippet}
    </Plot>
  </Pane>
  <Plot
    x={[0, SECONDS]}
    y={[-95, 135]}
    aspect={1.4}
    xAxis={{ ticks: [0, 1, 2, 3], label: tex`t` }}
    yAxis={{ ticks: [-90, -45, 0, 45, 90], label: tex`\theta` }}
  >
    <Line
      points={[
        [0, target],
        [SECONDS, target],
      ]}
      term="targetPose"
      dashed
      width={1.5}
    /><Line
      points={curve.map(([t, angle]) => [t, Math.min(angle, 135)])}
      term="simulatedPose"
    /><Dot at={[time, Math.min(degrees(now), 135)]} term="simulatedPose" />
  </Plot>
</Panes>
<Status>{sentence}</Status>
<Controls>
  <Slider {figure} field="kp" term="stiffness" /><Slider
    {figure}
    field="kd"
    term="damping"
  /><Slider {figure} field="load" /><Toggle {figure} field="compensated" /><Playback />
</Controls>
