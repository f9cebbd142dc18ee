<!-- @component A wren that faces along its own +x, drawn through a 3×3 homogeneous matrix. -->
<script lang="ts">
  import type { Matrix } from '~/core/math/matrix';
  import { subtract, type Vec2 } from '~/core/math/vector';
  import { transformPoint } from '~/core/rotation/transform-2d';
  import { getSpace } from '~/stage/space';
  import type { Term } from '~/stage/terms';
  import { BEAK, BODY, BREAST, EYE, LEGS, WING, type Shape } from './birdShapes';

  interface Props {
    matrix: Matrix;
    /** A tinted outline, in the colour of `term` or else in grey. */
    ghost?: boolean;
    term?: Term;
  }
  let { matrix, ghost = false, term }: Props = $props();

  // Moving the control points, where an SVG transform would do, keeps a flattened bird visible.
  const space = getSpace();
  const [origin, across, up] = $derived.by(() => {
    const pixels = (point: Vec2): Vec2 => space.toScreen(transformPoint(matrix, point));
    const middle = pixels([0, 0]);
    return [middle, subtract(pixels([1, 0]), middle), subtract(pixels([0, 1]), middle)];
  });

  function drawn({ points, between }: Shape): string {
    const [o, x, y] = [origin, across, up];
    let moved = between[0];
    points.forEach((point, i) => {
      const tenths = (axis: number): number =>
        Math.round(10 * (o[axis] + point[0] * x[axis] + point[1] * y[axis])) / 10;
      moved += `${tenths(0)},${tenths(1)}${between[i + 1]}`;
    });
    return moved;
  }
</script>

<g class={['mark', ghost ? 'ghost' : 'solid']} data-term={term}>
  <path class="legs" d={drawn(LEGS)} />
  <path class="beak" d={drawn(BEAK)} />
  <path class="body" d={drawn(BODY)} />
  {#if !ghost}<path class="breast" d={drawn(BREAST)} />{/if}
  <path class="wing" d={drawn(WING)} />
  <path class="eye" d={drawn(EYE)} />
  {#if !ghost}<path d={drawn(BODY)} />{/if}
</g>

<style>
  .ghost {
    opacity: calc(0.85 + 0.15 * var(--lit, 0));
    stroke-width: 1.3;
  }

  .ghost:not([data-term]) {
    color: var(--ink-soft);
  }

  .ghost :is(.body, .beak) {
    fill: color-mix(in srgb, currentcolor 14%, var(--paper));
  }

  .ghost .eye {
    fill: currentcolor;
    stroke: none;
  }

  .solid {
    stroke: #6d6354;
    stroke-width: 1.5;
  }

  .solid .legs {
    stroke: #8a7f6d;
    stroke-width: 2;
  }

  .solid .body {
    fill: #d2bd9b;
  }

  .solid .breast {
    fill: #f6efe0;
    stroke: none;
  }

  .solid :is(.wing, .beak) {
    fill: #a48d6b;
  }

  .solid .eye {
    fill: #23252b;
    stroke: none;
  }
</style>
