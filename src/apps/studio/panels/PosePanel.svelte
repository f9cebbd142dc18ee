<!-- @component The chosen actor's parts, limbs and controls. -->
<script lang="ts">
  import type { Performer } from '../../../film/play/Performer';
  import { isCrew } from '../../../film/play/Production';
  import { singleClick } from '../../../platform/singleClick';
  import { copyPose, mirrorPose, pastePose, restPose } from '../actions/posing';
  import { partName, partsInOrder } from '../names';
  import { getWorkspace } from '../Workspace.svelte';
  import Controls from './Controls.svelte';
  import Lattice from './Lattice.svelte';
  import Limbs from './Limbs.svelte';
  import Section from './Section.svelte';
  import Values from './Values.svelte';

  let { performer }: { performer: Performer } = $props();

  const ws = getWorkspace();
  const { actor, puppet } = $derived(performer);
  const hasParts = $derived(puppet.parts.size > 1);
  const isMorphed = $derived(actor.kind === 'face' || actor.kind === 'file');
</script>

<Section title={actor.name} lesson={['forward-kinematics/#hierarchy', 'Forward kinematics']}>
  {#if hasParts}
    <select
      aria-label="Part"
      value={ws.part}
      onchange={({ currentTarget }) => ws.choose(actor.id, currentTarget.value)}
    >
      {#each partsInOrder(puppet) as part (part)}<option value={part}>
          {partName(performer, part)}
        </option>{/each}
    </select>
  {/if}
  <Values {performer} />
  {#if hasParts}
    <div class="joined wide" role="group" aria-label="Whole pose">
      <button type="button" title="Copy the keyed pose" onclick={() => copyPose(ws)}>
        Copy pose
      </button>
      <button type="button" onclick={() => pastePose(ws)}>Paste</button>
      <button
        type="button"
        title="Swap left and right (M)"
        onclick={singleClick(() => mirrorPose(ws))}
      >
        Mirror
      </button>
      <button
        type="button"
        title="Stand at ease, or follow the take, at this frame"
        onclick={() => restPose(ws)}
      >
        Rest
      </button>
    </div>
  {/if}
</Section>

{#if puppet.limbs.length}
  <Section
    title="Hands and feet"
    lesson={['inverse-kinematics/#limbs-in-space', 'Inverse kinematics']}
  >
    <Limbs {performer} />
  </Section>
{/if}

{#if puppet.controls.length}
  <Section
    title={isMorphed ? 'Morph weights' : 'Controls'}
    lesson={isMorphed
      ? ['blend-shapes/#offsets', 'Blend shapes']
      : actor.kind === 'emitter'
        ? ['particles/#moving-emitter', 'Emitters']
        : ['forward-kinematics/#controls', 'Rig controls']}
  >
    <Controls {performer} />
  </Section>
{/if}

{#if !isCrew(actor)}
  <Section title="Lattice" lesson={['deformers/#lattice', 'Free-form deformation']}>
    <Lattice {performer} />
  </Section>
{/if}

<Section
  title="Rotations blend as"
  lesson={['quaternions/#compare', 'Quaternions against Euler angles']}
>
  <div class="joined wide">
    <button
      type="button"
      aria-pressed={actor.rotations === 'quaternion'}
      onclick={() => ws.editActor({ rotations: 'quaternion' })}
    >
      Quaternions
    </button>
    <button
      type="button"
      aria-pressed={actor.rotations === 'euler'}
      onclick={() => ws.editActor({ rotations: 'euler' })}
    >
      Euler angles
    </button>
  </div>
  <p>
    {actor.rotations === 'euler'
      ? 'Each angle blends alone. One pair of keys can spin many times, but a large turn may swerve.'
      : 'Each turn takes the short way. For more than half a turn, set keys in between.'}
  </p>
</Section>
