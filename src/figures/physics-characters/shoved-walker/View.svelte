<script lang="ts">
  import { mannequin } from '~/cast/mannequin/mannequin';
  import type { Term } from '~/stage/terms';
  import type { Vec3 } from '~/core/math/vector';
  import Slider from '~/stage/controls/Slider.svelte';
  import Transport from '~/stage/controls/Transport.svelte';
  import type { Figure } from '~/stage/figure';
  import { tex } from '~/stage/formula/tex';
  import Scene from '~/stage/gl/Scene.svelte';
  import { stepIfPaused } from '~/stage/handles/hand';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { walkers, shoving, sentence } = $derived(figure.frame);
  const TITLES = ['With foot placement', 'Without'];
  /** Metres of arrow for a newton second. */
  const SCALE = 0.0045;
  const tip = (i: number, shove: number): Vec3 => [walkers[i].hips[0] + SCALE * shove, 1.95, 0];
</script>

<Panes together>
  {#each walkers as { pose, hips, chest, ankle, aim, fallen, doing }, i (i)}
    <Pane title={TITLES[i]}>
      <Scene
        solids={[mannequin<Term>(pose, { term: shoving ? 'shove' : undefined })]}
        target={[hips[0], 0.98, 0]}
        height={2.45}
        aspect={0.85}
        ground={{ centre: [hips[0], 0, 0], radius: 1.8, tile: 0.5 }}
      >
        {#if !fallen}
          <Line
            points={[
              [...hips, 0],
              [...aim, 0],
            ]}
            term="swingTarget"
            width={3}
          /><Line
            points={[
              [ankle, 0, 0],
              [hips[0], 0, 0],
            ]}
            term="footPlace"
            width={4}
          />
          <Line
            points={[
              [...hips, 0],
              [hips[0], 0, 0],
            ]}
            tone="guide"
            dashed
            width={1}
          />
        {/if}
        <Arrow
          from={tip(i, 0)}
          to={tip(i, figure.state.shove)}
          term="shove"
          width={3}
          gap={i ? 0 : 10}
        />
        {#if shoving && !fallen}<Arrow
            from={[chest[0] - SCALE * figure.state.shove, chest[1], 0]}
            to={[...chest, 0]}
            tone="ink"
            width={4}
          />{/if}
        {#snippet over()}{#if i === 0 && !fallen}<Label
              at={[...aim, 0]}
              side="right"
              gap={3}
              term="swingTarget"
              math={tex`\theta^*`}
            />{/if}{#if i === 0}<Handle
              {figure}
              after={stepIfPaused}
              field="shove"
              term="shove"
              along={(shove) => tip(0, shove)}
            />{/if}<Label at={[hips[0], 0, 0.3]} side="below" tone="guide">
            {fallen ? 'fallen' : doing}
          </Label>{/snippet}
      </Scene>
    </Pane>
  {/each}
</Panes>
<Status lines={2}>{sentence}</Status>
<Controls><Slider {figure} field="shove" term="shove" /><Transport /></Controls>
