<!--
@component Lets a press take hold of the nearest of a simulation's masses. It goes among a stage's
marks. Put a `Grab` on a few of them too, to show that they can be held and for the keyboard.
-->
<script lang="ts">
  import { distance, type Vec3, type Vector } from '../../core/math/vector';
  import { getFigure } from '../figure';
  import { getSpace } from '../space';
  import { pathsThrough } from '../svg/paint';
  import { draggable, type Drag } from './drag';
  import { dragMass } from './hand';

  interface Props {
    /** Where each mass is now, by index. */
    points: readonly Vector[];
    /** Lines that cover the body once they are drawn 36 pixels wide. By default, all the points. */
    lines?: readonly (readonly Vector[])[];
    plane?: Vec3;
  }
  let { points, lines, plane }: Props = $props();

  /** Masses this close on the screen, and this much farther from the eye, are a layer behind. */
  const [LAYER_PIXELS, LAYER_DEPTH] = [10, 1.015];

  const figure = getFigure();
  const space = getSpace();

  function grab(press: PointerEvent): Drag {
    const pressed = space.pixelOf(press);
    const misses = points.map((point) => distance(space.toScreen(point), pressed));
    const least = Math.min(...misses);
    // Where one layer hides another, take the nearer: a pixel there covers less of the world.
    const pixelSize = (point: Vector): number => {
      const [a, b] = [0, 1].map((x) => space.fromScreen([x, 0], point) ?? point);
      return distance(a, b);
    };
    const near = [...points.keys()].filter((i) => misses[i] <= least + LAYER_PIXELS);
    const front = Math.min(...near.map((i) => pixelSize(points[i])));
    const [index] = near
      .filter((i) => pixelSize(points[i]) <= front * LAYER_DEPTH)
      .sort((a, b) => misses[a] - misses[b]);
    return dragMass(figure, space, press, { index, start: points[index], plane });
  }
</script>

{#if figure.canChange('hand')}
  <path
    class="grip"
    role="presentation"
    stroke-width="36"
    data-grip
    d={pathsThrough((lines ?? [points]).map((line) => line.map(space.toScreen)))}
    {@attach draggable(grab)}
  />
{/if}
