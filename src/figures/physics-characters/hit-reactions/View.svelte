<script lang="ts">
  import { mannequin } from '~/cast/mannequin/mannequin';
  import type { Term } from '~/stage/terms';
  import type { Vec3 } from '~/core/math/vector';
  import { ball } from '~/scene/shapes';
  import { placed } from '~/scene/solid';
  import Slider from '~/stage/controls/Slider.svelte';
  import Toggle from '~/stage/controls/Toggle.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import { stepIfPaused } from '~/stage/handles/hand';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { pose, clip, balls, sentence } = $derived(figure.frame);
  const ASIDE: Vec3 = [-1.25, 0, -0.3];
  const solids = $derived([
    mannequin<Term>(pose, { term: 'simulatedPose' }),
    ...placed([mannequin<Term>(clip, { term: 'targetPose', opacity: 0.5 })], { at: ASIDE }),
    ...balls.map(({ at, half }) => ball<Term>(at, half[0], { term: 'thrownBall' })),
  ]);
</script>

<Scene
  {solids}
  target={[-0.4, 0.92, 0]}
  height={2.4}
  aspect={1.35}
  ground={{ centre: [-0.4, 0, 0], radius: 2.4, tile: 0.5 }}
>
  {#snippet over()}<Handle
      {figure}
      after={stepIfPaused}
      field="aim"
      term="thrownBall"
      at={[...figure.state.aim, 0]}
      valueAt={([x, y]) => [x, y]}
      plane={[0, 0, 1]}
    /><Label at={ASIDE} side="below" term="targetPose">generated clip</Label>{/snippet}
</Scene>
<Status>{sentence}</Status>
<Controls>
  <Slider {figure} field="strength" term="simulatedPose" /><Toggle
    {figure}
    field="throwing"
  /><Toggle {figure} field="help" /><Transport />
</Controls>
