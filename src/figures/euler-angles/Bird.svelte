<!-- @component A wren that faces along its own +x, drawn through a 3×3 homogeneous matrix. -->
<script lang="ts">
  import { recent } from '~/cast/recent';
  import type { Matrix } from '~/core/math/matrix';
  import { subtract, type Vec2 } from '~/core/math/vector';
  import { transformPoint } from '~/core/rotation/transform-2d';
  import { getSpace } from '~/stage/space';
  import type { Term } from '~/stage/terms';

  interface Props {
    matrix: Matrix;
    /** A tinted outline, in the colour of `term` or else in grey. */
    ghost?: boolean;
    term?: Term;
  }
  let { matrix, ghost = false, term }: Props = $props();

  const LEGS = 'M-.08,-.4L-.13,-.66L.01,-.66M.13,-.4L.12,-.66L.26,-.66';
  const BEAK = 'M.54,.42L.84,.31L.56,.24Z';
  const BODY =
    'M.57,.38C.52,.6 .3,.69 .12,.59C-.02,.51 -.08,.34 -.3,.26C-.42,.22 -.52,.42 -.6,.64' +
    'C-.72,.62 -.83,.52 -.86,.41C-.76,.3 -.61,.13 -.56,0C-.5,-.3 -.26,-.46 .02,-.46' +
    'C.4,-.46 .66,-.14 .57,.38Z';
  const BREAST =
    'M.585,.22C.36,.24 .3,.06 .22,-.1C.14,-.27 0,-.38 -.16,-.435C.3,-.55 .64,-.22 .585,.22Z';
  const WING =
    'M.14,.1C.04,.26 -.24,.14 -.52,.02C-.4,-.2 -.14,-.3 .04,-.2C.16,-.13 .19,.01 .14,.1Z';
  const EYE = 'M.42,.41C.42,.483 .31,.483 .31,.41C.31,.337 .42,.337 .42,.41Z';

  const parsed = recent((path: string) => {
    const pair = /-?[\d.]+,-?[\d.]+/g;
    const points = (path.match(pair) ?? []).map((text) => text.split(',').map(Number));
    return { points, between: path.split(pair) };
  }, 6);

  // Moving the control points, where an SVG transform would do, keeps a flattened bird visible.
  const space = getSpace();
  function drawn(path: string): string {
    const { toScreen } = space;
    const pixels = (point: Vec2): Vec2 => toScreen(transformPoint(matrix, point));
    const origin = pixels([0, 0]);
    const [across, up] = [subtract(pixels([1, 0]), origin), subtract(pixels([0, 1]), origin)];
    const { points, between } = parsed(path);
    let moved = between[0];
    points.forEach((point, i) => {
      const tenths = (axis: number): number =>
        Math.round(10 * (origin[axis] + point[0] * across[axis] + point[1] * up[axis])) / 10;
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
