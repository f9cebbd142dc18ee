<!-- @component The handle held still in a glass ball, on which its angular momentum's direction wanders. -->
<script lang="ts">
  import { AXES, dot, scale, type Vec3 } from '~/core/math/vector';
  import { orbitCamera } from '~/scene/camera';
  import { arrow, ball } from '~/scene/shapes';
  import { tex } from '~/stage/formula/tex';
  import Scene from '~/stage/gl/Scene.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import type { Term } from '~/stage/terms';
  import { handle } from './handle';
  import { INERTIA } from './model';
  import { polhodes } from './polhodes';

  let { trail }: { trail: readonly Vec3[] } = $props();

  const CAMERA = orbitCamera([0, 0, 0], 3.1, 1, [38, 27, 100]);
  const HORIZON = 1 / CAMERA.distance;
  const isNear = (point: Vec3): boolean => dot(point, CAMERA.back) > HORIZON;
  /** The steps of a path that are on the near side of the ball. */
  const nearSide = (path: readonly Vec3[]): Vec3[][] =>
    path
      .slice(1)
      .flatMap((point, i) => (isNear(point) && isNear(path[i]) ? [[path[i], point]] : []));

  const MOMENTS: Vec3 = [INERTIA[0][0], INERTIA[1][1], INERTIA[2][2]];
  const LOOPS = [0.25, 0.5, 0.75].flatMap((size) => polhodes(MOMENTS, size).flatMap(nearSide));
  const DIVIDES = polhodes(MOMENTS, 1).flatMap(nearSide);
  const STILL = [
    ...handle({ size: 0.8 }),
    ball<Term>([0, 0, 0], 1, { material: 'glass', opacity: 0.2 }),
  ];

  const tip = $derived(scale(trail[trail.length - 1], 1.25));
  const solids = $derived([
    ...STILL,
    ...arrow<Term>([0, 0, 0], tip, 0.02, { term: 'momentumVector' }),
  ]);
</script>

<Scene
  {solids}
  camera={CAMERA}
  aspect={1}
  maxWidth="22rem"
  ground={{ centre: [0, -1.1, 0], radius: 1.2, tile: 0.4 }}
>
  <Strokes lines={LOOPS} tone="guide" width={1.3} />
  <Strokes lines={DIVIDES} tone="ink" width={1.6} opacity={0.7} />
  <Line points={trail} term="momentumVector" width={1.5} opacity={0.45} />
  <Strokes lines={nearSide(trail)} term="momentumVector" width={5} />
  <Dots points={AXES} tone="ink" radius={5} />
  {#snippet over()}
    {#each ['least', 'middle', 'greatest'] as name, i (name)}
      <Label at={AXES[i]} side={i === 1 ? 'above' : 'below'} gap={7}>{name}</Label>
    {/each}
    <Label at={tip} side="right" gap={4} term="momentumVector" math={tex`\mathbf L`} />
  {/snippet}
</Scene>
