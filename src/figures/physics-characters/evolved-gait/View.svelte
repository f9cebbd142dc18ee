<script lang="ts">
  import { mannequin } from '~/cast/mannequin/mannequin';
  import type { Term } from '~/stage/terms';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Scene from '~/stage/gl/Scene.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Evolve from './Evolve.svelte';
  import { GENERATIONS } from './evolution';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { generation, walkers, focus, rewards, sentence } = $derived(figure.frame);
  const solids = $derived(
    walkers.map(({ pose }, i) => mannequin<Term>(pose, generation && !i ? { term: 'elite' } : {})),
  );
</script>

<Panes shares={[1.7, 1]}>
  <Scene
    {solids}
    target={[focus[0], 0.85, focus[1]]}
    height={3.2}
    aspect={1.45}
    ground={{ centre: [focus[0], 0, focus[1]], radius: 3.4, tile: 0.5 }}
  >
    {#snippet over()}{#each walkers as { pose: [{ position }], generation: number }, i (i)}{#if number && Math.abs(position[0] - focus[0]) < 1.3}<Label
            at={[position[0], position[1] + 0.85, position[2]]}
            side="above"
            gap={2}
            tone="guide"
          >
            {number}
          </Label>{/if}{/each}{/snippet}
  </Scene>
  <Pane phoneWidth="17rem">
    <Plot
      x={[0, GENERATIONS]}
      y={[-4, 10]}
      aspect={1.2}
      xAxis={{ ticks: [0, 10, 20, 30] }}
      yAxis={{ ticks: [-4, 0, 4, 8], label: tex`\text{reward}` }}
    >
      <Line points={rewards[1]} term="searchGuess" width={1.5} /><Line
        points={rewards[0]}
        term="elite"
      />
      {#snippet over()}
        <Label at={[GENERATIONS - 6, -4]} side="above" gap={4} tone="guide">generation</Label>
        {#if generation}
          <Handle
            {figure}
            field="generation"
            term="elite"
            at={rewards[0][generation - 1]}
            valueAt={([n]) => Math.min(n, rewards[0].length)}
          />
          <Label at={rewards[0][Math.floor(rewards[0].length / 3)]} side="above" term="elite">
            best
          </Label><Label
            at={rewards[1][Math.floor(rewards[1].length / 3)]}
            side="below"
            term="searchGuess"
          >
            mean
          </Label>
        {:else}<Label at={[GENERATIONS / 2, 5]} side="on" tone="guide">Press Evolve</Label>{/if}
      {/snippet}
    </Plot>
  </Pane>
</Panes>
<Status lines={2}>{sentence}</Status>
<Controls>
  <Playback />
  <Slider {figure} field="speed" term="reward" /><Slider
    {figure}
    field="thrift"
    term="reward"
  /><Slider {figure} field="air" term="reward" /><Evolve {figure} />
</Controls>
