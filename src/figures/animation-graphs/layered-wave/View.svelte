<script lang="ts">
  import { mannequin } from '~/cast/mannequin/mannequin';
  import type { Term } from '~/stage/terms';
  import Choice from '~/stage/controls/Choice.svelte';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import JointTree from './JointTree.svelte';
  import { tinted } from './tint';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const { pose, gone } = $derived(figure.frame);
  const { mask } = $derived(figure.state);
  const body = $derived(mannequin<Term>(pose));
  const rest = $derived(body.mesh);
  const mesh = $derived({ ...rest, colours: tinted(mask) });
</script>

<Panes shares={[1.25, 1]}>
  <Pane phoneWidth="17rem">
    <Scene
      solids={[{ ...body, mesh }]}
      target={[0, 0.95, gone]}
      height={2.15}
      aspect={0.95}
      ground={{ centre: [0, 0, gone], radius: 1.6, tile: 0.57 }}
    />
  </Pane>
  <Pane><JointTree {figure} /></Pane>
</Panes>
<Controls>
  <Choice {figure} field="mode" />
  <Slider {figure} field="weight" term="layerMask" />
  <Playback />
</Controls>
