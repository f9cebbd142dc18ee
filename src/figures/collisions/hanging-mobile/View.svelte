<script lang="ts">
  import { ball, rod } from '~/scene/shapes';
  import Choice from '~/stage/controls/Choice.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Grab from '~/stage/handles/Grab.svelte';
  import GrabAnywhere from '~/stage/handles/GrabAnywhere.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import { paint, toySolid } from '~/model/simulation/playroom';
  import { CEILING, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { toys, hooks, sentence } = $derived(figure.frame);
  const points = $derived(toys.map(({ at }) => at));
  const solids = $derived([
    ...toys.map((toy, i) => toySolid(toy, i < 2 ? { material: 'clay' } : paint([0, 3, 1][i - 2]))),
    ...hooks.flatMap(([joint, foot]) => [
      rod<never>(joint, foot, 0.012, { material: 'steel' }),
      ball<never>(joint, 0.045, { material: 'graphite' }),
    ]),
    rod<never>(CEILING, [0, 3.9, 0], 0.02, { material: 'steel' }),
  ]);
</script>

<Scene
  {solids}
  target={[0.1, 1.6, 0]}
  height={3.9}
  aspect={1.35}
  ground={{ centre: [0, 0, 0], radius: 2.4, tile: 0.4 }}
>
  <GrabAnywhere {points} />
  {#snippet over()}<Grab index={2} at={points[2]} label="The large ball" />{/snippet}
</Scene>
<Status>{sentence}</Status>
<Controls>
  <Slider {figure} field="upper" /><Slider {figure} field="lower" /><Choice
    {figure}
    field="joint"
  /><Transport />
</Controls>
