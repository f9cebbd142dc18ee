<script lang="ts">
  import type { Vec2 } from '~/core/math/vector';
  import Choice from '~/stage/controls/Choice.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Grab from '~/stage/handles/Grab.svelte';
  import GrabAnywhere from '~/stage/handles/GrabAnywhere.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import Tints from '~/stage/svg/Tints.svelte';
  import Wall from '~/stage/svg/Wall.svelte';
  import { COUNT, MOST, PAIRS, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { points, curve, share, sentence, needed } = $derived(figure.frame);
  const block = (row: number, column: number): Vec2[] => [
    [column, -row],
    [column + 1, -row],
    [column + 1, -row - 1],
    [column, -row - 1],
  ];
  const DIAGONAL = Array.from({ length: COUNT }, (_, i) => ({ points: block(i, i), depth: 1 }));
  const COUPLED = PAIRS.flatMap(([a, b]) => [block(a, b), block(b, a)]);
  const RIM = [0, 1, 2, 3, 4, 9, 14, 19, 24, 23, 22, 21, 20, 15, 10, 5];
</script>

<Panes shares={[1.4, 2]}>
  <Pane phoneWidth="17rem">
    <Plot x={[-1.05, 1.05]} y={[-1.6, 0.25]}>
      <Wall from={[0.25, 0.04]} to={[-0.25, 0.04]} /><Line
        points={RIM.map((n) => points[n])}
        closed
        term="body"
        fill={0.15}
        width={0}
      />
      <Strokes
        lines={PAIRS.map((pair) => pair.map((i) => points[i]))}
        term="body"
        width={2.4}
        opacity={0.6}
      />
      <Dots {points} term="body" radius={6} /><Dot at={points[0]} term="pin" radius={6} />
      <GrabAnywhere {points} />
      {#snippet over()}<Grab index={COUNT - 1} at={points[COUNT - 1]} label="A corner" />{/snippet}
    </Plot>
  </Pane>
  <Panes shares={[1, 1.3]} together>
    <Pane title="The matrix" term="systemMatrix">
      <Plot x={[-1, COUNT + 1]} y={[-COUNT - 1, 1]}>
        <Line
          points={[
            [0, 0],
            [COUNT, 0],
            [COUNT, -COUNT],
            [0, -COUNT],
          ]}
          closed
          tone="guide"
          width={1}
        />
        <Tints
          tints={[...DIAGONAL, ...COUPLED.map((points) => ({ points, depth: 0.7 * share }))]}
          term="systemMatrix"
          opacity={1}
        />
      </Plot>
    </Pane>
    <Pane title="Residual, by iteration" term="solverResidual">
      <Plot
        x={[0, MOST]}
        y={[-6, 1]}
        aspect={1.25}
        xAxis={{ ticks: [0, 20, 40, 60] }}
        yAxis={{ ticks: [-6, -3, 0], label: tex`\log_{10}` }}
      >
        <Line
          points={curve.filter((_, i) => i === 0 || curve[i - 1][1] > -6)}
          term="solverResidual"
        />
        <Line
          points={[
            [0, -3],
            [MOST, -3],
          ]}
          tone="guide"
          width={1}
          dashed
        />{#if needed >= 0}<Dot at={curve[needed]} term="solverResidual" />{/if}
        {#snippet over()}<Label at={[MOST - 14, -3]} side="above" gap={2} tone="guide">
            1/1000
          </Label>{/snippet}
      </Plot>
    </Pane>
  </Panes>
</Panes>
<Status lines={2}>{sentence}</Status>
<Controls>
  <Choice {figure} field="stiffness" term="stiffness" labelled /><Slider
    {figure}
    field="iterations"
    term="solverResidual"
  /><Transport />
</Controls>
