<script lang="ts">
  import Slider from '~/stage/controls/Slider.svelte';
  import Toggle from '~/stage/controls/Toggle.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Grab from '~/stage/handles/Grab.svelte';
  import GrabAnywhere from '~/stage/handles/GrabAnywhere.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Box from '~/stage/svg/Box.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import { paint, toySolid } from '~/model/simulation/playroom';
  import Plot from '~/stage/svg/Plot.svelte';
  import { TALL, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { toys, contacts, sentence, loads } = $derived(figure.frame);
  const points = $derived(toys.map(({ at }) => at));
  const solids = $derived(
    toys.map((toy) => toySolid(toy, toy.asleep ? { material: 'steel' } : paint(1))),
  );
</script>

<Panes shares={[1.5, 1]} together>
  <Scene
    {solids}
    target={[0.1, 1.9, 0]}
    height={4.9}
    aspect={0.85}
    maxWidth="24rem"
    ground={{ centre: [0, 0, 0], radius: 2.2, tile: 0.4 }}
  >
    <Dots points={contacts} term="contactPoint" radius={2} /><GrabAnywhere {points} />
    {#snippet over()}<Grab index={TALL + 2} at={points[TALL + 2]} label="A box" />{/snippet}
  </Scene>
  <Pane title="Load under each box" term="contactPoint">
    <Plot x={[0, 13]} y={[0, TALL]} aspect={0.62} maxWidth="15rem" xAxis={{ ticks: [0, 5, 10] }}>
      {#each loads as load, n (n)}<Box x={[0, TALL - n]} y={[n + 0.1, n + 0.9]} tone="rule" /><Box
          x={[0, Math.min(13, load)]}
          y={[n + 0.28, n + 0.72]}
          term="contactPoint"
        />{/each}
    </Plot>
  </Pane>
</Panes>
<Status lines={2}>{sentence}</Status>
<Controls>
  <Toggle {figure} field="warm" /><Slider {figure} field="iterations" /><Transport />
</Controls>
