<script lang="ts">
  import { fixed } from '~/model/numerals';
  import Playback from '~/stage/controls/Playback.svelte';
  import Slider from '~/stage/controls/Slider.svelte';
  import type { Figure } from '~/stage/figure';
  import Handle from '~/stage/handles/Handle.svelte';
  import Controls from '~/stage/layout/Controls.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Ball from '~/stage/svg/Ball.svelte';
  import Disc from '~/stage/svg/Disc.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import Wall from '~/stage/svg/Wall.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { now, ghosts, capture, sentence, velocity } = $derived(figure.frame);
  const { foot, speed, height } = $derived(figure.state);
  /** The arrow shows how far the mass would go in so many seconds. */
  const LEAD = 0.3;
</script>

<Plot x={[-0.6, 1.35]} y={[-0.2, 1.35]} maxWidth="32rem">
  <Wall from={[-0.6, 0]} to={[1.35, 0]} />
  <Strokes
    lines={ghosts.map((x) => [
      [foot, 0],
      [x, height],
    ])}
    tone="guide"
    width={1}
    opacity={0.5}
  />
  {#each ghosts as x, i (i)}<Disc
      at={[x, height]}
      radius={0.04}
      tone="guide"
      opacity={0.4}
    />{/each}
  <Line
    points={[
      [foot, 0],
      [now, height],
    ]}
    term="footPlace"
    width={5}
  /><Ball at={[now, height]} radius={0.09} term="footPlace" />
  {#if figure.state.time > 0}<Arrow
      from={[now, height]}
      to={[now + LEAD * velocity, height]}
      term="velocity"
    />{/if}
  {#if figure.showsNumbers}<Line
      points={[
        [now, height],
        [capture, height],
        [capture, 0],
      ]}
      term="capturePoint"
      width={1.5}
      dashed
    />{/if}
  <Arrow from={[0, height + 0.16]} to={[LEAD * speed, height + 0.16]} term="velocity" gap={10} />
  {#if figure.showsNumbers}<Line
      points={[
        [capture, 0],
        [capture - 0.035, -0.09],
        [capture + 0.035, -0.09],
      ]}
      closed
      fill={1}
      term="capturePoint"
    />{/if}
  {#snippet over()}
    <Handle {figure} field="foot" term="footPlace" along={(x) => [x, 0]} /><Handle
      {figure}
      field="speed"
      term="velocity"
      along={(v) => [LEAD * v, height + 0.16]}
    />
    <Label at={[foot, 0.1]} side="left" gap={16} term="footPlace">foot</Label><Label
      at={[LEAD * speed, height + 0.16]}
      side="right"
      term="velocity"
    >
      {fixed(speed)} m/s
    </Label>
    {#if figure.showsNumbers}<Label at={[capture, -0.09]} side="right" term="capturePoint">
        capture point
      </Label>{/if}
  {/snippet}
</Plot>
<Status lines={2}>{sentence}</Status>
<Controls><Slider {figure} field="height" /><Playback /></Controls>
