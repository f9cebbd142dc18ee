<script lang="ts">
  import { performer } from '~/cast/mannequin/performer';
  import { applyRigid } from '~/core/animation/pose';
  import { evenlySpaced } from '~/core/math/scalar';
  import { add, length, polar, scale, type Vec2, type Vector } from '~/core/math/vector';
  import { landVector } from '~/model/state';
  import { arrow, ball } from '~/scene/shapes';
  import { stepIfPaused } from '~/stage/handles/hand';
  import type { Term } from '~/stage/terms';
  import Slider from '~/stage/controls/Slider.svelte';
  import Toggle from '~/stage/controls/Toggle.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Costs from './Costs.svelte';
  import Pad from '../Pad.svelte';
  import SetPicker from './SetPicker.svelte';
  import Stick from './Stick.svelte';
  import { floorLine, floorRing, footprintSolids } from '../floor';
  import { footballSolids } from './football';
  import { DEAD_ZONE, TOP_SPEED } from './model';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  /** The knob is this many seconds of the wanted velocity from the runner. */
  const REACH = 0.58;
  const KINDS = [
    ['pose', 'poseFeature'],
    ['path', 'pathFeature'],
    ['facing', 'facingFeature'],
  ] as const;

  const { body, centre, wantedPath, playing, candidates, prints, football } = $derived(
    figure.frame,
  );
  const { stick, search } = $derived(figure.state);
  const ring = $derived(
    evenlySpaced(0, 2 * Math.PI, 25)
      .map((turn) => polar(REACH * TOP_SPEED + 0.15, turn))
      .map(([x, z]) => add(centre, [x, 0, z])),
  );
  const solids = $derived([
    ...performer<Term>(body),
    ...footballSolids(football),
    ...footprintSolids(prints, centre, 2),
    ...[TOP_SPEED, DEAD_ZONE].map((speed) => floorRing(centre, REACH * speed, 'wantedMotion')),
    ...(search
      ? [
          ...candidates.flatMap(({ path }) => floorLine(path, 0.011, { term: 'matchCandidate' })),
          ...wantedPath
            .slice(1)
            .map(({ position }, i) =>
              ball<Term>(position, i % 3 === 2 ? 0.055 : 0.028, { term: 'pathFeature' }),
            ),
          ...[3, 6, 9].flatMap((i) =>
            arrow<Term>(
              applyRigid(wantedPath[i], [0, 0.03, 0]),
              applyRigid(wantedPath[i], [0, 0.03, 0.3]),
              0.014,
              { term: 'facingFeature' },
            ),
          ),
        ]
      : []),
  ]);

  function onpush(velocity: Vec2): void {
    const held = scale(velocity, TOP_SPEED / Math.max(TOP_SPEED, length(velocity)));
    figure.change({ stick: landVector(figure.model.fields.stick, held) as Vec2 });
    stepIfPaused(figure);
  }

  function onpoint([x, , z]: Vector): void {
    const velocity: Vec2 = [(x - centre[0]) / REACH, (z - centre[2]) / REACH];
    onpush(length(velocity) < DEAD_ZONE ? [0, 0] : velocity);
  }
</script>

<Panes shares={search ? [1.75, 1] : [1]}>
  <Pane>
    <Scene
      {solids}
      target={add(centre, [0, 0.42, 0])}
      height={3.35}
      aspect={search ? 1.25 : 1.4}
      ground={{ centre, radius: 2.7, tile: 0.5 }}
    >
      <Pad outline={ring} {onpoint} />
      {#snippet over()}
        <Stick
          {figure}
          at={add(centre, [REACH * stick[0], 0, REACH * stick[1]])}
          {onpoint}
          {onpush}
        />
      {/snippet}
    </Scene>
  </Pane>
  {#if search}
    <Pane>
      <Costs {playing} {candidates} />
      <Controls>
        {#each KINDS as [field, term] (field)}<Slider {figure} {field} {term} />{/each}
        <Toggle {figure} field="locked" />
      </Controls>
    </Pane>
  {/if}
</Panes>
<Controls><Transport /></Controls>
<Controls><Toggle {figure} field="search" /><SetPicker /></Controls>
