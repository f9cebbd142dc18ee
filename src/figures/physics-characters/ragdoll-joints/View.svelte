<script lang="ts">
  import { mannequin } from '~/cast/mannequin/mannequin';
  import type { Term } from '~/stage/terms';
  import { toySolid } from '~/model/simulation/playroom';
  import { rod } from '~/scene/shapes';
  import type { Solid } from '~/scene/solid';
  import Toggle from '~/stage/controls/Toggle.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Grab from '~/stage/handles/Grab.svelte';
  import GrabAnywhere from '~/stage/handles/GrabAnywhere.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import { FOREARM, SHIN, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { pose, parts, chosen, ranges, sentence } = $derived(figure.frame);
  const points = $derived(parts.map(({ at }) => at));
  const solids: Solid<Term>[] = $derived([
    rod<Term>([0, 0, -0.13], [0, 1.2, -0.13], 0.018, { material: 'steel' }),
    rod<Term>(points[2], points[3], 0.03, { material: 'clay' }),
    ...(figure.state.skin
      ? [mannequin<Term>(pose)]
      : parts.map((part, i): Solid<Term> => ({
          ...toySolid(part, { material: 'clay' }),
          term: i === chosen ? 'ragdollPart' : undefined,
        }))),
  ]);
</script>

<Scene
  {solids}
  target={[0, 1.08, 0]}
  height={2.4}
  aspect={1.1}
  maxWidth="32rem"
  ground={{ centre: [0, 0, 0], radius: 1.4, tile: 0.5 }}
>
  {#each ranges as { pivot, rim, tip, hinged }, i (i)}
    <Line points={hinged ? [pivot, ...rim] : rim} closed term="jointRange" fill={0.25} />
    {#if !hinged}<Strokes
        lines={rim.filter((_, k) => k % 4 === 0).map((point) => [pivot, point])}
        term="jointRange"
        width={1}
      />{/if}
    <Line points={[pivot, tip]} tone="ink" /><Dot at={pivot} tone="ink" radius={3} />
  {/each}
  <GrabAnywhere {points} />
  {#snippet over()}<Grab index={SHIN + 1} at={points[SHIN + 1]} label="The left foot" /><Grab
      index={FOREARM}
      at={points[FOREARM]}
      label="The right forearm"
    />{/snippet}
</Scene>
<Status lines={2}>{sentence}</Status>
<Controls><Toggle {figure} field="skin" /><Transport /></Controls>
