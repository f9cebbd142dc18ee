<script lang="ts">
  import { mix } from '~/core/math/vector';
  import Slider from '~/stage/controls/Slider.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import Grab from '~/stage/handles/Grab.svelte';
  import GrabAnywhere from '~/stage/handles/GrabAnywhere.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import Wall from '~/stage/svg/Wall.svelte';
  import { CORNERS, TOP, WALL, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { points, goals } = $derived(figure.frame);
  /** The outline with its corners cut twice, as Chaikin did. */
  const outline = $derived(
    [0, 1].reduce(
      (ring) =>
        ring.flatMap((at, n) => [0.25, 0.75].map((t) => mix(at, ring[(n + 1) % ring.length], t))),
      points.slice(0, CORNERS),
    ),
  );
</script>

<Plot x={[-WALL - 0.1, WALL + 0.1]} y={[-0.3, 1.8]}>
  <Wall from={[-WALL, 0]} to={[WALL, 0]} />
  <Line points={outline} closed term="jelly" fill={0.5} width={2.5} /><Line
    points={outline.slice(42, 54).map((at) => mix(at, points[CORNERS], 0.25))}
    tone="paper"
    width={4}
    opacity={0.7}
  />
  <Line points={goals.slice(0, CORNERS)} closed dashed term="goalShape" width={1.5} />
  <Strokes
    lines={points.slice(0, CORNERS).map((point, i) => [point, goals[i]])}
    term="goalShape"
    width={1.5}
  />
  <Dots points={points.slice(0, CORNERS)} term="jelly" radius={3} /><Dots
    points={goals.slice(0, CORNERS)}
    term="goalShape"
    radius={2.5}
  />
  <Dots points={points.slice(CORNERS, CORNERS + 2)} tone="ink" radius={6} />
  <Line points={points.slice(CORNERS + 2)} tone="ink" width={2.5} />
  <GrabAnywhere points={points.slice(0, CORNERS)} />
  {#snippet over()}<Grab index={TOP} at={points[TOP]} label="Its top" term="jelly" /><Label
      at={goals[3]}
      side="right"
      gap={8}
      term="goalShape"
    >
      goals
    </Label>{/snippet}
</Plot>
<Controls>
  <Slider {figure} field="stiffness" term="goalShape" /><Slider {figure} field="linear" /><Transport
  />
</Controls>
