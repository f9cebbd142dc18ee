<script lang="ts">
  import { evenlySpaced } from '~/core/math/scalar';
  import type { Vec2 } from '~/core/math/vector';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arc from '~/stage/svg/Arc.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import Tints from '~/stage/svg/Tints.svelte';
  import { HIGH, POINTS, WIDE, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { asked, shared, tested, found, sentence, table } = $derived(figure.frame);
  const square = ([x, y]: Vec2): { points: Vec2[]; depth: number } => ({
    points: [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
    ],
    depth: 0.35,
  });
  const GRID = [
    ...evenlySpaced(0, WIDE, WIDE + 1).map((x) => [
      [x, 0],
      [x, HIGH],
    ]),
    ...evenlySpaced(0, HIGH, HIGH + 1).map((y) => [
      [0, y],
      [WIDE, y],
    ]),
  ];
  const [SHELF, STOREY] = [-2.6, 0.11];
  const slot = (bucket: number): number => (WIDE * bucket) / table.length;
  const bars = (wanted: boolean): { points: Vec2[]; depth: number }[] =>
    table.flatMap(({ count, looked }, n) => {
      const [left, right, top] = [
        slot(n + 0.1),
        slot(n + 0.9),
        SHELF + Math.min(1.8, 0.06 + STOREY * count),
      ];
      return looked === wanted
        ? {
            points: [
              [left, SHELF],
              [right, SHELF],
              [right, top],
              [left, top],
            ],
            depth: 1,
          }
        : [];
    });
</script>

<Plot x={[-0.1, WIDE + 0.1]} y={[SHELF - 0.9, HIGH + 0.1]}>
  <Tints tints={bars(false)} term="testAxis" opacity={0.3} /><Tints
    tints={bars(true)}
    term="queriedCell"
    opacity={1}
  />
  <Strokes
    lines={asked.map(({ cell: [x, y], bucket }) => [
      [x + 0.5, y + 0.5],
      [slot(bucket + 0.5), -0.5],
      [slot(bucket + 0.5), SHELF],
    ])}
    term="queriedCell"
    width={1}
    opacity={0.4}
  />
  <Tints tints={asked.map(({ cell }) => square(cell))} term="queriedCell" /><Tints
    tints={shared.map(square)}
    term="sharedBucket"
  />
  <Strokes lines={GRID} tone="rule" width={1} />
  <Line points={POINTS} tone="guide" width={1} /><Dots points={POINTS} tone="guide" radius={2.5} />
  <Dots points={tested} tone="ink" radius={4} /><Dots
    points={found}
    term="chosenVertex"
    radius={4.5}
  />
  <Arc centre={figure.state.at} radius={1} term="chosenVertex" width={1.5} />
  {#snippet over()}<Handle {figure} field="at" term="queriedCell" /><Label
      at={[WIDE / 2, SHELF]}
      side="below"
      gap={3}
      tone="guide"
    >
      the table, and the points in each bucket
    </Label>{/snippet}
</Plot>
<Status lines={2}>{sentence}</Status>
<Controls><Slider {figure} field="size" term="sharedBucket" /></Controls>
