<!-- @component The pool's slots, each with its particle's numbers and a bar for the life that is used. -->
<script lang="ts">
  import type { FrameOf } from '~/model/figure';
  import { tuple } from '~/model/numerals';
  import type model from './model';
  import { LONGEST } from './model';

  let { rows }: Pick<FrameOf<typeof model>, 'rows'> = $props();
</script>

<table>
  <thead>
    <tr>
      <th scope="col">Slot</th>
      <th scope="col">Position</th>
      <th scope="col"><span data-term="velocity">Velocity</span></th>
      <th scope="col" class="life">Life used</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as row, i (i)}
      <tr>
        <th scope="row"><span data-term={row?.kind}>{i + 1}</span></th>
        {#if row}
          {const gone = $derived(row.kind === 'retired')}
          <td class={{ gone }}>{tuple(row.position, 1)}</td>
          <td class={{ gone }}>{tuple(row.velocity, 1)}</td>
          <td class="life">
            <div data-term={row.kind} style:width="{(100 * row.life) / LONGEST}%">
              <div style:width="{Math.min(100, (100 * row.age) / row.life)}%"></div>
            </div>
          </td>
        {:else}
          <td class="free">free</td><td></td><td></td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    display: table;
    width: 100%;
    max-width: 22rem;
    margin: 0 auto;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    line-height: 1.55;
  }

  table :is(th, td) {
    padding: 0 0.3em;
    border: 0;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }

  thead {
    border-bottom: 1px solid var(--rule);
    color: var(--ink-soft);
  }

  thead th:first-child {
    width: 2.4em;
  }

  table .life {
    padding-left: 1.2em;
    text-align: left;
  }

  .free,
  .gone {
    color: var(--ink-soft);
  }

  .gone {
    text-decoration: line-through;
  }

  .life > div {
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    outline: 1px solid var(--mark);
    outline-offset: -1px;
  }

  .life div div {
    height: 100%;
    background: var(--mark);
  }
</style>
