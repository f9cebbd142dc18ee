<script lang="ts">
  import { mix, type Vec2, type Vector } from '~/core/math/vector';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import ControlPoints from '../ControlPoints.svelte';
  import type model from './model';
  import { HIGH, LOW } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { curve, beads, arrows, hull } = $derived(figure.frame);
  const { points } = $derived(figure.state);

  const ENDS = [
    {
      term: 'u0',
      whole: tex`\mathbf u_0 = 3 \textsf{ handles}`,
      cut: tex`\slot{share}{0.00}\,\mathbf u_0`,
    },
    {
      term: 'u1',
      whole: tex`\mathbf u_1 = 3 \textsf{ handles}`,
      cut: tex`\slot{share}{0.00}\,\mathbf u_1`,
    },
  ] as const;
  /** Only an exercise speaks of coordinates. */
  const ruled = $derived(figure.layout === 'exercise');

  /** A cut arrow ends at the stage's edge, so its label goes beside the tip, and not beyond it. */
  function behind(from: Vector, to: Vector): Vec2 {
    const [across, up] = [to[0] - from[0], to[1] - from[1]];
    const way = across * up < 0 ? -1 : 1;
    return [to[0] + way * up, to[1] - way * across];
  }
</script>

<Plot
  x={[LOW[0], HIGH[0]]}
  y={[LOW[1], HIGH[1]]}
  maxWidth="39rem"
  xAxis={ruled ? { ticks: [0, 2, 4, 6, 8, 10] } : undefined}
  yAxis={ruled ? { ticks: [0, 2, 4, 6] } : undefined}
>
  <Line points={hull} term="convexHull" width={3} fill={0.16} closed />
  {#each arrows as { from, to, thirds }, i (i)}
    {const { term } = ENDS[i]}
    {const stops = $derived([from, ...thirds, to])}
    {#each stops.slice(1) as stop, j (j)}
      <Arrow from={stops[j]} to={stop} {term} width={2} opacity={0.65} gap={2} />
    {/each}
    <Arrow from={points[2 * i]} to={points[2 * i + 1]} {term} width={5} gap={10} />
  {/each}
  <Line points={curve} width={5} />
  {#each beads as at, i (i)}<Dot {at} radius={6} hollow />{/each}
  {#snippet over()}
    <ControlPoints {points} />
    {#each arrows as { from, to, share }, i (i)}
      {const { term, whole, cut } = ENDS[i]}
      <Label
        at={mix(from, to, 0.95)}
        side={i ? 'left' : 'right'}
        awayFrom={share < 1 ? behind(from, to) : undefined}
        gap={share < 1 ? 24 : 14}
        {term}
        math={share < 1 ? cut : whole}
        values={{ share }}
      />
    {/each}
  {/snippet}
</Plot>
