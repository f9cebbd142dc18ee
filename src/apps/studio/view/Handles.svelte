<!-- @component Knobs on the chosen character: hands and feet for IK, the hips, and the point that it looks at. -->
<script lang="ts">
  import { applyTransform, undoTransform } from '../../../core/animation/pose';
  import { add, type Vec2, type Vec3 } from '../../../core/math/vector';
  import { gazePoint, looking, pinOn } from '../../../film/edit/posing';
  import type { Performer } from '../../../film/play/Performer';
  import { cameraProjection, type Camera } from '../../../scene/camera';
  import { pathThrough } from '../../../stage/svg/paint';
  import { moveBy } from '../actions/posing';
  import type { Move } from '../gesture';
  import { getWorkspace } from '../Workspace.svelte';
  import { metresPerPixel, stepInView } from './gizmo';
  import ViewKnob from './ViewKnob.svelte';

  let { performer, camera, size }: { performer: Performer; camera: Camera; size: Vec2 } = $props();

  interface Knob {
    label: string;
    at: Vec3;
    /** The part that taking hold of it chooses. */
    joint?: number;
    isPinned?: boolean;
    /** Told the step in the world since the gesture began. */
    move(step: Vec3): void;
  }

  const ws = getWorkspace();
  const { toScreen } = $derived(cameraProjection(camera, size));

  const knobs = $derived.by((): Knob[] => {
    const { frame } = ws;
    const { limbs, map, gaze, levers } = performer.puppet;
    const onJoint = (label: string, joint: number): Knob => ({
      label,
      joint,
      at: performer.world(joint, frame).position,
      isPinned: Boolean(pinOn(performer, joint, frame)),
      move: (step) => moveBy(ws, step),
    });
    const [root] = performer.pose(frame);
    const sight = gaze.length ? [gazePoint(performer, frame)] : [];
    return [
      ...limbs.map(({ label, end }) => onJoint(label, end)),
      ...(map?.Hips === undefined ? [] : [onJoint('Hips', map.Hips + 1)]),
      ...levers.map(({ label, controls }): Knob => {
        const [x, y] = controls.map((name) => performer.channels.control(name, frame));
        // Beside the body, where the gizmo does not cover it.
        const at = applyTransform(root, [x, y, 0.3]);
        const move = (step: Vec3): void => {
          const [across, up] = undoTransform(root, add(at, step));
          ws.pose({
            [`control:${controls[0]}`]: [across],
            [`control:${controls[1]}`]: [Math.max(0, up)],
          });
        };
        return { label, at, move };
      }),
      ...sight.map((at): Knob => ({
        label: 'Gaze',
        at,
        move: (step) => ws.pose(looking(ws.held, add(at, step), frame)),
      })),
    ];
  });

  const depths = $derived(knobs.map(({ at }) => metresPerPixel(camera, size, at)));

  function start(i: number): Move {
    const [{ at, joint, move }, view] = [knobs[i], camera];
    if (joint !== undefined) {
      ws.choose(performer.actor.id, performer.rig.skeleton.names[joint]);
      [ws.tool, ws.panel] = ['move', 'Pose'];
    }
    return (offset) => move(stepInView(view, size, at, offset));
  }
</script>

{#if performer.puppet.gaze.length}
  {const head = $derived(performer.world(performer.puppet.gaze.at(-1) ?? 0, ws.frame).position)}
  <svg aria-hidden="true">
    <path d={pathThrough([head, knobs[knobs.length - 1].at].map(toScreen))} />
  </svg>
{/if}
<div>
  {#each knobs as { label, at, isPinned }, i (label)}
    <ViewKnob
      class={{ pinned: isPinned, gaze: label === 'Gaze', hips: label === 'Hips' }}
      aria-label="{label}{isPinned ? ', pinned' : ''}, by the arrow keys"
      handle={label}
      pixel={toScreen(at)}
      depth={depths[i]}
      {depths}
      start={() => start(i)}
      onclick={() => start(i)}
    />
  {/each}
</div>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke: #fff;
    stroke-dasharray: 3 4;
    stroke-width: 1.5;
    pointer-events: none;
  }

  div {
    display: contents;
  }

  div :global {
    .pinned {
      --corners: 2px;
      --fill: #23252b;
    }

    .hips {
      --corners: 3px;
      --fill: #e0559f;
    }

    .hips::after {
      rotate: 45deg;
    }

    .gaze {
      --fill: #18a9dd;
    }

    button:is(:hover, :focus-visible)::before {
      content: attr(data-handle);
      position: absolute;
      bottom: 100%;
      left: 50%;
      padding: 2px 6px;
      border-radius: 4px;
      color: #fff;
      background: #23252b;
      white-space: nowrap;
      translate: -50% 0;
    }
  }
</style>
