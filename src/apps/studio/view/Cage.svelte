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
  import { dragged, nudged, type Move } from '../gesture';
  import { getWorkspace } from '../Workspace.svelte';
  import { metresPerPixel, stepInView } from './gizmo';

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

  const end = (): void => ws.commit();
</script>

<svg aria-hidden="true">
  <path class="far" d={pathOf(true)} />
  <path class="edge" d={pathOf(false)} />
  <path d={pathOf(false)} />
</svg>
{#each pixels as [x, y], i (i)}
  <button
    type="button"
    class={['point', { far: depths[i] > 1.001 * middle, follows: follows(i) }]}
    aria-label="Lattice point {i + 1}, by the arrow keys"
    data-handle="Lattice point {i + 1}"
    hidden={depths[i] <= 0}
    style:translate="{x.toFixed(1)}px {y.toFixed(1)}px"
    style:z-index={depths.filter((other) => other > depths[i]).length}
    onpointerenter={() => (pointed = i)}
    onfocus={() => (pointed = i)}
    onpointerleave={() => (pointed = undefined)}
    onblur={() => (pointed = undefined)}
    {@attach dragged(() => start(i), end)}
    {@attach nudged(() => start(i), end)}
  ></button>
{/each}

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

  .point.point {
    --reach: 11px;

    position: absolute;
    top: calc(-1 * var(--reach));
    left: calc(-1 * var(--reach));
    width: calc(2 * var(--reach));
    height: calc(2 * var(--reach));
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    cursor: grab;
    touch-action: none;
  }

  .point::after {
    content: '';
    position: absolute;
    inset: calc(var(--reach) - 6px);
    border: 2px solid #fff;
    border-radius: 50%;
    background: #8a4fd8;
    box-shadow: 0 1px 3px #0007;
  }

  .point.far::after {
    inset: calc(var(--reach) - 5px);
    background: #b9a0dd;
  }

  .point.point.follows::after {
    background: var(--chosen);
  }

  @media (pointer: coarse) {
    .point.point {
      --reach: 22px;
    }
  }
</style>
