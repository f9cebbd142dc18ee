<!-- @component The motion that the chosen actor gets from other things than its keys. -->
<script lang="ts">
  import { RANGES } from '../../../film/file/schema';
  import type { Performer } from '../../../film/play/Performer';
  import { isProp } from '../../../film/play/Production';
  import { singleClick } from '../../../platform/singleClick';
  import { partName, partsInOrder } from '../names';
  import { getWorkspace } from '../Workspace.svelte';
  import Dial from './Dial.svelte';
  import Falling from './Falling.svelte';
  import Parents from './Parents.svelte';
  import Section from './Section.svelte';
  import Takes from './Takes.svelte';

  let { performer, onfiles }: { performer: Performer; onfiles: (files: File[]) => void } = $props();

  const DIALS = [
    ['amount', 'Amount', '×'],
    ['frequency', 'Frequency', 'Hz'],
    ['decay', 'Damping', '/s'],
  ] as const;

  const ws = getWorkspace();
  const { actor, puppet } = $derived(performer);
  const { springs } = $derived(actor);
  const addSpring = (): void =>
    ws.editActor({ springs: [...springs, { part: ws.part, frequency: 2.5, decay: 5, amount: 1 }] });
</script>

{#if puppet.map || puppet.takes.size || actor.strips.length}
  <Section title="Takes of {actor.name}" lesson={['motion-capture/#blending', 'Blending takes']}>
    <Takes {performer} {onfiles} />
  </Section>
{/if}

{#if isProp(actor, puppet)}
  <Section
    title="Physics of {actor.name}"
    lesson={['collisions/#stacks', 'Contacts between rigid bodies']}
  >
    <Falling {performer} />
  </Section>
{/if}

<Section title="Parent of {actor.name}" lesson={['forward-kinematics/#hierarchy', 'Hierarchies']}>
  <Parents {performer} />
</Section>

<Section title="Springs" lesson={['principles/#follow-through', 'Follow-through']}>
  <p>A sprung part lags behind its keys, overshoots and settles.</p>
  <div class="line">
    {#if puppet.parts.size > 1}
      <select
        aria-label="Part to spring"
        value={ws.part}
        onchange={({ currentTarget }) => ws.choose(actor.id, currentTarget.value)}
      >
        {#each partsInOrder(puppet) as part (part)}<option value={part}>
            {partName(performer, part)}
          </option>{/each}
      </select>
    {/if}
    <button
      type="button"
      disabled={springs.some(({ part }) => part === ws.part)}
      onclick={addSpring}
    >
      Add a spring
    </button>
  </div>
  {#each springs as spring, i (i)}
    {const name = $derived(partName(performer, spring.part))}
    <div class="card stack" role="group" aria-label="Spring on {name}">
      <div class="line">
        <h3>{name}</h3>
        <button
          type="button"
          aria-label="Remove the spring on {name}"
          onclick={singleClick(() => ws.editActor({ springs: springs.toSpliced(i, 1) }))}
        >
          Remove
        </button>
      </div>
      {#each DIALS as [field, label, unit] (field)}
        <Dial
          {label}
          value={spring[field]}
          range={{ ...RANGES[field], unit }}
          onchange={(value) =>
            ws.changeActor({ ...actor, springs: springs.with(i, { ...spring, [field]: value }) })}
        />
      {/each}
    </div>
  {/each}
</Section>
