<script lang="ts">
  import { mannequin } from '~/cast/mannequin/mannequin';
  import { fixed } from '~/model/numerals';
  import { arrow, ball, rod } from '~/scene/shapes';
  import { tube } from '~/scene/meshes';
  import { solid, type Solid } from '~/scene/solid';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import type { Term } from '~/stage/terms';
  import UpperBody from '~/stage/gl/UpperBody.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { pose, head, gaze, rim, miss } = $derived(figure.frame);
  const { goal } = $derived(figure.state);

  const LIMIT = { term: 'neckLimit' } as const;
  const solids: Solid<Term>[] = $derived([
    mannequin(pose),
    ball(goal, 0.04, { term: 'goal' }),
    ...arrow(head, gaze, 0.007, { term: 'joint1' }),
    solid(tube(rim, 0.004), LIMIT),
    ...rim.filter((_, i) => i % 5 === 1).map((point) => rod(head, point, 0.0018, LIMIT)),
  ]);
</script>

<UpperBody>
  <Scene
    {solids}
    target={[0, 1.47, 0.1]}
    height={1.15}
    aspect={1.25}
    maxWidth="34rem"
    ground={{ centre: [0, 0, 0], radius: 1, tile: 0.25 }}
  >
    <Line points={[gaze, goal]} term="error" width={2.5} dashed />
    {#snippet over()}
      <Handle {figure} field="goal" term="goal" />
    {/snippet}
  </Scene>
</UpperBody>
<Status warning={miss >= 0.5}>
  {miss < 0.5 ? 'Looking at the goal' : `At the limit, ${fixed(miss, 0)}° short`}
</Status>
<Controls><Slider {figure} field="share" /></Controls>
