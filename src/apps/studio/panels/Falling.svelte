<!-- @component When the chosen prop becomes a rigid body, and how hard it is thrown. -->
<script lang="ts">
  import { withActor } from '../../../film/edit/casting';
  import { RANGES } from '../../../film/file/schema';
  import { FILM_LIMITS, RATE, type Actor, type Fall } from '../../../film/film';
  import { distance } from '../../../core/math/vector';
  import type { Performer } from '../../../film/play/Performer';
  import { isProp } from '../../../film/play/Production';
  import { fixed } from '../../../model/numerals';
  import { singleClick } from '../../../platform/singleClick';
  import NumberBox from '../../../stage/controls/NumberBox.svelte';
  import { getWorkspace } from '../Workspace.svelte';
  import Dial from './Dial.svelte';

  let { performer }: { performer: Performer } = $props();

  const LATEST = FILM_LIMITS.frames - 1;

  const ws = getWorkspace();
  const { actor, carriage } = $derived(performer);
  const { fall } = $derived(actor);
  /** Props that nothing moves, and that would stand like rocks. */
  const fixtures = $derived(
    ws.production.performers.flatMap(({ actor: other, puppet }): Actor | [] => {
      const moves = other.fall ?? other.holds[0] ?? other.tracks['position:Root'];
      return isProp(other, puppet) && !moves ? other : [];
    }),
  );

  function speedAt({ start }: Fall): number {
    return (
      RATE * distance(carriage.at(start).position, carriage.at(Math.max(0, start - 1)).position)
    );
  }

  function letFall(): void {
    const start = Math.min(ws.frame, LATEST);
    ws.editActor({ fall: { start, thrown: 1 } });
    ws.say(`${actor.name} falls from frame ${start}. Play to see it land.`);
  }

  function loosenOthers(): void {
    const loose = fixtures.map((other) => ({ ...other, fall: { start: 0, thrown: 1 } }));
    ws.edit(loose.reduce(withActor, ws.film));
    ws.say('The other props are loose from frame 0, so they can be knocked over.');
  }
</script>

{#if fall}
  {const speed = $derived(speedAt(fall))}
  <div class="card stack" role="group" aria-label="Fall of {actor.name}">
    <div class="line">
      <span>
        Falls from frame
        <NumberBox
          label="Start of the fall"
          value={fall.start}
          range={{ min: 0, max: LATEST, step: 1, whole: true }}
          onenter={(start) => ws.editActor({ fall: { ...fall, start } })}
        />
      </span>
      <button
        type="button"
        aria-label="Remove the fall"
        onclick={singleClick(() => ws.editActor({ fall: undefined }))}
      >
        Remove
      </button>
    </div>
    {#if speed > 0.005}
      <Dial
        label="Throw"
        value={fall.thrown}
        range={{ ...RANGES.thrown, unit: '×' }}
        onchange={(thrown) => ws.changeActor({ ...actor, fall: { ...fall, thrown } })}
      />
      <p>It leaves at {fixed(speed * fall.thrown, 1)} m/s, the way that it was moving.</p>
    {:else}
      <p>It drops from rest. To throw it, key a move and let it go on the way.</p>
    {/if}
  </div>
  {#if fixtures.length}
    <button type="button" onclick={singleClick(loosenOthers)}>
      Let it knock {fixtures.length > 1 ? 'the other props' : fixtures[0].name} over
    </button>
  {/if}
{:else}
  <p>
    As a rigid body it keeps the speed of its keys, and lands on the floor and on other props. It
    passes through characters, and goes by a prop’s shape without its lattice: to squash what it
    lands on, key that prop’s scale.
  </p>
  <button type="button" onclick={singleClick(letFall)}>Let it fall from frame {ws.frame}</button>
{/if}
