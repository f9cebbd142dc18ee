<!-- @component Which hooves are down as the horse reaches each point of the track. -->
<script lang="ts">
  import type { FrameOf } from '~/model/figure';
  import { fixed } from '~/model/numerals';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Measure from '~/stage/svg/Measure.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import { box, upright } from '../box';
  import type model from './model';
  import { TRACK } from './model';

  let { frame }: { frame: FrameOf<typeof model> } = $props();

  const LEGS = ['left hind', 'right hind', 'left fore', 'right fore'];
  const RULER = 0.45;
  const [[takeOff, landing], [, nextLanding]] = $derived(frame.flights);
</script>

<Plot x={[0, TRACK]} y={[-4, 1.7]} aspect={6.3} minHeight={111} maxWidth="52rem">
  {#each frame.flights as [from, to] (from)}
    <Line points={box(from, to, -4, 0)} term="suspension" width={0} fill={0.18} />
  {/each}
  {#each frame.stances as stances, leg (leg)}
    {#each stances as [from, to] (from)}
      <Line points={box(from, to, -leg - 0.8, -leg - 0.2)} width={0} fill={0.7} />
    {/each}
  {/each}
  {#each frame.photographs as { place, down }, i (i)}
    <Line points={upright(place, -4, 0)} term={down ? 'tripWire' : 'suspension'} width={1} />
  {/each}
  <Measure from={[landing, RULER]} to={[nextLanding, RULER]} tone="guide" />
  <Measure from={[takeOff, RULER]} to={[landing, RULER]} term="suspension" />
  {#snippet over()}
    <Label at={[(takeOff + landing) / 2, RULER]} gap={4} term="suspension">
      flight {fixed(landing - takeOff)} m
    </Label>
    <Label at={[(landing + nextLanding) / 2, RULER]} gap={4}>
      stride {fixed(nextLanding - landing, 0)} m
    </Label>
    {#each LEGS as name, leg (leg)}
      {const [from, to] = $derived(frame.stances[leg][1])}
      {const isHind = leg < 2}
      <Label at={[isHind ? to : from, -leg - 0.5]} side={isHind ? 'right' : 'left'} gap={3}>
        {name}
      </Label>
    {/each}
  {/snippet}
</Plot>
