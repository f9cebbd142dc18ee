<!--
@component The knob of a joystick that lies on the floor. Arrow keys or W, A, S and D push it for as
long as they are held, as the camera sees them, and with Shift only as far as a walk.
-->
<script lang="ts">
  import { radians } from '~/core/math/scalar';
  import {
    add,
    normalize,
    scale,
    subtract,
    type Vec2,
    type Vec3,
    type Vector,
  } from '~/core/math/vector';
  import { tuple } from '~/model/numerals';
  import type { Figure } from '~/stage/figure';
  import type { Drag } from '~/stage/handles/drag';
  import Knob from '~/stage/handles/Knob.svelte';
  import { getSpace } from '~/stage/space';
  import { TOP_SPEED } from './model';
  import type model from './model';

  interface Props {
    figure: Figure<typeof model>;
    at: Vec3;
    onpoint: (point: Vector) => void;
    onpush: (velocity: Vec2) => void;
  }
  let { figure, at, onpoint, onpush }: Props = $props();

  const WALK = 1.1;
  const WAYS: Record<string, Vec2 | undefined> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    KeyA: [-1, 0],
    KeyD: [1, 0],
    KeyW: [0, -1],
    KeyS: [0, 1],
  };
  const space = getSpace();
  let held: string[] = [];

  function push(keys: string[], walking = false): void {
    held = keys;
    const [x, z] = normalize(
      keys.reduce((sum: Vec2, key) => add(sum, WAYS[key] ?? [0, 0]), [0, 0]),
    );
    const turn = radians(figure.state.view[0]);
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    onpush(scale<Vec2>([x * cos + z * sin, z * cos - x * sin], walking ? WALK : TOP_SPEED));
  }

  function onkey({ code, key, shiftKey }: KeyboardEvent): boolean {
    if (WAYS[code]) push([...new Set([...held, code])], shiftKey);
    else if (key === 'Shift' && held.length) push(held, true);
    return code in WAYS;
  }

  function release({ code, shiftKey }: KeyboardEvent): void {
    if (held.length)
      push(
        held.filter((key) => key !== code),
        shiftKey,
      );
  }

  function grab(press: PointerEvent, pixel: Vec2): Drag {
    const offset = subtract(pixel, space.pixelOf(press));
    return {
      move(event) {
        const point = space.fromScreen(add(space.pixelOf(event), offset), at, [0, 1, 0]);
        if (point) onpoint(point);
      },
      end: () => figure.commit(),
    };
  }
</script>

<svelte:window onkeyupcapture={release} />

<Knob
  name="stick"
  field={figure.model.fields.stick}
  label="Wanted velocity. Hold the arrow keys to run."
  point={at}
  value={figure.state.stick[0]}
  spoken="{tuple(figure.state.stick, 1)} m/s"
  term="wantedMotion"
  {grab}
  {onkey}
  onleave={() => held.length && push([])}
/>
