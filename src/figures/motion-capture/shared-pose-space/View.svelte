<script lang="ts">
  import { mannequin } from '~/cast/mannequin/mannequin';
  import { stretchedMannequin } from '~/cast/mannequin/rig';
  import { radians } from '~/core/math/scalar';
  import { add, type Vec3 } from '~/core/math/vector';
  import { fixed } from '~/model/numerals';
  import TakePicker from '~/runtime/files/TakePicker.svelte';
  import { rigSolids } from '~/scene/rigSolids';
  import { placed, type Solid } from '~/scene/solid';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Readout from '~/stage/layout/Readout.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import type { Term } from '~/stage/terms';
  import Follow from '../Follow.svelte';
  import { BONE_FACTORS } from './bodies';
  import { checkpointAt } from './checkpoints';
  import LatentPlot from './LatentPlot.svelte';
  import { retargetByNetwork } from './model';
  import type model from './model';
  import Training from './Training.svelte';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const APART = 0.92;
  const METHODS = [
    { key: 'copied', name: 'copied', term: 'copiedAngles' },
    { key: 'ik', name: 'IK', term: 'retargetedByIk' },
    { key: 'learned', name: 'network', term: 'retargetedByCode' },
  ] as const;
  const MEASURES = [
    { key: 'hands', name: 'Wrist off goal', term: 'wristGoal' },
    { key: 'slide', name: 'Slide in a step', term: 'footSlide' },
    { key: 'floor', name: 'Sole off floor', term: undefined },
  ] as const;

  const rig = stretchedMannequin(BONE_FACTORS);
  const { source, ik, paths, codes, hasSteps } = $derived(figure.frame);
  const [x, , z] = $derived(ik.pose[0].position);
  /** From the middle to a place in the row, which stays square to the camera. The source's is 0. */
  const shift = $derived((place: number): Vec3 => {
    const [along, azimuth] = [(place - 1.5) * APART, radians(figure.state.view[0])];
    return [along * Math.cos(azimuth), 0, -along * Math.sin(azimuth)];
  });
  const moved = (point: Vec3, method: number): Vec3 => add(point, shift(method + 1));
  const solids: Solid<Term>[] = $derived([
    ...placed([mannequin<Term>(source, { material: 'steel' })], {
      at: add(shift(0), [x - source[0].position[0], 0, z - source[0].position[2]]),
    }),
    ...METHODS.flatMap(({ key, term }, i) =>
      placed(rigSolids<Term>(rig, figure.frame[key].pose, { material: 'clay', term }), {
        at: shift(i + 1),
      }),
    ),
  ]);
</script>

<Panes shares={[1.6, 1]}>
  <div class="row">
    <Follow {solids} pose={ik.pose} aspect={1.5} height={2.7} eye={1} offset={[0, -0.15, 0]}>
      {#each METHODS as { key }, i (key)}
        {#each figure.frame[key].scrapes as scrape, step (step)}
          <Line points={scrape.map((point) => moved(point, i))} term="footSlide" width={4} />
        {/each}
        {#each figure.frame[key].wrists as { at, goal }, side (side)}
          <Line points={[moved(at, i), moved(goal, i)]} tone="ink" width={2} />
          <Dot at={moved(at, i)} tone="ink" radius={2.5} />
          <Dot at={moved(goal, i)} term="wristGoal" radius={4.5} />
        {/each}
      {/each}
      {#snippet over()}
        <Label at={add(shift(0), [x, 0, z])} side="below" gap={12}>source</Label>
        {#each METHODS as { name, term }, i (name)}
          <Label at={moved([x, 0, z], i)} side="below" gap={12} {term}>{name}</Label>
        {/each}
      {/snippet}
    </Follow>
  </div>
  <Pane>
    <Readout>
      <table>
        <thead>
          <tr>
            <th scope="col">Mean, cm</th>
            {#each METHODS as { name, term } (name)}<th scope="col" data-term={term}>
                {name}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each MEASURES as measure (measure.key)}
            <tr>
              <th scope="row" data-term={measure.term}>{measure.name}</th>
              {#each METHODS as { key } (key)}
                <td>
                  {hasSteps || measure.key === 'hands'
                    ? fixed(figure.frame[key].errors[measure.key], 1)
                    : '–'}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </Readout>
    <div class="latent"><LatentPlot {paths} {codes} /></div>
  </Pane>
</Panes>
<Controls><Training /></Controls>
<Controls>
  <Slider {figure} field="epochs" term="retargetedByCode" />
  <Playback />
  <TakePicker
    follows
    saves={(whole) => retargetByNetwork(whole, checkpointAt(figure.settled.epochs).space)}
  />
</Controls>

<style>
  .row {
    --stage-width: 48rem;
  }

  table {
    width: auto;
    margin: 0;
    border-collapse: collapse;
    font-size: 15px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.2em 0.3em;
    text-align: right;
  }

  td {
    min-width: 2.2em;
  }

  th {
    color: var(--term, var(--ink-soft));
    font-weight: 400;
  }

  th:first-child {
    text-align: left;
  }

  thead {
    border-bottom: 1px solid var(--rule);
  }

  .latent {
    width: min(100%, 19rem);
    margin: 0 auto;
  }
</style>
