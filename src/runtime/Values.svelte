<!-- @component Every field of a figure, with a box for its exact value. -->
<script lang="ts">
  import type { Vector } from '../core/math/vector';
  import type { Table, Value } from '../model/fields';
  import { fileNameIn } from '../model/shelf';
  import NumberBox from '../stage/controls/NumberBox.svelte';
  import Rows from '../stage/controls/Rows.svelte';
  import type { LiveFigure } from './LiveFigure.svelte';
  import Panel from './Panel.svelte';

  let { figure, close }: { figure: LiveFigure; close: () => void } = $props();

  function enter(name: string, value: Value): void {
    figure.glide({ [name]: value }, 0);
  }

  let list: HTMLElement;
  $effect(() => {
    if (!figure.editing) return;
    list.querySelector<HTMLElement>(`[data-field="${figure.editing}"] input`)?.focus();
    figure.editing = undefined;
  });
</script>

{#snippet resize(name: string, label: string, rows: Table, able: boolean)}
  <button
    class="figure-button"
    type="button"
    aria-disabled={!able}
    onclick={() => able && enter(name, rows)}
  >
    {label}
  </button>
{/snippet}

<Panel label="Exact values" {close}>
  <dl bind:this={list}>
    {#each Object.entries(figure.model.fields).filter(([name, { kind }]) => kind !== 'log' && figure.canChange(name)) as [name, field] (name)}
      {const value = $derived(figure.settled[name])}
      <div>
        <dt>{field.label}{'unit' in field && field.unit ? ` (${field.unit.trim()})` : ''}</dt>
        <dd data-field={name}>
          {#if field.kind === 'number'}
            <NumberBox
              label={field.label}
              value={value as number}
              range={field}
              exact
              onenter={(typed) => enter(name, typed)}
            />
          {:else if field.kind === 'vector'}
            {#each field.parts as part, i (part)}
              <span>
                <small aria-hidden="true">{part}</small>
                <NumberBox
                  label="{field.label}, {part}"
                  value={(value as Vector)[i]}
                  range={{ ...field, min: field.min[i], max: field.max[i] }}
                  exact
                  onenter={(typed) => enter(name, (value as Vector).with(i, typed))}
                />
              </span>
            {/each}
          {:else if field.kind === 'table'}
            {const rows = $derived(value as Table)}
            {const next = $derived(rows.at(-1) ?? field.columns.map((column) => column.default))}
            <Rows {field} {rows} onchange={(changed) => enter(name, changed)} />
            {#if field.rows[0] < field.rows[1]}
              <span>
                {@render resize(
                  name,
                  `Add a ${field.row}`,
                  [...rows, next],
                  rows.length < field.rows[1],
                )}
                {@render resize(
                  name,
                  'Remove the last',
                  rows.slice(0, -1),
                  rows.length > field.rows[0],
                )}
              </span>
            {/if}
          {:else if field.kind === 'choice'}
            <select
              aria-label={field.label}
              onchange={(event) => enter(name, event.currentTarget.value)}
              {@attach (select) => void (select.value = value as string)}
            >
              {#each Object.entries(field.options) as [option, text] (option)}
                <option value={option}>{text}</option>
              {/each}
              {#if fileNameIn(value)}<option {value}>{fileNameIn(value)}</option>{/if}
            </select>
          {:else}
            <input
              type="checkbox"
              aria-label={field.label}
              checked={value as boolean}
              onchange={(event) => enter(name, event.currentTarget.checked)}
            />
          {/if}
        </dd>
      </div>
    {/each}
  </dl>
</Panel>

<style>
  dl,
  dd {
    margin: 0;
  }

  div,
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1rem;
    align-items: center;
    justify-content: flex-end;
    min-height: 34px;
  }

  dt {
    margin-right: auto;
  }

  dd {
    max-width: 100%;
    color: var(--ink);
  }

  small {
    color: var(--ink-soft);
    font-size: 13px;
  }

  select {
    padding: 0.2em;
    font: inherit;
  }

  input {
    width: 20px;
    height: 20px;
  }
</style>
