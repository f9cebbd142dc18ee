<script lang="ts">
  import { add, mix, polar } from '~/core/math/vector';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import RowHandle from '~/stage/handles/RowHandle.svelte';
  import Arc from '~/stage/svg/Arc.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Tints from '~/stage/svg/Tints.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { weights, angles, tints } = $derived(figure.frame);
  const { cage, vertex } = $derived(figure.state);
  const [before, own, next] = $derived(angles);
</script>

<Plot x={[-2.6, 2.6]} y={[-1.6, 1.6]}>
  <Tints {tints} term="chosenCorner" /><Line points={cage} closed tone="guide" />
  {#each cage as corner, i (i)}<Line
      points={[vertex, corner]}
      term={i ? undefined : 'chosenCorner'}
      tone={i ? 'guide' : undefined}
      width={0.5 + 12 * Math.min(1, Math.abs(weights[i]))}
    />{/each}
  <Arc centre={vertex} radius={0.5} tone="guide" width={1} dashed />
  <Arc
    centre={vertex}
    radius={0.42}
    from={before}
    to={own}
    term="cornerAngle"
    fill={0.2}
    width={1.5}
  />
  <Arc
    centre={vertex}
    radius={0.5}
    from={own}
    to={next}
    term="cornerAngle"
    fill={0.2}
    width={1.5}
  />
  {#snippet over()}
    {#each cage as corner, row (row)}
      <RowHandle
        {figure}
        field="cage"
        {row}
        columns={[0, 1]}
        term={row ? undefined : 'chosenCorner'}
      />
      <Label
        at={corner}
        awayFrom={vertex}
        term={weights[row] < -0.005 ? 'negativeWeight' : row ? undefined : 'chosenCorner'}
        math={tex`\slot{w}{-0.00}`}
        values={{ w: weights[row] }}
      />
    {/each}
    <Handle {figure} field="vertex" term="chosenVertex" />
    <Label
      at={add(vertex, polar(0.42, (before + own) / 2))}
      awayFrom={vertex}
      gap={3}
      term="cornerAngle"
      math={tex`\alpha_{i-1}`}
    />
    <Label
      at={add(vertex, polar(0.5, (own + next) / 2))}
      awayFrom={vertex}
      gap={3}
      term="cornerAngle"
      math={tex`\alpha_i`}
    />
    <Label
      at={mix(vertex, cage[0], 0.65)}
      side="below"
      gap={4}
      term="chosenCorner"
      math={tex`r_i`}
    />
  {/snippet}
</Plot>
