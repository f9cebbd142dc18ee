<script lang="ts">
  import { radians } from '~/core/math/scalar';
  import { add, polar } from '~/core/math/vector';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { rest, vertices, pins, spikes, arrows, lever, sentence, upright, belly } = $derived(
    figure.frame,
  );
  const { end } = $derived(figure.state);
</script>

<Plot x={[-0.25, 5.25]} y={[-0.9, 3.05]}>
  <Line points={rest} tone="guide" width={1.5} opacity={0.6} />
  <Line points={[...vertices, ...belly]} closed term="localTurn" fill={0.3} width={1} />
  {#each upright as points, i (i)}<Line {points} tone="guide" width={1} dashed />{/each}
  {#each spikes as points, i (i)}<Line {points} term="detail" fill={0.4} width={0} />{/each}
  <Line points={vertices} width={2} /><Dots points={vertices} radius={2.5} />
  {#each arrows as [from, to], i (i)}<Arrow {from} {to} term="detail" />{/each}
  <Line points={[end, lever]} term="puppetPin" width={1.5} dashed /><Dots
    points={pins}
    term="puppetPin"
    radius={4.5}
  />
  {#snippet over()}
    <Handle {figure} field="end" term="puppetPin" />
    <Handle
      {figure}
      field="turn"
      term="puppetPin"
      along={(turn) => add(end, polar(0.5, radians(turn)))}
    />
    <Label at={rest[rest.length - 1]} side="right" gap={6} tone="guide">at rest</Label>
    <Label at={arrows[1][1]} side="above" gap={5} term="detail" math={tex`\boldsymbol\delta_i`} />
  {/snippet}
</Plot>
<Status>{sentence}</Status>
<Controls><Slider {figure} field="detail" term="detail" /></Controls>
