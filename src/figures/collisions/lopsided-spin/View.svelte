<script lang="ts">
  import { scale, type Vec3 } from '~/core/math/vector';
  import { arrow, block, rod } from '~/scene/shapes';
  import { ORIGIN, solid, type Solid } from '~/scene/solid';
  import type { Term } from '~/stage/terms';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Scene from '~/stage/gl/Scene.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { size, turn, axis, momentum, cone, sentence } = $derived(figure.frame);
  const spin: Vec3 = $derived([...figure.state.spin, 0]);
  const PLATE = block([1, 1, 1], 0.01);
  const solids: Solid<Term>[] = $derived([
    solid<Term>(PLATE, { material: 'clay', opacity: 0.7 }, { turn, size }),
    rod<Term>(scale(axis, -1.7), scale(axis, 1.7), 0.014, { material: 'steel' }),
    ...arrow<Term>(ORIGIN, spin, 0.032, { term: 'spinVector' }),
    ...arrow<Term>(ORIGIN, momentum, 0.04, { term: 'momentumVector' }),
  ]);
</script>

<Scene
  {solids}
  target={[0, -0.15, 0]}
  height={4.1}
  aspect={1.25}
  maxWidth="32rem"
  ground={{ centre: [0, -1.75, 0], radius: 2.3, tile: 0.5 }}
>
  <Line points={cone} term="momentumVector" dashed width={1.5} />
  {#snippet over()}<Handle
      {figure}
      field="spin"
      term="spinVector"
      at={spin}
      valueAt={([x, y]) => [x, y]}
      plane={[0, 0, 1]}
    />
    <Label at={spin} awayFrom={ORIGIN} term="spinVector" math={tex`\boldsymbol\omega`} /><Label
      at={momentum}
      awayFrom={spin}
      gap={6}
      term="momentumVector"
      math={tex`\mathbf L`}
    />{/snippet}
</Scene>
<Status lines={2}>{sentence}</Status>
<Controls><Slider {figure} field="height" /><Playback /></Controls>
