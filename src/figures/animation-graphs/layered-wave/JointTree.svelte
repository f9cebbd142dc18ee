<!-- @component The skeleton as a tree. A press paints or clears a joint, and a drag goes on to others. -->
<script lang="ts">
  import { MANNEQUIN } from '~/cast/mannequin/skeleton';
  import type { Vec2 } from '~/core/math/vector';
  import type { Figure } from '~/stage/figure';
  import { draggable, type Drag } from '~/stage/handles/drag';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import { NAMES } from './model';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const ARM: Vec2[] = [
    [1, 4.3],
    [2, 4.1],
    [2.3, 3.1],
    [2.5, 2.1],
  ];
  const LEG: Vec2[] = [
    [0.8, 1.4],
    [0.9, 0.4],
    [0.9, -0.6],
    [1.9, -0.8],
  ];
  const PLACES: Vec2[] = [
    ...[2, 3, 4, 5, 6].map((y): Vec2 => [0, y]),
    ...[ARM, LEG].flatMap((limb) =>
      [1, -1].flatMap((side) => limb.map(([x, y]): Vec2 => [side * x, y])),
    ),
  ];
  const BONES = PLACES.slice(1).map((at, i) => [PLACES[MANNEQUIN.parents[i + 1]], at]);
  const { mask } = $derived(figure.state);

  const paint = (joint: number, share: number): void =>
    figure.change({ mask: mask.with(joint, share) });

  function stroke(joint: number): Drag {
    const share = mask[joint] < 0.5 ? 1 : 0;
    paint(joint, share);
    return {
      move({ clientX, clientY }) {
        const under = document.elementFromPoint(clientX, clientY)?.getAttribute('data-joint');
        if (under) paint(Number(under), share);
      },
      end: () => figure.commit(),
    };
  }
</script>

<Plot x={[-3.1, 3.1]} y={[-1.4, 6.6]} maxWidth="17rem">
  <Strokes lines={BONES} width={5} tone="guide" />
  {#snippet over()}
    {#each PLACES as [x, y], joint (joint)}
      <button
        type="button"
        title={NAMES[joint]}
        aria-label={NAMES[joint]}
        aria-pressed={mask[joint] >= 0.5}
        data-joint={joint}
        data-term="layerMask"
        style="left:{((x + 3.1) / 0.062).toFixed(1)}%;top:{((6.6 - y) / 0.08).toFixed(
          1,
        )}%;--share:{100 * mask[joint]}%"
        onclick={({ detail }) => detail === 0 && stroke(joint).end()}
        {@attach draggable(() => stroke(joint))}
      ></button>
    {/each}
  {/snippet}
</Plot>

<style>
  button {
    position: absolute;
    width: 44px;
    height: 44px;
    margin: -22px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    cursor: pointer;
    touch-action: none;
  }

  button::before {
    content: '';
    position: absolute;
    inset: 10px;
    border: 2px solid var(--ink-soft);
    border-radius: 50%;
    background: color-mix(in srgb, var(--mark) var(--share), var(--paper));
  }

  button:hover::before {
    inset: 7px;
  }
</style>
