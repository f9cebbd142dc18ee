<script lang="ts">
  import type { Figure } from '~/stage/figure';
  import Formula from '~/stage/formula/Formula.svelte';
  import Matrix from '~/stage/formula/Matrix.svelte';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Readout from '~/stage/layout/Readout.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import { REST } from '../triangle';
  import { CIRCLE, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { corners, F, R, S, J, ellipse, weave, axes, sentence, face } = $derived(figure.frame);
</script>

<Plot x={[-1.6, 3.6]} y={[-0.85, 2.75]} maxWidth="32rem">
  <Line points={REST} closed dashed tone="guide" width={1.5} /><Line
    points={CIRCLE}
    dashed
    tone="guide"
    width={1}
  />
  <Line
    points={corners}
    closed
    term={J < 0 ? 'invertedElement' : undefined}
    tone={J < 0 ? undefined : 'guide'}
    fill={0.15}
    width={1.5}
  />
  <Strokes lines={weave} tone="guide" width={1} opacity={0.6} />
  <Line points={ellipse} term="principalStretch" fill={0.2} /><Strokes
    lines={axes}
    term="principalStretch"
    width={1.5}
  /><Strokes lines={face} tone="ink" width={2.5} />
  <Arrow from={corners[0]} to={corners[1]} term="firstEdge" gap={10} /><Arrow
    from={corners[0]}
    to={corners[2]}
    term="secondEdge"
    gap={10}
  />
  {#snippet over()}<Handle {figure} field="first" term="firstEdge" /><Handle
      {figure}
      field="second"
      term="secondEdge"
    />
    <Label at={REST[1]} side="below" gap={6} tone="guide">at rest</Label>{/snippet}
</Plot>
<Readout>
  <span><Formula math={tex`F =`} /><Matrix name="F" rows={F} /></span>
  <span><Formula math={tex`R =`} /><Matrix name="R" rows={R} /></span>
  <span>
    <Formula math={tex`\term{principalStretch}{S} =`} /><Matrix
      name="S"
      termAt={() => 'principalStretch'}
      rows={S}
    />
  </span>
</Readout>
<Status warning={J < 0} lines={2}>{sentence}</Status>

<style>
  span {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }
</style>
