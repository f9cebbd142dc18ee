<script lang="ts">
  import { add, scale, type Vec2 } from '~/core/math/vector';
  import Stepper from '~/stage/controls/Stepper.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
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
  import { PENTAGON, placedShape, TRIANGLE } from '../shapes';
  import Farthest from './Farthest.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { second, difference, copies, points, tried, nearest, sources, sentence, search } =
    $derived(figure.frame);
  const { at } = $derived(figure.state);
  /** The view follows the difference half way, which keeps it and the origin both in sight. */
  const [x, y] = $derived(scale(at, -0.5));
  const [WIDE, HIGH]: Vec2 = [3, 2.4];
</script>

<Panes>
  <Pane title="Two shapes" phoneWidth="20rem">
    <Plot x={[-WIDE, WIDE]} y={[-HIGH, HIGH]}>
      <Line points={PENTAGON} closed term="shapeA" fill={0.4} />
      <Line points={second} closed term="shapeB" fill={0.4} />
      <Dots points={sources} term="simplex" radius={8} />
      {#if search}
        <Farthest at={search.a} toward={search.toward} />
        <Farthest at={search.b} toward={scale(search.toward, -1)} />
      {/if}
      {#snippet over()}
        <Handle {figure} field="at" term="shapeB" />
        <Handle
          {figure}
          field="turn"
          term="shapeB"
          along={(turn) => placedShape(TRIANGLE, at, turn)[2]}
        />
        <Label at={[-0.1, 0]} side="on" term="shapeA" math={tex`A`} />
        <Label at={second[1]} awayFrom={at} gap={6} term="shapeB" math={tex`B`} />
      {/snippet}
    </Plot>
  </Pane>
  <Pane title="Their difference" term="minkowski">
    <Plot x={[x - WIDE, x + WIDE]} y={[y - HIGH, y + HIGH]}>
      <Strokes
        lines={[
          [
            [x - WIDE, 0],
            [x + WIDE, 0],
          ],
          [
            [0, y - HIGH],
            [0, y + HIGH],
          ],
        ]}
        tone="rule"
        width={1.5}
      />
      <Line points={difference} closed term="minkowski" fill={0.16} />
      {#each copies as points, i (i)}<Line
          {points}
          closed
          term="shapeB"
          width={1}
          fill={0.12}
          opacity={0.55}
        />{/each}
      <Line points={tried} closed dashed term="simplex" width={1.5} />
      {#each tried as at, i (i)}<Dot {at} hollow term="simplex" />{/each}
      <Line {points} closed term="simplex" fill={0.25} width={2.5} />
      <Dots {points} term="simplex" radius={7} />
      {#if search}<Farthest at={search.point} toward={search.toward} />{/if}
      <Line points={[[0, 0], nearest]} term="touchingPair" width={2.5} />
      <Dot at={nearest} term="touchingPair" radius={3.5} />
      <Dot at={[0, 0]} tone="ink" />
      {#snippet over()}
        <Label at={[0, 0]} awayFrom={[x, y]} gap={6}>origin</Label>
        {#if search}<Label
            at={add(search.point, scale(search.toward, 0.45))}
            awayFrom={search.point}
            gap={2}
          >
            next
          </Label>{/if}
      {/snippet}
    </Plot>
  </Pane>
</Panes>
<Status lines={2}>{sentence}</Status>
<Controls><Stepper /></Controls>
