<script lang="ts">
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Grab from '~/stage/handles/Grab.svelte';
  import GrabAnywhere from '~/stage/handles/GrabAnywhere.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import { paint, toySolid } from '~/model/simulation/playroom';
  import { DOMINOES, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { toys } = $derived(figure.frame);
  const points = $derived(toys.map(({ at }) => at));
  const solids = $derived(
    toys.map((toy, i) =>
      toySolid(toy, i < DOMINOES ? paint(Math.floor(i / 10)) : { material: 'clay' }),
    ),
  );
</script>

<Scene
  {solids}
  target={[-0.1, 0.9, 0]}
  height={5.7}
  aspect={1.5}
  maxWidth="52rem"
  ground={{ centre: [0, 0, 0], radius: 4.4, tile: 0.5 }}
>
  <GrabAnywhere {points} />
  {#snippet over()}<Grab
      index={points.length - 1}
      at={points[points.length - 1]}
      label="The roof"
    />{/snippet}
</Scene>
<Controls><Transport /></Controls>
