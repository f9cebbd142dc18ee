<!-- @component A flat mesh, each face in its bones' colours mixed by weight. Faces folded over are darker. -->
<script lang="ts">
  import { clamp } from '~/core/math/scalar';
  import type { Vec2, Vector } from '~/core/math/vector';
  import { colourOf } from '~/stage/gl/scene';
  import { getSpace } from '~/stage/space';
  import { pathsThrough } from '~/stage/svg/paint';
  import type { Term } from '~/stage/terms';
  import { ARM_TERMS } from './tint';

  interface Props {
    vertices: readonly Vector[];
    /** Anticlockwise, as bound. */
    faces: readonly (readonly number[])[];
    /** For each vertex, or the one bone that has them all. */
    weights: readonly Vector[] | number;
    terms?: readonly Term[];
    opacity?: number;
  }
  let { vertices, faces, weights, terms = ARM_TERMS, opacity = 0.88 }: Props = $props();

  const space = getSpace();
  const colours = $derived(terms.map((term) => colourOf({ term })));
  /** Each face's fill, as it lies and folded over, as a whole number. */
  const fills = $derived(
    faces.map((face) => {
      const mixed = typeof weights === 'number' ? colours[weights] : meanColour(face, weights);
      return [fillOf(mixed, 51), fillOf(mixed, 32)];
    }),
  );

  function meanColour(face: readonly number[], all: readonly Vector[]): Vector {
    const mixed = [0, 0, 0];
    for (let bone = 0; bone < all[0].length; bone++) {
      let sum = 0;
      for (let i = 0; i < face.length; i++) sum += all[face[i]][bone];
      if (sum) for (let i = 0; i < 3; i++) mixed[i] += (colours[bone][i] * sum) / face.length;
    }
    return mixed;
  }

  /** In steps of 5 from 0 to 255, so that many faces are alike. */
  function fillOf(colour: Vector, steps: number): number {
    const part = (i: number): number => 5 * Math.round(clamp(colour[i], 0, 1) * steps);
    return (part(0) << 16) | (part(1) << 8) | part(2);
  }

  // Faces of one colour share a path, which keeps the page light.
  const paths = $derived.by(() => {
    const pixels = vertices.map(space.toScreen);
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it does not outlive this call
    const byFill = new Map<number, Vec2[][]>();
    const filled = fills;
    faces.forEach((face, n) => {
      const corners = face.map((i) => pixels[i]);
      let area = 0;
      for (let i = 0; i < corners.length; i++) {
        const next = corners[(i + 1) % corners.length];
        area += next[0] * corners[i][1] - corners[i][0] * next[1];
      }
      const fill = filled[n][area < 0 ? 1 : 0];
      if (!byFill.get(fill)?.push(corners)) byFill.set(fill, [corners]);
    });
    return [...byFill].map(([fill, shapes]) => ({
      fill: `#${fill.toString(16).padStart(6, '0')}`,
      d: pathsThrough(shapes, 'Z'),
    }));
  });
</script>

<g class="mark skin" fill-opacity={opacity}>
  {#each paths as path, i (i)}<path fill={path.fill} d={path.d} />{/each}
</g>

<style>
  .skin {
    stroke: var(--paper);
    stroke-opacity: 0.4;
    stroke-width: 0.7;
    stroke-linejoin: round;
  }
</style>
