<script lang="ts">
  import { radians } from '~/core/math/scalar';
  import { polar } from '~/core/math/vector';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Readout from '~/stage/layout/Readout.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import { placedShape, TRIANGLE } from '../shapes';
  import { FIRST, SCREEN, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { second, screen, shadows, rays, between, wall, curve, tried, gap, sentence } = $derived(
    figure.frame,
  );
  const { at, axis } = $derived(figure.state);
  const TERMS = ['shapeA', 'shapeB'] as const;
  const verdict = $derived(gap > 0 ? 'shadowGap' : 'shadowOverlap');
  const SIDES = [
    [Math.max, 'shadowGap', 0.45],
    [Math.min, 'shadowOverlap', 0.1],
  ] as const;
</script>

<Panes shares={[1.25, 1]}>
  <Plot x={[-3.1, 3.1]} y={[-3.2, 2.3]}>
    {#each rays as [first, last], i (i)}
      <Line
        points={[...first, ...last.toReversed()]}
        term={TERMS[i]}
        width={0}
        fill={0.13}
        closed
      />
      <Strokes lines={rays[i]} term={TERMS[i]} width={1} opacity={0.5} />
    {/each}
    {#if wall.length}<Line points={wall} term="shadowGap" width={1} fill={0.4} closed />{/if}
    {#each [FIRST, second] as points, i (i)}
      <Line {points} closed tone="paper" width={0} fill={i ? 0.6 : 1} />
      <Line {points} closed term={TERMS[i]} fill={0.45} />
    {/each}
    <Arrow from={screen[0]} to={screen[1]} term="testAxis" width={1.5} />
    {#each shadows as points, i (i)}<Line {points} term={TERMS[i]} width={7} />{/each}
    <Line points={between} term={verdict} width={7} />
    {#snippet over()}
      <Handle {figure} field="at" term="shapeB" />
      <Handle
        {figure}
        field="turn"
        term="shapeB"
        along={(turn) => placedShape(TRIANGLE, at, turn)[2]}
      />
      <Handle
        {figure}
        field="axis"
        term="testAxis"
        along={(turn) => polar(SCREEN + 0.45, radians(turn - 90))}
      />
      <Label at={screen[1]} awayFrom={screen[0]} gap={3} term="testAxis" math={tex`\mathbf n`} />
    {/snippet}
  </Plot>
  <Readout>
    <Plot
      x={[-90, 90]}
      y={[-2, 1]}
      aspect={1.25}
      maxWidth="22rem"
      xAxis={{ ticks: [-90, -45, 0, 45, 90], unit: '°' }}
      yAxis={{ ticks: [-2, -1, 0, 1], label: tex`\textsf{gap, for each axis}` }}
    >
      {#each SIDES as [limit, term, fill] (term)}
        <Line
          points={[[-90, 0], ...curve.map(([x, y]) => [x, limit(0, y)]), [90, 0]]}
          {term}
          {fill}
          width={0}
          closed
        />
      {/each}
      <Line
        points={[
          [-90, 0],
          [90, 0],
        ]}
        tone="guide"
        width={1.5}
      />
      <Line points={curve} width={1.5} />
      <Line
        points={[
          [axis, 0.75],
          [axis, 0],
        ]}
        term="testAxis"
        width={1}
        dashed
      />
      <Line
        points={[
          [axis, 0],
          [axis, gap],
        ]}
        term={verdict}
        width={4}
      />
      {#each tried as one, i (i)}<Dot
          at={[one.axis, one.gap]}
          term={TERMS[i < FIRST.length ? 0 : 1]}
          radius={4.5}
        />{/each}
      {#snippet over()}
        <Handle {figure} field="axis" term="testAxis" along={(turn) => [turn, 0.75]} />
        <Label at={[-88, 0]} awayFrom={[-150, -1]} gap={3} term="shadowGap">apart</Label>
        <Label at={[88, -2]} awayFrom={[150, -3]} gap={3} term="shadowOverlap">overlapping</Label>
      {/snippet}
    </Plot>
  </Readout>
</Panes>
<Status lines={2}>{sentence}</Status>
