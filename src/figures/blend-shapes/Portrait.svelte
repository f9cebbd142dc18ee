<!-- @component A shape of the face in a scene, lit from the front so that the eyes and mouth read. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { faceSolids } from '~/cast/face/solids';
  import type { Vector } from '~/core/math/vector';
  import Scene from '~/stage/gl/Scene.svelte';

  let { shape, ...scene }: { shape?: Vector } & Partial<ComponentProps<typeof Scene>> = $props();
</script>

<Scene
  solids={shape ? faceSolids(shape) : []}
  target={[0, 1.33, 0]}
  height={3.05}
  aspect={0.95}
  sun={[-0.33, 0.66, 0.67]}
  ground={{ centre: [0, 0, 0], radius: 2, tile: 0.5 }}
  {...scene}
/>
