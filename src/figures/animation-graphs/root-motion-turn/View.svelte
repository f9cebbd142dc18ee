<script lang="ts">
  import { performer } from '~/cast/mannequin/performer';
  import { fixed } from '~/model/numerals';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import { floorLine, footprintSolids } from '../floor';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const MIDDLE = [0.95, 0, 1.25] as const;
  const TITLES = ['In place, moved by code', 'Root motion'];
  const TERMS = ['wantedMotion', 'rootTrack'] as const;
  const { ways } = $derived(figure.frame);
  const { goal } = $derived(figure.state);
</script>

<Panes>
  {#each ways as { pose, prints, path, sliding, miss }, i (i)}
    <Pane title={TITLES[i]} term={TERMS[i]}>
      <Scene
        solids={[
          ...performer(pose),
          ...footprintSolids(prints, MIDDLE, 3),
          ...floorLine(path, 0.008, { term: TERMS[i] }),
        ]}
        target={[MIDDLE[0], 0.5, MIDDLE[2]]}
        height={3.35}
        aspect={1.35}
        ground={{ centre: MIDDLE, radius: 2.7, tile: 0.5 }}
      >
        {#snippet over()}
          <Handle
            {figure}
            field="goal"
            term="wantedMotion"
            at={[goal[0], 0, goal[1]]}
            valueAt={([x, , z]) => [x, z]}
            plane={[0, 1, 0]}
          />
        {/snippet}
      </Scene>
      <Status>Slides at {fixed(sliding, 0)} cm/s, and misses by {fixed(miss)} m</Status>
    </Pane>
  {/each}
</Panes>
<Controls>
  <Slider {figure} field="speed" term="rootTrack" />
  <Slider {figure} field="turning" term="rootTrack" />
  <Playback />
</Controls>
