<script lang="ts">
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
  import { PENTAGON, placedShape, TRIANGLE } from '../shapes';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { second, difference, points, tried, nearest, sources, sentence, looking } = $derived(
    figure.frame,
  );
</script>

<Panes shares={[5.8, 7.6]}>
  <Pane title="Two shapes">
    <Plot x={[-2.9, 2.9]} y={[-2.1, 2.1]}>
      <Line points={PENTAGON} closed term="shapeA" fill={0.3} /><Line
        points={second}
        closed
        term="shapeB"
        fill={0.3}
      />
      <Dots points={sources} term="simplex" radius={8} />
      {#snippet over()}<Handle {figure} field="at" term="shapeB" />
        <Handle
          {figure}
          field="turn"
          term="shapeB"
          along={(turn) => placedShape(TRIANGLE, figure.state.at, turn)[2]}
        />
        <Label at={[-0.2, 0]} side="on" term="shapeA" math={tex`A`} /><Label
          at={second[1]}
          awayFrom={figure.state.at}
          gap={4}
          term="shapeB"
          math={tex`B`}
        />{/snippet}
    </Plot>
  </Pane>
  <Pane title="Their difference" term="minkowski">
    <Plot x={[-3.8, 3.8]} y={[-2.9, 2.9]}>
      <Line points={difference} closed term="minkowski" fill={0.15} />
      {#if looking.length}<Line points={looking} tone="ink" width={1.5} /><Dot
          at={looking[1]}
          tone="ink"
          hollow
        />{/if}
      <Line points={tried} closed dashed term="simplex" width={1.5} />
      {#each tried as at, i (i)}<Dot {at} hollow term="simplex" />{/each}
      <Line {points} closed term="simplex" fill={0.25} width={2.5} /><Dots
        {points}
        term="simplex"
        radius={6}
      />
      <Line points={[[0, 0], nearest]} term="touchingPair" width={2.5} /><Dot
        at={nearest}
        term="touchingPair"
        radius={3.5}
      /><Dot at={[0, 0]} tone="ink" />
      {#snippet over()}<Label at={[0, 0]} awayFrom={nearest} gap={6}>
          origin
        </Label>{#if looking.length}<Label at={looking[0]} awayFrom={looking[1]} gap={4}>
            next
          </Label>{/if}{/snippet}
    </Plot>
  </Pane>
</Panes>
<Status lines={2}>{sentence}</Status>
<Controls><Stepper /></Controls>
