<script lang="ts">
  import { mannequin } from '~/cast/mannequin/mannequin';
  import { smoothstep } from '~/core/math/scalar';
  import { mix, scale, type Vec3 } from '~/core/math/vector';
  import { paint, toySolid } from '~/model/simulation/playroom';
  import { block } from '~/scene/shapes';
  import { solid } from '~/scene/solid';
  import Slider from '~/stage/controls/Slider.svelte';
  import Toggle from '~/stage/controls/Toggle.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Grab from '~/stage/handles/Grab.svelte';
  import GrabAnywhere from '~/stage/handles/GrabAnywhere.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import { stair, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const STAIR = stair().map(({ position, half }) =>
    solid(block(scale(half, 2), 0.001), { material: 'plaster' }, { at: position }),
  );
  const { pose, parts } = $derived(figure.frame);
  /** The camera moves in on the foot of the stairs in the first two seconds. */
  const near = $derived(smoothstep((figure.state.step - 20) / 110) * 0.6);
  const points = $derived(parts.map(({ at }) => at));
  const solids = $derived([
    ...STAIR,
    ...(figure.state.boxes ? parts.map((part, i) => toySolid(part, paint(i))) : [mannequin(pose)]),
  ]);
</script>

<Scene
  {solids}
  target={mix<Vec3>([-0.05, 1.42, 0], [0.75, 0.6, 0], near)}
  height={4.4 - 1.5 * near}
  aspect={1.3}
  ground={{ centre: [0, 0, 0], radius: 3.4, tile: 0.5 }}
>
  <GrabAnywhere {points} plane={[0, 0, 1]} />
  {#snippet over()}<Grab
      index={13}
      at={points[13]}
      plane={[0, 0, 1]}
      label="The right foot"
    />{/snippet}
</Scene>
<Controls>
  <Slider {figure} field="push" /><Toggle {figure} field="limits" /><Toggle
    {figure}
    field="boxes"
  /><Transport />
</Controls>
