<!-- @component The rows of a table field, with a box for each cell's exact value. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table, TableField } from '../../model/fields';
  import Menu from './Menu.svelte';
  import NumberBox from './NumberBox.svelte';

  interface Props {
    field: TableField;
    rows: Table;
    onchange: (rows: Table) => void;
    /** Ends each row, as a button to remove it would. */
    after?: Snippet<[row: number]>;
  }
  let { field, rows, onchange, after }: Props = $props();
</script>

<table aria-label={field.label}>
  <thead>
    <tr>
      {#each field.columns as { label, unit } (label)}
        <th scope="col">{label}{unit ? ` (${unit.trim()})` : ''}</th>
      {/each}
      {#if after}<td></td>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, i (i)}
      <tr data-row={i}>
        {#each field.columns as column, j (j)}
          {const label = $derived(`${field.label}, ${field.row} ${i + 1}, ${column.label}`)}
          {const onenter = (cell: number): void => onchange(rows.with(i, row.with(j, cell)))}
          <td>
            {#if column.names}
              <Menu {label} names={column.names} value={row[j]} {onenter} />
            {:else}
              <NumberBox {label} value={row[j]} range={column} exact {onenter} />
            {/if}
          </td>
        {/each}
        {#if after}<td>{@render after(i)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    display: block;
    width: auto;
    max-width: 100%;
    max-height: 30rem;
    overflow: auto;
    margin: 0;
    border-collapse: collapse;
    font: inherit;
  }

  tr,
  th,
  td {
    padding: 0 0 0 0.4em;
    border: 0;
    text-align: right;
  }

  th {
    color: var(--ink-soft);
    font-size: 13px;
    font-weight: normal;
  }

  td :global(input) {
    max-width: min(8ch, 12vw);
  }
</style>
