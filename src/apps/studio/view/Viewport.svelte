<!-- @component The picture: the film's scene from the animator's view or the camera's, with all that is drawn over it. -->
<script module lang="ts">
  import { CloudRenderer } from '../../../stage/gl/clouds/CloudRenderer';
  import { Renderer } from '../../../stage/gl/Renderer';

  Renderer.CloudLayer = CloudRenderer;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { distance, type Vec2, type Vec3 } from '../../../core/math/vector';
  import { ASPECT, ROOT } from '../../../film/film';
  import { cameraFor } from '../../../film/play/lens';
  import type { Performer } from '../../../film/play/Performer';
  import { isCrew } from '../../../film/play/Production';
  import { onRestored } from '../../../stage/gl/context';
  import { present } from '../../../stage/gl/present';
  import { getWorkspace } from '../Workspace.svelte';
  import Cage from './Cage.svelte';
  import Gizmo from './Gizmo.svelte';
  import Handles from './Handles.svelte';
  import { navigation } from './navigation';
  import { pickPart } from './pickPart';
  import Trail from './Trail.svelte';

  /** A player only shows the film. */
  let { isPlayer }: { isPlayer: boolean } = $props();

  /** Frames from the present one, with the past in red and the future in green. */
  const ONION = [-6, -3, 3, 6];
  const [PAST, FUTURE]: Vec3[] = [
    [0.9, 0.3, 0.15],
    [0.05, 0.65, 0.5],
  ];

  const ws = getWorkspace();
  let canvas: HTMLCanvasElement;
  let [width, height] = $state([0, 0]);
  let drawnBy: string | undefined = $state();
  let restorations = $state(0);

  const size: Vec2 = $derived([width, height]);
  const camera = $derived(cameraFor(ws.viewpoint, width / height || ASPECT));
  const isEditing = $derived(!isPlayer && !ws.playhead.playing && width * height > 0);
  /** The camera's view shows only what will be filmed, and no view shows a camera from its inside. */
  const isShown = ({ actor, pose }: Performer): boolean =>
    !isCrew(actor) || (!ws.throughCamera && distance(pose(ws.frame)[0].position, camera.eye) > 1.2);

  $effect(() => {
    void restorations;
    if (!width || !height) return;
    const { production, performer, frame } = ws;
    const shot = production.shot(frame, camera, ws.ownShot?.solids);
    const crew = production.performers.filter((each) => isCrew(each.actor) && isShown(each));
    const skins = ONION.flatMap((offset) => {
      if (!isEditing || !ws.onion || !performer || !isShown(performer) || frame + offset < 0)
        return [];
      const finish = { colour: offset < 0 ? PAST : FUTURE, opacity: 0.5 - 0.04 * Math.abs(offset) };
      return performer.solids(frame + offset, finish);
    });
    const solids = shot.solids.concat(...crew.map((each) => each.solids(frame)), skins);
    present(
      canvas,
      { ...shot, solids },
      size,
      Math.min(2, devicePixelRatio),
      (by) => (drawnBy = by),
    );
  });

  onMount(() => onRestored(() => restorations++));

  /** The first click takes an actor whole, and the next takes the part that it lands on. */
  function onclick(pixel: Vec2): void {
    const hit = pickPart(ws.production.performers.filter(isShown), ws.frame, camera, pixel, size);
    // A click that just misses a control point should not put the lattice away.
    if (ws.lattice && hit?.performer === ws.performer) return;
    ws.choose(hit?.performer.actor.id, hit && hit.performer === ws.performer ? hit.part : ROOT);
    if (hit && ws.panel === 'Scene' && ws.joint) ws.panel = 'Pose';
  }
</script>

<div
  class="viewport"
  data-scene={drawnBy ?? 'still'}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <canvas bind:this={canvas} aria-hidden="true"></canvas>
  {#if ws.throughCamera || ws.framing}
    <div
      class={['gate', { filmed: ws.throughCamera }]}
      style:width="{Math.min(width, height * ASPECT)}px"
    >
      {#if ws.framing && !isPlayer}
        <svg viewBox="0 0 90 90" preserveAspectRatio="none" aria-hidden="true" data-framing>
          <path d="M30 0v90M60 0v90M0 30h90M0 60h90" />
          <path d="M4.5 4.5h81v81h-81z" stroke-dasharray="4 4" />
        </svg>
      {/if}
    </div>
  {/if}
  {#if !isPlayer}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div
      class="surface"
      role="application"
      tabindex="0"
      aria-label="View. Alt and the arrows turn it, with Shift too they slide it, and plus and minus zoom"
      data-view
      {@attach navigation(ws, onclick)}
    ></div>
  {/if}
  {#if ws.performer && !isPlayer && ws.trail && width * height > 0}<Trail
      performer={ws.performer}
      {camera}
      {size}
    />{/if}
  {#if ws.performer && isEditing && (isShown(ws.performer) || ws.actor?.kind === 'emitter')}
    {#if ws.lattice}
      <Cage performer={ws.performer} lattice={ws.lattice} {camera} {size} />
    {:else}
      <Gizmo performer={ws.performer} {camera} {size} />
      <Handles performer={ws.performer} {camera} {size} />
    {/if}
  {/if}
</div>

<style>
  .viewport,
  canvas,
  .surface,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .viewport {
    overflow: hidden;
    background: #16181d;
    isolation: isolate;
    user-select: none;
  }

  .surface {
    outline-offset: -3px;
    touch-action: none;
  }

  .gate {
    position: absolute;
    top: 50%;
    left: 50%;
    aspect-ratio: 16 / 9;
    outline: 1px solid #fffc;
    translate: -50% -50%;
  }

  .filmed {
    outline: 0;
    box-shadow: 0 0 0 100vmax #111217e6;
  }

  path {
    fill: none;
    stroke: #fff;
    filter: drop-shadow(0 0 0.1px #000);
    vector-effect: non-scaling-stroke;
  }
</style>
