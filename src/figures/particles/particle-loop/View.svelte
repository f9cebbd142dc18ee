<script lang="ts">
  import { add, heading, polar, scale } from '~/core/math/vector';
  import Icon from '~/stage/controls/Icon.svelte';
  import Stepper from '~/stage/controls/Stepper.svelte';
  import type { Figure } from '~/stage/figure';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Wall from '~/stage/svg/Wall.svelte';
  import type model from './model';
  import { DT, PHASES } from './model';
  import Numbered from './Numbered.svelte';
  import PoolTable from './PoolTable.svelte';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { rows, phase, retired } = $derived(figure.frame);

  /** The launch arrow shows this many seconds of flight. */
  const LEAD = 0.36;
  const tip = $derived(scale(figure.state.launch, LEAD));
  const aim = $derived(heading(tip));
  const nozzle = $derived([
    polar(0.2, aim + 1.57),
    polar(0.2, aim - 1.57),
    ...[2.85, -2.85].map((turn) => polar(0.36, aim - turn)),
  ]);
  const says = $derived(
    phase
      ? {
          emit: 'The newborns take the first free slots, and wait at the nozzle.',
          update: 'Gravity bends each velocity. Each particle moves, and grows older.',
          draw: 'Each is drawn larger and fainter, the older it is.',
          retire: `Those whose time is up leave the pool, which frees ${retired} of its slots.`,
        }[phase]
      : 'The pool is empty.',
  );
</script>

<div class="phases" aria-hidden="true">
  {#each PHASES as name, i (name)}{#if i}<Icon name="forward" />{/if}<span
      class={{ now: name === phase }}
    >
      {name}
    </span>{/each}
</div>
<Panes shares={[1.2, 1]}>
  <Plot x={[-2.75, 2.65]} y={[-0.55, 2.7]} aspect={1.3}>
    <Line points={nozzle} term="emitter" fill={0.5} closed />
    <Wall from={[-0.9, -0.36]} to={[0.9, -0.36]} />
    <Arrow from={[0, 0]} to={tip} term="emitter" gap={10} dashed width={1.5} />
    {#each phase === 'draw' ? [] : rows as row, i (i)}
      {#if row}
        <Line points={row.trail} term={row.kind} width={1.2} opacity={0.3} />
        {#if row.kind !== 'retired'}
          <Arrow
            from={row.position}
            to={add(row.position, scale(row.velocity, DT))}
            term="velocity"
            width={1.5}
          />
        {/if}
      {/if}
    {/each}
    {#each rows as row, i (i)}
      {#if row && phase === 'draw'}
        <Dot
          at={row.position}
          term="body"
          radius={8 + 16 * row.age}
          opacity={Math.max(0.12, 1.15 - row.age / row.life)}
        />
      {:else if row}
        <Numbered at={row.position} number={i + 1} term={row.kind} />
      {/if}
    {/each}
    {#snippet over()}
      <Handle
        {figure}
        field="launch"
        term="emitter"
        at={tip}
        valueAt={(point) => scale(point, 1 / LEAD)}
      />
      <Label at={[0.2, -0.15]} side="right" gap={5} term="emitter">emitter</Label>
    {/snippet}
  </Plot>
  <PoolTable {rows} />
</Panes>
<Status lines={2}>{says}</Status>
<Controls><Stepper /></Controls>

<style>
  .phases {
    display: flex;

    align-items: center;
    justify-content: center;
    color: var(--ink-soft);
    font-size: 15px;
  }

  .phases span {
    padding: 0.15em 0.6em;
    border-radius: 1em;
    text-transform: capitalize;
  }

  .now {
    color: var(--paper);
    background: var(--ink);
  }
</style>
