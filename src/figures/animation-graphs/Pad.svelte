<!-- @component A region among a stage's marks, where a press or a drag anywhere gives a point. -->
<script lang="ts">
  import type { Vector } from '~/core/math/vector';
  import { getFigure } from '~/stage/figure';
  import { draggable, type Drag } from '~/stage/handles/drag';
  import { getSpace } from '~/stage/space';
  import { pathThrough } from '~/stage/svg/paint';

  interface Props {
    /** In 3D it lies level. */
    outline: readonly Vector[];
    onpoint: (point: Vector) => void;
  }
  let { outline, onpoint }: Props = $props();

  const figure = getFigure();
  const space = getSpace();

  function grab(press: PointerEvent): Drag {
    const move = (event: PointerEvent): void => {
      const point = space.fromScreen(space.pixelOf(event), outline[0], [0, 1, 0]);
      if (point) onpoint(point);
    };
    move(press);
    const knob = (press.target as Element)
      .closest('.stage')
      ?.querySelector<HTMLElement>('[data-handle]');
    return {
      move,
      end() {
        figure.commit();
        // The keys then carry on from the pointer.
        knob?.focus({ preventScroll: true });
      },
    };
  }
</script>

<path
  class="grip"
  role="presentation"
  style:pointer-events="fill"
  data-grip
  d={pathThrough(outline.map(space.toScreen))}
  {@attach draggable(grab)}
/>
