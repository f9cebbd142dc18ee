<!--
@component A flat stage with y up. Marks are its children; labels and handles go in the snippet
`over`, and a `Raster` in `under`. Units are square unless `aspect` is given.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Vec2 } from '../../core/math/vector';
  import { flatProjection } from '../space';
  import Axes, { type Axis } from './Axes.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    x: Vec2;
    y: Vec2;
    /** Width over height, for a graph whose axes have different units. */
    aspect?: number;
    /** In pixels. Keeps a wide graph from going flat on a phone; needs `aspect`. */
    minHeight?: number;
    /** A CSS length; by default the width of the text. */
    maxWidth?: string;
    /** Takes the whole of its parent, with the axes' labels outside. */
    fills?: boolean;
    xAxis?: Axis;
    yAxis?: Axis;
    children?: Snippet;
    over?: Snippet;
    under?: Snippet;
  }
  let { x, y, aspect, minHeight, maxWidth, fills, xAxis, yAxis, children, over, under }: Props =
    $props();

  const ratio = $derived(aspect ?? (x[1] - x[0]) / (y[1] - y[0]));
  let size: Vec2 = $state.raw(untrack(() => [560, 560 / ratio]));

  // Read as plain numbers, so that marks are redrawn only when a range really changes.
  const [left, right] = $derived(x);
  const [bottom, top] = $derived(y);
  const projection = $derived(flatProjection(left, right, bottom, top, size));
</script>

<div
  class={['plot', { 'with-x': xAxis, 'with-y': yAxis, 'with-title': yAxis?.label, fills }]}
  style:max-width={maxWidth}
>
  <div
    class="area"
    style:aspect-ratio={Number(ratio.toFixed(5))}
    style:min-height={minHeight && `${minHeight}px`}
  >
    {@render under?.()}
    {#if xAxis || yAxis}<Axes {x} {y} {xAxis} {yAxis} />{/if}
    <Stage {projection} bind:size {children} {over} />
  </div>
</div>

<style>
  .plot {
    box-sizing: border-box;
    width: 100%;
    max-width: var(--stage-width);
    margin-inline: auto;
    padding: 10px;
  }

  .with-x {
    padding-right: 22px;
    padding-bottom: 26px;
  }

  .with-y {
    padding-left: 34px;
  }

  .with-title {
    padding-top: 28px;
  }

  .area {
    position: relative;
    width: 100%;
  }

  .fills,
  .fills > .area {
    max-width: none;
    height: 100%;
    padding: 0;
  }
</style>
