<!-- @component How the studio works, its shortcuts and its limits. -->
<script lang="ts">
  import { FILM_LIMITS, RATE } from '../../../film/film';
  import { SHORTCUTS } from '../shortcuts';
  import Sheet from './Sheet.svelte';

  let { onclose, onguide }: { onclose: () => void; onguide: () => void } = $props();

  const TOPICS = [
    [
      'Look round',
      'Drag the empty view to turn it. Shift-drag, right-drag or two fingers slide it, and the wheel or a pinch zooms. Camera view shows what is filmed.',
    ],
    [
      'Choose',
      'Click an actor to take it whole, and click again to take one part. Its name in the timeline, and the list under Pose, do the same.',
    ],
    [
      'Pose',
      'Drag the gizmo’s arrows and rings. Shift snaps a turn to 15°. The knobs move hands, feet, hips and gaze by IK, and a pin holds a hand or a foot still.',
    ],
    [
      'Key',
      'With auto-key on, each change is a key at the playhead. Go to another frame, change the pose, and play. To move a whole actor from one place to another, key it at both. With auto-key off, a change applies to the whole film.',
    ],
    [
      'Time',
      'Click a diamond, or drag a box round many. Drag them to retime, or type their last frame to scale them. The arrow by a name shows its tracks, and Graph shows their curves.',
    ],
    [
      'Layer',
      'Takes play under your keys, and a walk goes the way that its actor faces. Drag a take’s end past its length to loop it. Springs and parents are in the same panel.',
    ],
    [
      'Throw',
      'Under Pose, pick a thing up. Key the hand far back, and a few frames later far forward. Go to a frame in between, and press Throw: it leaves as fast as the hand moves.',
    ],
    [
      'Bend',
      'Choose a character or a prop, press Lattice, and drag the cage’s points to squash, lean or bulge it. They are keyed like the rest. Under Pose, choose whether a drag moves one point or a whole level.',
    ],
    [
      'Drop',
      'Lift a prop, and under Layer let it fall. It lands on the floor and on other props, and knocks over those that fall too. To throw it at them, let it fall while its keys or a hand are moving it.',
    ],
    [
      'Shoot',
      'Go to a frame, turn the view, and under Shoot cut to it. Key a camera’s view at two frames to move it. Save as makes the video.',
    ],
  ];
</script>

<Sheet title="Help" {onclose}>
  <section class="stack">
    <dl class="topics">
      {#each TOPICS as [title, text] (title)}<dt>{title}</dt>
        <dd>{text}</dd>{/each}
    </dl>
    <div><button type="button" onclick={onguide}>Make a first shot, guided</button></div>
  </section>
  <section class="stack">
    <h3>Keys</h3>
    <p>
      Tab reaches every knob, arrow, ring and bar, and the arrow keys then move it. On a Mac, ⌘
      stands for Ctrl.
    </p>
    <dl class="keys">
      {#each SHORTCUTS as [, shown, does] (shown)}<dt><kbd>{shown}</kbd></dt>
        <dd>{does}</dd>{/each}
    </dl>
  </section>
  <section class="stack">
    <h3>Limits</h3>
    <p>
      A film has {RATE} frames a second, and at most {FILM_LIMITS.frames / RATE / 60} minutes, {FILM_LIMITS.actors}
      actors and
      {FILM_LIMITS.keys.toLocaleString('en')} keys. Its file holds up to {FILM_LIMITS.megabytes} MB. It
      has no sound.
    </p>
  </section>
</Sheet>

<style>
  dl {
    display: grid;
    gap: 0.45rem 1rem;
    margin: 0;
  }

  .topics {
    grid-template-columns: auto 1fr;
  }

  .keys {
    grid-template-columns: auto 1fr auto 1fr;
    gap: 0.25rem 0.7rem;
    font-size: 14px;
  }

  dt,
  kbd {
    font: 600 1em/1.35 var(--sans);
    white-space: nowrap;
  }

  dd {
    margin: 0;
  }
</style>
