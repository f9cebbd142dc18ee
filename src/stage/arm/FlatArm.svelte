<!-- @component A jointed arm of any number of links, on a `Plot` with square units. -->
<script lang="ts">
  import { lerp } from '../../core/math/scalar';
  import { add, distance, heading, polar, subtract, type Vec2 } from '../../core/math/vector';
  import { getSpace } from '../space';
  import { getHalo } from '../svg/halo';
  import type { Term } from '../terms';

  interface Props {
    /** Every joint from the base, and then the tip. */
    joints: readonly Vec2[];
    /** The colour of each link, or of all. Links without one are steel. */
    terms?: Term | readonly (Term | undefined)[];
    /** Makes it a flat silhouette of this opacity, with no stand. */
    ghost?: number;
    /** Half the width of the first link at its root. */
    girth?: number;
    /** Draws the stand, which is at the origin. */
    stand?: boolean;
  }
  let { joints, terms, ghost, girth = 0.13, stand = !ghost }: Props = $props();

  const space = getSpace();
  const halo = getHalo();
  const origin = $derived(space.toScreen([0, 0]));
  const root = $derived(distance(origin, space.toScreen([girth, 0])));
  const pixels = $derived(joints.map(space.toScreen));
  const count = $derived(joints.length - 1);
  const claw = $derived(Math.max(10, 0.85 * root));
  const radius = (i: number): number => root * lerp(1, 0.48, i / count);
  const tenths = (pixels: number): number => Math.round(10 * pixels) / 10;
  const at = (centre: Vec2, r: number, angle: number): string =>
    `${tenths(centre[0] + r * Math.cos(angle))} ${tenths(centre[1] + r * Math.sin(angle))}`;
  const arc = (r: number, large: number): string => `A${tenths(r)} ${tenths(r)} 0 ${large} 1 `;
  const aim = (i: number): number => heading(subtract(pixels[i + 1], pixels[i]));

  /** A tapered bar with round ends. The last one stops short, to leave room for the claw. */
  function bar(i: number): string {
    const [from, to, along] = [radius(i), radius(i + 1), aim(i)];
    const short = i === count - 1 && !ghost ? claw + 0.7 * to : 0;
    const end = add(pixels[i + 1], polar(-short, along));
    const [left, right] = [along - Math.PI / 2, along + Math.PI / 2];
    return (
      `M${at(pixels[i], from, right)}${arc(from, 0)}${at(pixels[i], from, left)}` +
      `L${at(end, to, left)}${arc(to, 0)}${at(end, to, right)}Z`
    );
  }
</script>

{#if stand}
  <g transform="translate({origin[0]} {origin[1]}) scale({root})">
    <path class="steel" d="M-.8 0H.8L1.25 2.2H-1.25Z" />
    <rect class="graphite" x="-2.1" y="2.1" width="4.2" height="0.6" rx="0.3" />
  </g>
{/if}
<g class={{ ghost }} opacity={ghost}>
  {#each { length: count }, i (i)}
    {const term = $derived(typeof terms === 'string' ? terms : terms?.[i])}
    {#if ghost}
      <path class="link" style:fill={term && 'var(--mark)'} data-term={term} d={bar(i)} />
    {:else}
      <g class="mark" data-term={term}>
        {#if term}<path class="halo" d={halo(term, () => bar(i))} stroke-width="12" />{/if}
        <path class="link" style:fill={term && 'var(--mark)'} d={bar(i)} />
      </g>
      {const [cx, cy] = $derived(pixels[i].map(tenths))}
      <circle class="graphite" {cx} {cy} r={tenths(0.64 * radius(i))} />
      <circle class="pin" {cx} {cy} r={tenths(0.3 * radius(i))} />
    {/if}
  {/each}
  {#if !ghost}
    {const tip = $derived(pixels[count])}
    {const along = $derived(aim(count - 1))}
    <path
      class="claw"
      stroke-width={(0.36 * claw).toFixed(1)}
      d="M{at(tip, claw, along + 0.9)}{arc(claw, 1)}{at(tip, claw, along - 0.9)}"
    />
  {/if}
</g>

<style>
  .steel,
  .link {
    fill: light-dark(#b9bec8, #8b919e);
  }

  .link {
    stroke: var(--paper);
    stroke-width: 1;
  }

  .ghost .link {
    fill: var(--guide);
  }

  .graphite {
    fill: #4b505c;
  }

  .pin {
    fill: #d5d9e0;
  }

  .claw {
    fill: none;
    stroke: light-dark(#4b505c, #b9bec8);
    stroke-linecap: round;
  }
</style>
