<!-- @component The chosen actor's lattice, with a knob on each control point. -->
<script lang="ts">
  import { applyTransform, undoTransform } from '../../../core/animation/pose';
  import { add, type Vec2, type Vec3 } from '../../../core/math/vector';
  import { shaped } from '../../../film/edit/latticeEdits';
  import type { ActorLattice } from '../../../film/film';
  import { gridPlace, latticeChannel, restingPoints } from '../../../film/play/lattice';
  import type { Performer } from '../../../film/play/Performer';
  import { cameraProjection, type Camera } from '../../../scene/camera';
  import { pathThrough } from '../../../stage/svg/paint';
  import type { Move } from '../gesture';
  import { getWorkspace } from '../Workspace.svelte';
  import { metresPerPixel, stepInView } from './gizmo';
  import ViewKnob from './ViewKnob.svelte';

  interface Props {
    performer: Performer;
    lattice: ActorLattice;
    camera: Camera;
    size: Vec2;
  }
  let { performer, lattice, camera, size }: Props = $props();

  const ws = getWorkspace();
  let pointed: number | undefined = $state();

  const root = $derived(performer.pose(ws.frame)[0]);
  const points = $derived.by((): Vec3[] => {
    const offsets = performer.latticeOffsets(ws.frame);
    return restingPoints(lattice).map((rest, i) => applyTransform(root, add(rest, offsets[i])));
  });
  const pixels = $derived(points.map(cameraProjection(camera, size).toScreen));
  const depths = $derived(points.map((point) => metresPerPixel(camera, size, point)));
  const middle = $derived(depths.reduce((sum, depth) => sum + depth) / depths.length);

  const edges = $derived.by(() => {
    const { counts } = lattice;
    const strides = [1, counts[0], counts[0] * counts[1]];
    return points.flatMap((_, from) =>
      gridPlace(lattice, from).flatMap((place, axis) => {
        const to = from + strides[axis];
        const isSeen = place < counts[axis] - 1 && depths[from] > 0 && depths[to] > 0;
        return isSeen ? [{ from, to, isFar: depths[from] + depths[to] > 2.001 * middle }] : [];
      }),
    );
  });
  const pathOf = (far: boolean): string =>
    edges
      .filter(({ isFar }) => isFar === far)
      .map(({ from, to }) => pathThrough([pixels[from], pixels[to]]))
      .join('');

  /** Whether a drag of the point under the pointer would move this one. */
  const follows = (i: number): boolean =>
    pointed !== undefined &&
    (ws.reach === 'Point'
      ? i === pointed
      : gridPlace(lattice, i)[1] === gridPlace(lattice, pointed)[1]);

  function start(i: number): Move {
    const [at, view, axes] = [points[i], camera, { ...root, position: [0, 0, 0] as Vec3 }];
    ws.channel = latticeChannel(i);
    return (offset) => {
      const step = undoTransform(axes, stepInView(view, size, at, offset));
      ws.pose(shaped(ws.held, i, step, ws.reach, ws.frame));
    };
  }
</script>

<svg aria-hidden="true">
  <path class="far" d={pathOf(true)} />
  <path class="edge" d={pathOf(false)} />
  <path d={pathOf(false)} />
</svg>
<div>
  {#each pixels as pixel, i (i)}
    <ViewKnob
      class={{ far: depths[i] > 1.001 * middle, follows: follows(i) }}
      handle="Lattice point {i + 1}"
      {pixel}
      depth={depths[i]}
      {depths}
      start={() => start(i)}
      onpointerenter={() => (pointed = i)}
      onfocus={() => (pointed = i)}
      onpointerleave={() => (pointed = undefined)}
      onblur={() => (pointed = undefined)}
    />
  {/each}
</div>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: #fff;
    stroke-width: 1.5;
    pointer-events: none;
  }

  .edge {
    stroke: #0005;
    stroke-width: 3.5;
  }

  path.far {
    stroke-dasharray: 3 4;
    stroke-width: 1.2;
  }

  div {
    --radius: 6px;

    display: contents;
  }

  div > :global(.far) {
    --radius: 5px;
    --fill: #b9a0dd;
  }

  div > :global(.follows) {
    --fill: var(--chosen);
  }
</style>
