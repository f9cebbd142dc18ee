<script lang="ts">
  import Slider from '~/stage/controls/Slider.svelte';
  import Toggle from '~/stage/controls/Toggle.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Grab from '~/stage/handles/Grab.svelte';
  import GrabAnywhere from '~/stage/handles/GrabAnywhere.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Dots from '~/stage/svg/Dots.svelte';
  import { paint, toySolid } from '~/model/simulation/playroom';
  import { TALL, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { toys, contacts, sentence } = $derived(figure.frame);
  const points = $derived(toys.map(({ at }) => at));
  const solids = $derived(
    toys.map((toy) => toySolid(toy, toy.asleep ? { material: 'steel' } : paint(1))),
  );
</script>

<Scene
  {solids}
  target={[0, 1.9, 0]}
  height={5}
  aspect={1.2}
  maxWidth="34rem"
  ground={{ centre: [0, 0, 0], radius: 3, tile: 0.4 }}
>
  <Dots points={contacts} term="contactPoint" radius={2} /><GrabAnywhere {points} />
  {#snippet over()}<Grab index={TALL + 2} at={points[TALL + 2]} label="A box" />{/snippet}
</Scene>
<Status lines={2}>{sentence}</Status>
<Controls>
  <Toggle {figure} field="warm" /><Slider {figure} field="iterations" /><Transport />
</Controls>
