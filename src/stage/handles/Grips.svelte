<!--
@component Lets hinged parts, such as rings and links, be turned by grabbing them anywhere; a press
takes the nearest. It goes among a stage's marks. Each part still needs a `Handle` for the keyboard.
-->
<script lang="ts" module>
  import type { Vec3 } from '../../core/math/vector';
  import type { Term } from '../terms';

  export interface Grip {
    /** An angle in degrees, which grows anticlockwise about the hinge's axis. */
    field: string;
    term?: Term;
    /** Closely spaced points along the part as it stands now. On a flat plot z is 0. */
    points: readonly Vec3[];
    hinge: { at: Vec3; axis: Vec3 };
  }
</script>

<script lang="ts">
  import { transform } from '../../core/math/matrix';
  import { radians } from '../../core/math/scalar';
  import * as v from '../../core/math/vector';
  import { rotationAbout } from '../../core/rotation/axis-rotation';
  import { dragNumber } from '../../model/state';
  import { boundField } from '../field';
  import { getFigure } from '../figure';
  import { pointAt } from '../pointing';
  import { getSpace } from '../space';
  import { pathsThrough } from '../svg/paint';
  import { draggable, type Drag } from './drag';
  import { slideAlong } from './slide';

  let { grips: all }: { grips: readonly Grip[] } = $props();

  const figure = getFigure();
  const space = getSpace();
  const grips = $derived(all.filter(({ field }) => figure.canChange(field)));
  let held = false;

  function nearest(event: PointerEvent): { grip: Grip; point: Vec3 } {
    const pixel = space.pixelOf(event);
    const miss = (point: Vec3): number => v.distance(space.toScreen(point), pixel);
    return grips
      .flatMap((grip) => grip.points.map((point) => ({ grip, point })))
      .reduce((a, b) => (miss(a.point) <= miss(b.point) ? a : b));
  }

  /** Close to its hinge a part would spin at a touch, so the hold shifts to a longer lever. */
  function leverNear({ points, hinge }: Grip, point: Vec3): Vec3 {
    const lever = (p: Vec3): number => v.length(v.cross(v.subtract(p, hinge.at), hinge.axis));
    const longest = Math.max(...points.map(lever));
    return points
      .filter((p) => lever(p) >= longest / 2)
      .reduce((a, b) => (v.distance(a, point) <= v.distance(b, point) ? a : b));
  }

  function grab(press: PointerEvent): Drag {
    const { grip, point } = nearest(press);
    const field = boundField(figure, grip.field, 'number');
    const start = figure.state[grip.field] as number;
    const { at, axis } = grip.hinge;
    const arm = v.subtract(leverNear(grip, point), at);
    const track = (angle: number): v.Vec2 =>
      space.toScreen(v.add(at, transform(rotationAbout(axis, radians(angle - start)), arm)));
    const offset = v.subtract(track(start), space.pixelOf(press));
    let slid = start;
    held = true;
    pointAt(grip.term);
    return {
      move(event) {
        slid = slideAlong(track, field, slid, v.add(space.pixelOf(event), offset));
        figure.change({ [grip.field]: dragNumber(field, slid) });
      },
      end() {
        held = false;
        figure.commit();
      },
    };
  }
</script>

<path
  class="grip"
  stroke-width="28"
  role="presentation"
  data-grip
  d={pathsThrough(grips.map(({ points }) => points.map(space.toScreen)))}
  onpointermove={(event) => held || pointAt(nearest(event).grip.term)}
  {@attach draggable(grab)}
/>
