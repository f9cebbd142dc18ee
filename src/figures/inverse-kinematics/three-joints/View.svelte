<script lang="ts">
  import { radians } from '~/core/math/scalar';
  import { mix, type Vector } from '~/core/math/vector';
  import AngleArc from '~/stage/arm/AngleArc.svelte';
  import type { Figure } from '~/stage/figure';
  import Handle from '~/stage/handles/Handle.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { JOINT_TERMS } from '../arm';
  import FlatArm from '~/stage/arm/FlatArm.svelte';
  import type model from './model';
  import { JOINTS, jointsOf } from './pose';

  let { figure }: { figure: Figure<typeof model> } = $props();

  function onLink(i: number, value: number): Vector {
    const joints = jointsOf({ ...figure.state, [JOINTS[i]]: value });
    return mix(joints[i], joints[i + 1], i < 2 ? 0.6 : 0.5);
  }
  const { joints } = $derived(figure.frame);
  const angles = $derived(JOINTS.map((name) => radians(figure.state[name])));
  const before = (i: number): number => angles.slice(0, i).reduce((sum, angle) => sum + angle, 0);
</script>

<Plot x={[-0.85, 2.45]} y={[-0.7, 2.3]} maxWidth="32rem">
  {#each angles as angle, i (i)}
    <AngleArc centre={joints[i]} from={before(i)} {angle} term={JOINT_TERMS[i]} radius={0.3} />
  {/each}
  <FlatArm {joints} terms={JOINT_TERMS} girth={0.09} />
  {#snippet over()}
    {#each JOINTS as field, i (field)}
      {#if figure.canChange(field)}
        <Handle {figure} {field} term={JOINT_TERMS[i]} along={(value) => onLink(i, value)} />
      {/if}
    {/each}
  {/snippet}
</Plot>
{#if figure.showsNumbers && !figure.setting}<Status lines={2}>{figure.frame.sentence}</Status>{/if}
