<script lang="ts">
  import { mix } from '~/core/math/vector';
  import { fixed } from '~/model/numerals';
  import type { Figure } from '~/stage/figure';
  import Handle from '~/stage/handles/Handle.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Box from '~/stage/svg/Box.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { placedShape } from '../shapes';
  import { BELOW, HALF, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { above, incident, clipped, contacts, sentence, overhangs } = $derived(figure.frame);
</script>

<Plot x={[-2.6, 2.6]} y={[-0.95, 1.8]}>
  {#each [-1, 1] as side (side)}<Box
      x={side < 0 ? [-2.6, -HALF] : [HALF, 2.6]}
      y={[-0.8, 1.7]}
      tone="rule"
      opacity={0.35}
    />{/each}
  <Line points={BELOW} closed term="shapeA" fill={0.2} width={1} /><Line
    points={BELOW.slice(2)}
    term="shapeA"
    width={3}
  />
  {#each [-HALF, HALF] as x (x)}<Line
      points={[
        [x, 0],
        [x, 1.7],
      ]}
      term="shapeA"
      dashed
      width={1}
    />{/each}
  <Line points={above} closed term="shapeB" fill={0.2} width={1} /><Line
    points={incident}
    term="shapeB"
    width={2.5}
  /><Line points={clipped} term="shapeB" width={6} />
  {#each overhangs as points, n (n)}<Line {points} tone="paper" width={3} dashed />{/each}
  {#each contacts as [from, to], i (i)}<Arrow {from} {to} term="contactPoint" /><Dot
      at={from}
      term="contactPoint"
      radius={5}
    />{/each}
  {#snippet over()}<Handle {figure} field="at" term="shapeB" />
    <Handle
      {figure}
      field="turn"
      term="shapeB"
      along={(turn) => placedShape([[0.9, 0.45]], figure.state.at, turn)[0]}
    />
    <Label at={[0, -0.55]} side="on" term="shapeA">reference</Label>
    {#each overhangs as [end, cut], n (n)}<Label
        at={mix(end, cut, 0.2)}
        side="below"
        gap={6}
        tone="guide"
      >
        cut off
      </Label>{/each}
    {#each contacts as [from, to], n (n)}<Label at={to} side="above" gap={2} term="contactPoint">
        {fixed(-100 * from[1], 0)} cm
      </Label>{/each}{/snippet}
</Plot>
<Status>{sentence}</Status>
