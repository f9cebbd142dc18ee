<script lang="ts">
  import { mannequin } from '~/cast/mannequin/mannequin';
  import { add, type Vec3 } from '~/core/math/vector';
  import { hoop } from '~/scene/shapes';
  import { solid, standing } from '~/scene/solid';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import UpperBody from '~/stage/gl/UpperBody.svelte';
  import { fromScene, SHOULDER, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { pose, goal, pole, elbow, wrist, centre, poleFoot, axis, radius, unreachable, undecided } =
    $derived(figure.frame);

  const circle = $derived(
    solid(
      hoop(Math.max(radius, 0.005), 0.007, 0.007),
      { term: 'elbowCircle' },
      { at: centre, turn: standing(centre, add(centre, axis)) },
    ),
  );
</script>

<UpperBody>
  <Scene
    solids={[mannequin(pose, { material: 'plaster' }), circle]}
    target={[0.22, 1.38, 0.1]}
    height={1.12}
    aspect={1.15}
    maxWidth="34rem"
    ground={{ centre: [0, 0, 0], radius: 1, tile: 0.25 }}
  >
    <Line points={[SHOULDER, goal, pole]} term="poleTarget" width={0} fill={0.14} />
    <Line points={[SHOULDER, goal]} term="goal" width={1.5} dashed />
    <Line points={[poleFoot, pole]} term="poleTarget" width={1.5} dashed />
    <Line points={[centre, elbow]} term="elbowCircle" width={2} />
    <Line points={[SHOULDER, elbow]} term="joint1" width={4} />
    <Line points={[elbow, wrist]} term="joint2" width={4} />
    <Dot at={SHOULDER} radius={4.5} />
    <Dot at={elbow} radius={6} term="elbowCircle" />
    {#snippet over()}
      <Handle
        {figure}
        field="goal"
        term="goal"
        at={goal}
        valueAt={(point) => fromScene(point as Vec3)}
      />
      <Handle
        {figure}
        field="pole"
        term="poleTarget"
        at={pole}
        valueAt={(point) => fromScene(point as Vec3)}
      />
      <Label at={goal} awayFrom={pole} term="goal">goal</Label>
      <Label at={pole} awayFrom={centre} term="poleTarget">pole</Label>
    {/snippet}
  </Scene>
</UpperBody>
<Status warning>
  {#if unreachable}Unreachable: the circle has shrunk to a point.{:else if undecided}The pole is
    almost in line, and hardly picks a side.{/if}
</Status>
