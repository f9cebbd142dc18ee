<script lang="ts">
  import { radians } from '~/core/math/scalar';
  import { add, polar } from '~/core/math/vector';
  import Stepper from '~/stage/controls/Stepper.svelte';
  import type { Figure } from '~/stage/figure';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { HALF, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { centre, rod, end, arrows, sentence, ghosts, row } = $derived(figure.frame);
  const { push } = $derived(figure.state);
</script>

<Plot x={[-1.5, 3.3]} y={[-2.65, 1.7]} maxWidth="30rem">
  {#each ghosts as points, n (n)}<Line
      {points}
      closed
      term="shapeA"
      fill={0.1}
      width={1}
      opacity={0.55 - 0.1 * n}
    />{/each}
  {#if row >= 0}<Line
      points={[polar(-1.3, (row * Math.PI) / 2), polar(1.3, (row * Math.PI) / 2)]}
      term="anchorSpeed"
      width={9}
      opacity={0.18}
    />{/if}
  <Line points={rod} closed term="shapeA" fill={0.45} /><Dot at={[0, 0]} tone="ink" radius={5} />
  <Arrow from={centre} to={add(centre, push)} tone="guide" dashed gap={10} />
  {#each arrows as [from, to], i (i)}<Arrow {from} {to} term="velocity" />{/each}
  <Arrow from={[0, 0]} to={end} term="anchorSpeed" width={3} />
  {#snippet over()}
    <Handle
      {figure}
      field="push"
      at={add(centre, push)}
      valueAt={([x, y]) => [x - centre[0], y - centre[1]]}
    />
    <Handle {figure} field="turn" along={(turn) => polar(2 * HALF + 0.25, radians(turn))} />
    <Label at={add(centre, push)} awayFrom={centre} tone="guide">at first</Label><Label
      at={[0, 0]}
      side="left"
      gap={12}
    >
      pin
    </Label>{#if row >= 0}<Label
        at={polar(-1.1, (row * Math.PI) / 2)}
        side={row ? 'left' : 'below'}
        gap={6}
        term="anchorSpeed"
      >
        row {row + 1}
      </Label>{/if}
  {/snippet}
</Plot>
<Status lines={2}>{sentence}</Status>
<Controls><Stepper /></Controls>
