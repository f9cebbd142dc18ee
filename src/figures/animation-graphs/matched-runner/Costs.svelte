<!-- @component The cost of playing on, and of the best frames of other takes, as stacked bars. -->
<script lang="ts">
  import { fixed } from '~/model/numerals';
  import type { Candidate } from './model';

  let { playing, candidates }: { playing: Candidate; candidates: readonly Candidate[] } = $props();

  const TERMS = ['poseFeature', 'pathFeature', 'facingFeature'];
  const rows = $derived([playing, ...candidates]);
  const total = ({ costs }: Candidate): number => costs[0] + costs[1] + costs[2];
  const widest = $derived(Math.max(1, ...rows.map(total)));
</script>

<div class="costs">
  {#each rows as row, i (i)}
    {#if i < 2}<b data-term={i ? 'matchCandidate' : undefined}>
        {i ? 'Candidates, and their costs' : 'Playing on'}
      </b>{/if}
    <div class="row">
      <span class="name">{row.name}</span><span>at {fixed(row.time, 1)} s</span><span class="cost">
        {fixed(total(row), 1)}
      </span>
    </div>
    <div class="bar">
      {#each TERMS as term, k (term)}<i
          data-term={term}
          style:width="{(100 * row.costs[k]) / widest}%"
        ></i>{/each}
    </div>
  {/each}
</div>

<style>
  .costs {
    width: 100%;
    max-width: 22rem;
    margin-inline: auto;
    padding-inline: 0.5rem;
    font-size: 0.8rem;
    line-height: 1.35;
    font-variant-numeric: tabular-nums;
    contain: inline-size;
  }

  b {
    display: block;
    margin-top: 0.3rem;
  }

  .row {
    display: flex;
    gap: 0.35em;
    color: var(--ink-soft);
    white-space: nowrap;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .cost {
    margin-left: auto;
  }

  .bar {
    display: flex;
    height: 7px;
    margin-bottom: 0.2rem;
    overflow: hidden;
    border-radius: 4px;
    background: var(--paper-sunk);
  }

  i {
    background: var(--mark);
  }
</style>
