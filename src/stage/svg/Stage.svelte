<!-- @component The layers that plots and scenes share: SVG marks, then labels and handles. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Vec2 } from '../../core/math/vector';
  import { getFigure, isInFigure } from '../figure';
  import type { Projection } from '../../scene/projection';
  import { setSpace } from '../space';
  import { Labels } from './Labels';

  interface Props {
    projection: Projection;
    /** In CSS pixels. The parent's guess stands until the stage is measured. */
    size: Vec2;
    children?: Snippet;
    over?: Snippet;
  }
  let { projection, size = $bindable(), children, over }: Props = $props();

  const scenery = isInFigure() ? getFigure().setting?.sceneryForStage() : undefined;
  let element: HTMLElement;

  setSpace({
    get size() {
      return size;
    },
    labels: new Labels(() => size),
    get toScreen() {
      return projection.toScreen;
    },
    fromScreen: (pixel, near, normal) => projection.fromScreen(pixel, near, normal),
    pixelOf({ clientX, clientY }) {
      // By proportion, since a slide may scale the whole figure.
      const { left, top, width, height } = element.getBoundingClientRect();
      return [((clientX - left) * size[0]) / width, ((clientY - top) * size[1]) / height];
    },
  });

  $effect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0) size = [contentRect.width, contentRect.height];
    });
    observer.observe(element);
    return () => observer.disconnect();
  });
</script>

<div class="stage" bind:this={element}>
  <svg
    viewBox="0 0 {size[0]} {Number(size[1].toFixed(2))}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    {@render scenery?.marks()}
    {@render children?.()}
  </svg>
  {@render over?.()}
  {@render scenery?.labels()}
</div>

<style>
  .stage,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .stage {
    user-select: none;
  }

  /* A mark on the very edge stays whole; a curve that runs away is cut off. */
  svg {
    overflow: visible;
    clip-path: inset(-8px);
    pointer-events: none;
  }
</style>
