<!-- @component The same number as a weighted average: the point where two weights balance. One below zero is a balloon. -->
<script lang="ts">
  import { tex } from '~/stage/formula/tex';
  import Box from '~/stage/svg/Box.svelte';
  import Disc from '~/stage/svg/Disc.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Wall from '~/stage/svg/Wall.svelte';

  let { t, a, b, value }: Record<'t' | 'a' | 'b' | 'value', number> = $props();

  const loads = $derived([
    { at: a, weight: 1 - t, term: 'p0', math: tex`1 - t` },
    { at: b, weight: t, term: 'p1', math: tex`t` },
  ] as const);
  const side = (weight: number): number => 1.5 * Math.sqrt(Math.abs(weight));
</script>

<Plot x={[-2.6, 12.6]} y={[-1.2, 2.7]}>
  <Line
    points={[
      [value, 2.7],
      [value, 0],
    ]}
    term="product"
    width={1}
    dashed
  />
  {#each loads as { at, weight, term } (term)}
    {#if weight >= 0}
      <Box
        x={[at - side(weight) / 2, at + side(weight) / 2]}
        y={[0.08, 0.08 + side(weight)]}
        {term}
      />
    {:else}
      <Line
        points={[
          [at, 0],
          [at, 1],
        ]}
        {term}
        width={1}
      />
      <Disc at={[at, 1 + side(weight) / 1.77]} radius={side(weight) / 1.77} {term} />
    {/if}
  {/each}
  <Line
    points={[
      [value, -0.08],
      [value - 0.42, -0.85],
      [value + 0.42, -0.85],
    ]}
    term="product"
    fill={0.8}
    closed
  />
  <Box
    x={[Math.min(a, b, value) - 0.9, Math.max(a, b, value) + 0.9]}
    y={[-0.08, 0.08]}
    tone="ink"
    round={2}
  />
  <Wall from={[-2.5, -0.9]} to={[12.5, -0.9]} />
  {#snippet over()}{#each loads as { at, weight, term, math } (term)}
      <Label
        at={[at, side(weight) + (weight < 0 ? 1.1 : 0.1)]}
        gap={2}
        {term}
        {math}
      />{/each}{/snippet}
</Plot>
