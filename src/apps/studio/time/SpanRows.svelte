<!-- @component An actor's takes, parents, fall and pins on the timeline. -->
<script lang="ts">
  import { clamp } from '../../../core/math/scalar';
  import { SHORTEST_TRIM } from '../../../film/file/schema';
  import { fallOf, FILM_LIMITS, RATE, ROOT, type Span, type Strip } from '../../../film/film';
  import { fadesOf } from '../../../film/play/Layers';
  import type { Performer } from '../../../film/play/Performer';
  import { HUES } from '../../../stage/palette';
  import { partName, takeName } from '../names';
  import { getWorkspace } from '../Workspace.svelte';
  import SpanBar from './SpanBar.svelte';

  let { performer }: { performer: Performer } = $props();

  const ws = getWorkspace();
  const { actor, puppet } = $derived(performer);
  const fall = $derived(performer.casting.falls && fallOf(actor));
  const pinned = $derived(
    ws.actor?.id === actor.id ? [...new Set(actor.pins.map(({ part }) => part))] : [],
  );

  function lapsOf({ start, end, trim, speed }: Strip): number[] {
    const lap = (RATE * (trim[1] - trim[0])) / speed;
    const count = Math.ceil((end - start) / lap - 1e-6) - 1;
    return Array.from({ length: count > 60 ? 0 : count }, (_, i) => start + (i + 1) * lap);
  }

  /** Dragging the start of a take that does not loop trims it, so that the rest stays where it is. */
  function restarted(strip: Strip, start: number): Strip {
    if (lapsOf(strip).length) return { ...strip, start };
    const [from, to] = strip.trim;
    const first = Math.max(start, Math.ceil(strip.start - (from * RATE) / strip.speed - 1e-6));
    const seconds = from + ((first - strip.start) * strip.speed) / RATE;
    return {
      ...strip,
      start: first,
      trim: [clamp(seconds, 0, Math.max(0, to - SHORTEST_TRIM)), to],
    };
  }

  function begin(list: 'strips' | 'holds' | 'pins', i: number): (span: Span, grip: string) => void {
    const before = actor;
    return (span, grip) => {
      const old = before[list][i];
      const item =
        'trim' in old && grip === 'start' ? restarted(old, span.start) : { ...old, ...span };
      ws.changeActor({ ...before, [list]: (before[list] as readonly Span[]).with(i, item) });
    };
  }

  function beginFall(): (span: Span) => void {
    const before = actor;
    return ({ start }) =>
      ws.changeActor({ ...before, fall: before.fall && { ...before.fall, start } });
  }

  function pick(panel: 'Layer' | 'Pose', part = ROOT): void {
    ws.choose(actor.id, part);
    ws.panel = panel;
  }
</script>

{#if actor.strips.length}
  <div class="row">
    <span class="name">Takes</span>
    <div class="lane">
      {#each actor.strips as strip, i (i)}
        <SpanBar
          span={strip}
          label={takeName(puppet, strip.take)}
          hue={HUES.green.mark}
          fades={fadesOf(strip, actor.strips)}
          laps={lapsOf(strip)}
          begin={() => begin('strips', i)}
          onpick={() => pick('Layer')}
        />
      {/each}
    </div>
  </div>
{/if}
{#if actor.holds.length}
  <div class="row">
    <span class="name">Parent</span>
    <div class="lane">
      {#each actor.holds as hold, i (i)}
        {const parent = $derived(performer.casting.parents[i] as Performer)}
        <SpanBar
          span={hold}
          label={hold.part === ROOT
            ? parent.actor.name
            : `${parent.actor.name}: ${partName(parent, hold.part)}`}
          hue={HUES.pink.mark}
          room={[actor.holds[i - 1]?.end ?? 0, actor.holds[i + 1]?.start ?? FILM_LIMITS.frames]}
          begin={() => begin('holds', i)}
          onpick={() => pick('Layer')}
        />
      {/each}
    </div>
  </div>
{/if}
{#if fall}
  <div class="row">
    <span class="name">Physics</span>
    <div class="lane">
      <SpanBar
        span={fall}
        label="Falls"
        hue={HUES.gold.mark}
        grips={['whole', 'start']}
        room={[0, fall.end]}
        begin={beginFall}
        onpick={() => pick('Layer')}
      />
    </div>
  </div>
{/if}
{#each pinned as part (part)}
  <div class="row">
    <span class="name">{partName(performer, part)} pin</span>
    <div class="lane">
      {#each actor.pins as pin, i (i)}
        {#if pin.part === part}
          <SpanBar
            span={pin}
            label="{partName(performer, part)} pinned"
            hue={HUES.slate.mark}
            begin={() => begin('pins', i)}
            onpick={() => pick('Pose', part)}
          />
        {/if}
      {/each}
    </div>
  </div>
{/each}
