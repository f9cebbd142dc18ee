<!--
@component Lit solids on a ground, seen from the model's `view` field. Marks, labels and handles
work here as on a `Plot`, with 3D points, and are drawn over the solids.
-->
<script lang="ts">
  import { stillAddress } from '#still';
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Solid } from '../../scene/solid';
  import type { Vec2, Vec3 } from '../../core/math/vector';
  import { getFigure } from '../figure';
  import { pointed } from '../pointed';
  import { pointAt } from '../pointing';
  import Stage from '../svg/Stage.svelte';
  import type { Term } from '../terms';
  import { cameraProjection, orbitCamera, rayThrough, type Camera } from '../../scene/camera';
  import { onRestored } from './context';
  import Orbit from './Orbit.svelte';
  import { present } from './present';
  import type { Ground, SceneData } from './scene';

  interface Props {
    solids: readonly Solid<Term>[];
    /** The point in the middle of the picture, which the view turns about. */
    target?: Vec3;
    /** How many units fit from top to bottom. */
    height?: number;
    /** In place of `target`, `height` and the field `view`: a camera that the reader cannot orbit. */
    camera?: Camera;
    /** Width over height. Past about 1.5 a scene gets too small on a phone. */
    aspect?: number;
    /** Shadows reach a little beyond its radius. */
    ground: Ground;
    /** Toward the sun, for a figure that moves it. */
    sun?: Vec3;
    /** Set by `CloudScene`. */
    air?: Pick<SceneData, 'clouds' | 'sky'>;
    /** A CSS length; by default the width of the text. */
    maxWidth?: string;
    children?: Snippet;
    over?: Snippet;
  }
  let {
    solids,
    target = [0, 0, 0],
    height = 1,
    camera: fixed,
    aspect = 1.3,
    ground,
    sun,
    air,
    maxWidth,
    children,
    over,
  }: Props = $props();

  /** Sharper than this costs more than it shows. */
  const MOST_PIXEL_RATIO = 2;

  const figure = getFigure();
  let size: Vec2 = $state.raw(untrack(() => [560, 560 / aspect]));
  const lit = $derived.by(() => {
    const term = pointed();
    return term && solids.some((part) => part.term === term) ? term : undefined;
  });
  // Read apart, so that the camera, and every mark with it, changes only when one of these does.
  const view = $derived(figure.state.view as Vec3);
  const [x, y, z] = $derived(target);
  const camera = $derived(fixed ?? orbitCamera([x, y, z], height, aspect, view));
  const scene: SceneData = $derived({
    solids: solids.concat(figure.setting?.solids ?? []),
    camera,
    ground,
    sun,
    lit,
    ...air,
  });
  const still = untrack(() => stillAddress(scene));
  // The small still fills a card, and on a phone holds the place until the scene is drawn.
  const smallWhere =
    figure.layout === 'thumbnail' ? 'screen' : 'screen and (scripting) and (max-width: 32rem)';

  let canvas: HTMLCanvasElement;
  let drawnBy: 'webgl' | 'script' | undefined = $state();
  let scaled = 1;
  let restorations = $state(0);

  // Resizing the one context costs more than a scene does, so scenes of a figure that are near in
  // size are all drawn at the largest, and squeezed to fit. Sprites would be squeezed out of round.
  const drawnSize: Vec2 = $derived.by(() => {
    const others = canvas.closest('[data-drawing]')?.querySelectorAll('[data-scene]') ?? [];
    const sizes = [...others].map((other): Vec2 => [other.clientWidth, other.clientHeight]);
    const [wide, high] = [0, 1].map((i) => Math.max(...sizes.map((each) => each[i])));
    const near = sizes.every((each) => 2.5 * each[0] > wide && 2.5 * each[1] > high);
    return size[0] && sizes.length > 1 && near && !untrack(() => air) ? [wide, high] : size;
  });

  $effect(() => {
    void restorations;
    if (!figure.onScreen) return;
    // A slide may scale the whole figure up. Measuring that forces a layout, so a drag does without.
    if (!untrack(() => figure.inGesture))
      scaled = canvas.getBoundingClientRect().width / size[0] || 1;
    const ratio = Math.min(MOST_PIXEL_RATIO, devicePixelRatio * Number(scaled.toFixed(2)));
    present(canvas, scene, drawnSize, ratio, (by) => (drawnBy = by));
  });

  onMount(() => onRestored(() => restorations++));

  async function onhover(at: Vec2): Promise<void> {
    // A reader's own mesh may be huge, and has no term to find.
    if (!solids.some((part) => part.term)) return pointAt(undefined);
    // Only a mouse hovers, so a phone never loads this. The mouse may have left by the time it comes.
    const { pick } = await import('./pick');
    if (canvas?.parentElement?.querySelector('[data-orbit]:hover'))
      pointAt(pick(solids, camera.eye, rayThrough(camera, at, [1, 1]))?.term);
  }
</script>

<div
  class="scene"
  data-scene={drawnBy ?? 'still'}
  style:aspect-ratio={aspect}
  style:max-width={maxWidth}
>
  {#if !drawnBy}
    <picture>
      <!-- svelte-ignore hydration_attribute_changed -->
      <source srcset={still?.replace(/webp$/, 'avif')} type="image/avif" media={smallWhere} />
      <!-- svelte-ignore hydration_attribute_changed -->
      <img src={still} alt="" loading="lazy" decoding="async" />
    </picture>
  {/if}
  <canvas bind:this={canvas} aria-hidden="true"></canvas>
  {#if !fixed && figure.layout !== 'thumbnail'}<Orbit {onhover} />{/if}
  <Stage projection={cameraProjection(camera, size)} bind:size {children} {over} />
</div>

<style>
  .scene {
    position: relative;
    width: 100%;
    max-width: var(--stage-width);
    margin-inline: auto;
  }

  img,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  /* Presses between the marks fall through to the orbit. */
  .scene > :global(.stage) {
    pointer-events: none;
  }

  .scene > :global(.stage > :is([data-handle], [data-term], button)) {
    pointer-events: auto;
  }
</style>
