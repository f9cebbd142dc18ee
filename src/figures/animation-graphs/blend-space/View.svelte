<script lang="ts">
  import { performer } from '~/cast/mannequin/performer';
  import { fixed } from '~/model/numerals';
  import { add } from '~/core/math/vector';
  import { stepIfPaused } from '~/stage/handles/hand';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Scene from '~/stage/gl/Scene.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import { footprintSolids } from '../floor';
  import { NAMES, POINTS, TRIANGLES } from './model';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const { pose, centre, prints, weights, made, seconds } = $derived(figure.frame);
  const { at } = $derived(figure.state);
  const EDGES = TRIANGLES.map(([a, b, c]) => [a, b, c, a].map((i) => POINTS[i]));
  const corners = $derived(POINTS.filter((_, i) => weights[i] > 0));
</script>

<Panes shares={[1, 1.1]}>
  <Pane phoneWidth="18rem">
    <Scene
      solids={[...performer(pose), ...footprintSolids(prints, centre, 1.25)]}
      target={add(centre, [0, 0.8, 0])}
      height={2.4}
      aspect={1}
      ground={{ centre, radius: 1.7, tile: 0.5 }}
    />
  </Pane>
  <Pane>
    <Plot
      x={[-118, 118]}
      y={[-0.45, 3.3]}
      aspect={1.15}
      xAxis={{ ticks: [-90, 0, 90], unit: '°/s' }}
      yAxis={{ ticks: [0, 1, 2, 3], label: tex`\textsf{m/s}` }}
    >
      <Line points={corners} closed term="clipWeight" width={0} fill={0.16} />
      <Strokes lines={EDGES} width={1.6} tone="guide" />
      {#each POINTS as point, i (i)}
        <Dot at={point} radius={3.5} tone="ink" />
        {#if weights[i] > 0}<Dot
            at={point}
            radius={17 * Math.sqrt(weights[i])}
            term="clipWeight"
            opacity={0.85}
          />{/if}
      {/each}
      {#snippet over()}
        <Label at={[-95, 0.45]} side="on" tone="guide">left</Label><Label
          at={[95, 0.45]}
          side="on"
          tone="guide"
        >
          right
        </Label>
        <Handle {figure} field="at" term="wantedMotion" after={stepIfPaused} />
        {#each POINTS as point, i (i)}
          {const shown = $derived(figure.showsNumbers && weights[i] >= 0.005)}
          {#if shown || i % 3 === 1}
            <Label
              at={point}
              side={i > 5 ? 'above' : 'below'}
              term={shown ? 'clipWeight' : undefined}
            >
              {i % 3 === 1 ? NAMES[i] : ''}
              {shown ? fixed(weights[i]) : ''}
            </Label>
          {/if}
        {/each}
      {/snippet}
    </Plot>
    <Status>
      A stride of {fixed(seconds)} s, at {fixed(made[1])} m/s for {fixed(at[1])} wanted
    </Status>
  </Pane>
</Panes>
<Controls><Transport /></Controls>
