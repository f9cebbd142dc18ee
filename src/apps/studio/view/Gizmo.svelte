<!-- @component Arrows, rings or stalks on the chosen part, which move, turn or scale it. -->
<script lang="ts">
  import { radians } from '../../../core/math/scalar';
  import {
    add,
    dot,
    heading,
    scale,
    subtract,
    type Vec2,
    type Vec3,
  } from '../../../core/math/vector';
  import { quaternionFromAxisAngle } from '../../../core/rotation/axis-angle';
  import { turnVector } from '../../../core/rotation/shortest-arc';
  import { turned } from '../../../film/edit/posing';
  import type { Performer } from '../../../film/play/Performer';
  import { cameraProjection, type Camera } from '../../../scene/camera';
  import { pathThrough } from '../../../stage/svg/paint';
  import { moveBy, scaleBy } from '../actions/posing';
  import { dragged, nudged, type Move } from '../gesture';
  import { getWorkspace } from '../Workspace.svelte';
  import {
    arrowOf,
    AXES,
    metresPerPixel,
    ringDrag,
    ringOf,
    stepInView,
    stepOnFloor,
    turningAxes,
  } from './gizmo';

  let { performer, camera, size }: { performer: Performer; camera: Camera; size: Vec2 } = $props();

  const SNAP = radians(15);
  const VERBS = { move: 'Move along', turn: 'Turn about', scale: 'Scale along' };

  const ws = getWorkspace();
  let svg: SVGElement;
  const place = $derived(performer.world(ws.joint, ws.frame));
  const centre = $derived(cameraProjection(camera, size).toScreen(place.position));
  const axes = $derived.by(() => {
    if (ws.tool === 'turn') return turningAxes(place, ws.joint === 0);
    return ws.tool === 'move' ? AXES : AXES.map((axis) => turnVector(place.rotation, axis));
  });
  const onFloor = $derived(ws.joint === 0 && ws.actor?.kind !== 'camera');

  /** Without a press it is a gesture of the keyboard, on which right and up both mean more. */
  function startAxis(i: number, press?: PointerEvent): Move {
    const [axis, { position }] = [axes[i], place];
    const { tip, metres } = arrowOf(camera, size, position, axis);
    const share = ([dx, dy]: Vec2): number =>
      press ? dot([dx, dy], tip) / dot(tip, tip) : (dx - dy) / 60;
    if (ws.tool === 'move')
      return (offset) => moveBy(ws, scale(axis, share(offset) * (press ? metres : 0.5)));
    if (ws.tool === 'scale') return (offset) => scaleBy(ws, 2 ** share(offset), i);
    const { left, top } = svg.getBoundingClientRect();
    const round =
      press &&
      ringDrag(
        camera,
        position,
        axis,
        subtract<Vec2>([press.clientX - left, press.clientY - top], centre),
      );
    const channel = `rotation:${ws.part}` as const;
    return (offset, { shiftKey }) => {
      const free = round ? round(offset) : radians(50 * share(offset));
      const angle = round && shiftKey ? SNAP * Math.round(free / SNAP) : free;
      const near = performer.channels.value(channel, ws.frame) as Vec3;
      ws.pose(turned(ws.held, ws.joint, quaternionFromAxisAngle(axis, angle), ws.frame, near));
    };
  }

  function startCentre(): Move {
    const [{ position }, view] = [place, camera];
    if (ws.tool === 'scale') return ([dx, dy]) => scaleBy(ws, 2 ** ((dx - dy) / 120));
    return (offset) =>
      moveBy(ws, (onFloor ? stepOnFloor : stepInView)(view, size, position, offset));
  }

  const end = (): void => ws.commit();
</script>

<svg
  bind:this={svg}
  role="group"
  aria-label="Gizmo"
  class={{ hidden: metresPerPixel(camera, size, place.position) <= 0 }}
>
  {#each ['x', 'y', 'z'] as name, i (name)}
    {const tip = $derived(add(centre, arrowOf(camera, size, place.position, axes[i]).tip))}
    {const d = $derived(
      pathThrough(
        ws.tool === 'turn' ? ringOf(camera, size, place.position, axes[i]) : [centre, tip],
      ),
    )}
    <g
      class="axis-{name}"
      role="button"
      tabindex="0"
      aria-label="{VERBS[ws.tool]} {name}, by the arrow keys"
      data-handle="gizmo-{name}"
      {@attach dragged((press) => startAxis(i, press), end)}
      {@attach nudged(() => startAxis(i), end)}
    >
      <path class="target" {d} />
      <path class="edge" {d} />
      <path class="line" {d} />
      {#if ws.tool !== 'turn'}
        <g transform="translate({tip}) rotate({(heading(subtract(tip, centre)) * 180) / Math.PI})">
          <circle r="16" cx="4" />
          <path class="head" d={ws.tool === 'move' ? 'M-2-7l15 7-15 7z' : 'M-2-6h12v12h-12z'} />
        </g>
      {/if}
    </g>
  {/each}
  {#if ws.tool !== 'turn'}
    <g
      class="centre"
      role="button"
      tabindex="0"
      aria-label="{ws.tool === 'scale'
        ? 'Scale evenly'
        : onFloor
          ? 'Move over the floor'
          : 'Move across the view'}, by the arrow keys"
      data-handle="gizmo"
      transform="translate({centre})"
      {@attach dragged(startCentre, end)}
      {@attach nudged(startCentre, end)}
    >
      <circle r="18" />
      <circle class="head" r="8" />
    </g>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .hidden {
    display: none;
  }

  [data-handle] {
    outline: 0;
    cursor: grab;
    touch-action: none;
  }

  .centre {
    color: #f5c211;
  }

  .target {
    /* With no stroke at all, WebKit finds a straight line too thin to hit. */
    stroke: transparent;
    stroke-width: 16;
    pointer-events: stroke;
  }

  circle {
    pointer-events: all;
  }

  .edge {
    stroke: #fffd;
    stroke-width: 5;
  }

  .line {
    stroke: currentcolor;
    stroke-width: 2.6;
  }

  .head {
    fill: currentcolor;
    stroke: #fff;
    stroke-width: 1.5;
  }

  [data-handle]:is(:hover, :focus-visible) .line {
    stroke-width: 4.5;
  }

  [data-handle]:is(:hover, :focus-visible) :is(.edge, .head) {
    stroke: #16181d;
  }

  [data-handle]:is(:hover, :focus-visible) .edge {
    stroke-width: 7;
  }

  @media (pointer: coarse) {
    .target {
      stroke-width: 30;
    }
  }
</style>
