<script lang="ts">
  import { radians } from '~/core/math/scalar';
  import { length, mix, polar, type Vec2 } from '~/core/math/vector';
  import { fixed } from '~/model/numerals';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import { MATERIALS } from '../materials';
  import { REST, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { corners, tips, sentence, forces } = $derived(figure.frame);
  const { stretch } = $derived(figure.state);
  const lever = (turn: number): Vec2 => polar(1.7, radians(turn + 90));
  const weave = $derived(
    [0, 1, 2].flatMap((k) =>
      [0.25, 0.5, 0.75].map((t) => [1, 2].map((n) => mix(corners[k], corners[(k + n) % 3], t))),
    ),
  );
</script>

<Panes shares={[1, 1, 1]} together>
  {#each MATERIALS as { name, term }, m (name)}
    <Pane title={name} {term}>
      <Plot x={[-1.85, 1.85]} y={[-1.7, 2.1]}>
        {#if m === 0}<Line
            points={[corners[0], lever(figure.state.turn)]}
            tone="guide"
            width={1}
          />{/if}<Line points={REST} closed dashed tone="guide" width={1} />
        <Line points={corners} closed term={stretch < 0 ? 'invertedElement' : term} fill={0.25} />
        <Strokes lines={weave} {term} width={1} opacity={0.5} />
        {#each corners as from, i (i)}<Arrow
            {from}
            to={tips[m][i]}
            term="force"
            width={2.5}
          />{/each}
        {#snippet over()}{#if m === 0}<Handle
              {figure}
              field="turn"
              along={lever}
            />{/if}{#if figure.showsNumbers}<Label
              at={corners[0]}
              awayFrom={corners[2]}
              gap={10}
              term="force"
            >
              {fixed(length(forces[m][0]))}
            </Label>{/if}{/snippet}
      </Plot>
    </Pane>
  {/each}
</Panes>
<Status lines={2}>{sentence}</Status>
<Controls><Slider {figure} field="stretch" /></Controls>
