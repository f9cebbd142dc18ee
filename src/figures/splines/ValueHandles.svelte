<!-- @component A knob for each row of the field `values`, which slides up and down at x = its row. -->
<script lang="ts">
  import type { Table } from '~/model/fields';
  import { getFigure } from '~/stage/figure';
  import RowHandle from '~/stage/handles/RowHandle.svelte';

  const figure = getFigure();
</script>

{#each (figure.state.values as Table).keys() as row (row)}
  <RowHandle field="values" {row} columns={[0]} along={(value) => [row, value]} term="key" />
{/each}
