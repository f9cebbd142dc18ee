<!-- @component The states, each tinted by its weight, and the arrows between them. -->
<script lang="ts">
  import type { Transition } from '~/core/locomotion/state-machine';
  import { mix, type Vec2 } from '~/core/math/vector';
  import { fixed } from '~/model/numerals';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Box from '~/stage/svg/Box.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { STATES } from './model';

  interface Props {
    transitions: readonly Transition[];
    weights: readonly number[];
    current: number;
    /** The state that has just been left, or −1. */
    taken: number;
  }
  let { transitions, weights, current, taken }: Props = $props();

  const PLACES: Vec2[] = [
    [1.5, 3],
    [5.3, 3],
    [9.1, 3],
    [1.5, 0.6],
  ];
  /** The ends of each transition's arrow, in their order, and the side that its label is on. */
  const ARROWS = [
    [[1.8, 2.45], [1.8, 1.15], 'right'],
    [[5.1, 2.45], [2.45, 0.65], 'right'],
    [[1.2, 1.15], [1.2, 2.45], 'left'],
    [[2.45, 3.2], [4.35, 3.2], 'above'],
    [[4.35, 2.8], [2.45, 2.8], 'below'],
    [[6.25, 3.2], [8.15, 3.2], 'above'],
    [[8.15, 2.8], [6.25, 2.8], 'below'],
  ] as const;

  function condition({ parameter, above, below = 0 }: Transition): string {
    if (parameter !== 'speed') return parameter;
    return above === undefined ? `< ${fixed(below)}` : `> ${fixed(above)}`;
  }
</script>

<Plot x={[-0.2, 10.1]} y={[0, 4]}>
  {#each PLACES as [x, y], i (i)}
    <Box x={[x - 0.85, x + 0.85]} y={[y - 0.45, y + 0.45]} round={9} tone="rule" />
    <Box
      x={[x - 0.85, x + 0.85]}
      y={[y - 0.45, y + 0.45]}
      round={9}
      term="activeState"
      opacity={0.55 * weights[i]}
    />
  {/each}
  {#each transitions as { from, to }, i (i)}
    {const lit = $derived(from === taken && to === current)}
    <Arrow
      from={ARROWS[i][0]}
      to={ARROWS[i][1]}
      width={lit ? 3.5 : 1.5}
      term={lit ? 'activeState' : undefined}
      tone={lit ? undefined : 'guide'}
    />
  {/each}
  {#snippet over()}
    {#each PLACES as at, i (i)}<Label {at} side="on" tone="ink">{STATES[i]}</Label>{/each}
    {#each transitions as arrow, i (i)}
      {const [from, to, side] = $derived(ARROWS[i])}
      <Label
        at={mix<Vec2>(from, to, 0.5)}
        {side}
        gap={i === 1 ? 14 : 3}
        term={i > 4 ? 'threshold' : undefined}
      >
        {condition(arrow)}
      </Label>
    {/each}
  {/snippet}
</Plot>
