<script lang="ts">
  import { radians } from '~/core/math/scalar';
  import { polar, scale } from '~/core/math/vector';
  import Stepper from '~/stage/controls/Stepper.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arc from '~/stage/svg/Arc.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Wall from '~/stage/svg/Wall.svelte';
  import { HALF, LEAD, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { rod, end, path, arrows, sentence, ghosts, row } = $derived(figure.frame);
  const { push, solved } = $derived(figure.state);
  const walked = $derived([...path.slice(0, Math.floor(solved) + 1), end]);
  const ticks = $derived(figure.showsNumbers ? [-1, 0, 1] : []);
  const TRACK = 2 * HALF + 0.3;
  /** Each row is met on one of the graph's axes. */
  const ROWS = [
    [
      [0, -1.2],
      [0, 1.9],
    ],
    [
      [-1.5, 0],
      [1.5, 0],
    ],
  ];
</script>

<Panes shares={[1.1, 1]}>
  <Pane phoneWidth="15rem">
    <Plot x={[-0.95, 3.2]} y={[-2.95, 1.6]} maxWidth="22rem">
      <Arc
        centre={[0, 0]}
        radius={TRACK}
        from={radians(-90)}
        to={radians(30)}
        tone="rule"
        width={1.5}
        dashed
      />
      <Wall from={[-0.7, 0.6]} to={[-0.7, -0.6]} />
      <Line
        points={[
          [-0.7, 0.32],
          [0.03, 0.08],
          [0.03, -0.08],
          [-0.7, -0.32],
        ]}
        tone="guide"
        width={1}
        fill={0.3}
        closed
      />
      {#each ghosts as points, n (n)}<Line
          {points}
          closed
          term="shapeA"
          fill={0.17 - 0.04 * n}
          width={0}
        />{/each}
      <Line points={rod} closed term="shapeA" fill={0.85} />
      {#each arrows as [from, to], i (i)}<Arrow {from} {to} term="velocity" />{/each}
      <Arrow from={[0, 0]} to={scale(end, LEAD)} term="anchorSpeed" width={3} />
      <Dot at={[0, 0]} tone="ink" radius={4.5} />
      {#snippet over()}
        <Handle {figure} field="turn" term="shapeA" along={(turn) => polar(TRACK, radians(turn))} />
        <Label at={[-0.3, -0.25]} awayFrom={[-0.2, 1]} gap={4}>pin</Label>
      {/snippet}
    </Plot>
  </Pane>
  <Pane phoneWidth="19rem">
    <Plot
      x={[-1.5, 1.5]}
      y={[-1.2, 1.9]}
      maxWidth="22rem"
      xAxis={{ ticks }}
      yAxis={{ ticks, label: tex`\term{anchorSpeed}{\textsf{velocity of the end, m/s}}` }}
    >
      {#each ROWS as points, i (i)}
        <Line {points} term="testAxis" width={row === i ? 3 : 1.5} opacity={row === i ? 1 : 0.5} />
      {/each}
      <Line points={path} tone="guide" width={1} dashed />
      <Line points={walked} term="anchorSpeed" width={2.5} />
      <Dots points={walked} term="anchorSpeed" radius={4} />
      <Dot at={end} term="anchorSpeed" radius={6} />
      {#snippet over()}
        <Handle {figure} field="push" term="anchorSpeed" />
        <Label at={push} awayFrom={[0, push[1] - 0.4]} term="anchorSpeed">at first</Label>
        <Label at={[0, 1.75]} side="right" gap={5} tone={row === 0 ? 'ink' : undefined}>
          row 1: none across
        </Label>
        <Label at={[0.85, 0]} side="below" gap={4} tone={row === 1 ? 'ink' : undefined}>
          row 2: none up
        </Label>
      {/snippet}
    </Plot>
  </Pane>
</Panes>
<Status lines={2}>{sentence}</Status>
<Controls><Stepper /></Controls>
