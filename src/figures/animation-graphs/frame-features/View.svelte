<script lang="ts">
  import { performer } from '~/cast/mannequin/performer';
  import { fixed } from '~/model/numerals';
  import { add, scale } from '~/core/math/vector';
  import { arrow, ball } from '~/scene/shapes';
  import type { Term } from '~/stage/terms';
  import Playback from '~/stage/controls/Playback.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import { floorLine } from '../floor';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  /** A velocity is drawn as this many seconds of travel. */
  const SCALE = 0.14;
  const { pose, centre, moving, from, ahead } = $derived(figure.frame);
  const solids = $derived([
    ...performer<Term>(pose),
    ...floorLine([from, ...ahead.map(({ at }) => at)], 0.006, { term: 'pathFeature' }),
    ...ahead.flatMap(({ at, facing }) => [
      ball<Term>(at, 0.06, { term: 'pathFeature' }),
      ...arrow<Term>(
        add(at, [0, 0.03, 0]),
        add(add(at, [0, 0.03, 0]), scale(facing, 0.35)),
        0.016,
        { term: 'facingFeature' },
      ),
    ]),
  ]);
</script>

<Scene
  {solids}
  target={add(centre, [0, 0.75, 0])}
  height={2.4}
  aspect={1.4}
  ground={{ centre, radius: 2, tile: 0.5 }}
  maxWidth="34rem"
>
  {#each moving as { at, velocity }, i (i)}
    <Arrow from={at} to={add(at, scale(velocity, SCALE))} term="poseFeature" width={3} />
    {#if i < 2}<Dot {at} term="poseFeature" radius={6} />{/if}
  {/each}
  {#snippet over()}
    {#each ahead as { at }, i (i)}<Label {at} side="below" term="pathFeature">
        {fixed(0.3 * (i + 1), 1)} s
      </Label>{/each}
  {/snippet}
</Scene>
<Controls><Playback /></Controls>
