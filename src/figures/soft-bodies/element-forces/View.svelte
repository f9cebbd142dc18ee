<script lang="ts">
  import { radians } from '~/core/math/scalar';
  import { length, mix, polar, type Vec2 } from '~/core/math/vector';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Readout from '~/stage/layout/Readout.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import { roundTicks } from '~/stage/svg/ticks';
  import { MATERIALS } from '../materials';
  import { REST, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { corners, tips, sentence, forces, curves } = $derived(figure.frame);
  const { turn, stretch } = $derived(figure.state);
  const lever = (angle: number): Vec2 => polar(1.3, radians(angle - 90));
  const weave = $derived(
    [0, 1, 2].flatMap((k) =>
      [0.25, 0.5, 0.75].map((t) => [1, 2].map((n) => mix(corners[k], corners[(k + n) % 3], t))),
    ),
  );
  const top = $derived(Math.ceil(1.1 * Math.max(...curves.flat().map(([, force]) => force), 3)));
</script>

<Panes shares={[1, 1, 1]} together>
  {#each MATERIALS as { name, term }, m (name)}
    <Pane title={name} {term}>
      <Plot x={[-1.7, 1.7]} y={[-1.55, 1.75]}>
        {#if m === 0}<Line points={[[0, 0], lever(turn)]} tone="guide" width={1.5} />{/if}
        <Line points={REST} closed dashed tone="guide" width={1} />
        <Line points={corners} closed term={stretch < 0 ? 'invertedElement' : term} fill={0.3} />
        <Strokes lines={weave} {term} width={1} opacity={0.5} />
        {#each corners as from, i (i)}<Arrow
            {from}
            to={tips[m][i]}
            term="force"
            width={i ? 2 : 3}
          />{/each}
        <Dot at={corners[0]} {term} radius={4.5} />
        {#snippet over()}{#if m === 0}<Handle {figure} field="turn" along={lever} />{/if}{/snippet}
      </Plot>
    </Pane>
  {/each}
</Panes>
<Readout>
  <Plot
    x={[-90, 90]}
    y={[0, top]}
    aspect={4}
    minHeight={130}
    xAxis={{ ticks: [-90, -45, 0, 45, 90], unit: '°' }}
    yAxis={{
      ticks: roundTicks([0, top], 3),
      label: tex`\textsf{force on the top corner, at each turn}`,
    }}
  >
    <Line
      points={[
        [turn, 0],
        [turn, top],
      ]}
      tone="guide"
      width={1}
    />
    {#each MATERIALS as { term }, m (term)}
      <!-- The last two often agree, so the first of them is the wider. -->
      <Line points={curves[m]} {term} width={m === 1 ? 7 : 2.5} opacity={m === 1 ? 0.4 : 1} />
    {/each}
    {#each MATERIALS as { term }, m (term)}<Dot
        at={[turn, length(forces[m][0])]}
        {term}
        radius={m === 2 ? 3.5 : 6}
      />{/each}
    {#snippet over()}<Handle
        {figure}
        field="turn"
        along={(angle) => [angle, 0.88 * top]}
      />{/snippet}
  </Plot>
</Readout>
<Status lines={2}>{sentence}</Status>
<Controls><Slider {figure} field="stretch" /></Controls>
