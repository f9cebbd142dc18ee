<!-- @component The assignments in this browser, to reopen, duplicate or delete. -->
<script lang="ts">
  import { LONGEST_TITLE } from '../../../coursework/homework/assignment';
  import { store } from '../../../platform/store/page.svelte';
  import RowAction from '../RowAction.svelte';
  import { assignments } from '../desk';
  import { ASSIGNMENT, sizeOf, titleOf, type AssignmentRecord } from '../deskKinds';

  let { open, onopen }: { open: string; onopen: (id: string) => void } = $props();

  /** Each keeps its row, with the key that brings it back. */
  let deleted: (AssignmentRecord & { undo?: string })[] = $state.raw([]);

  const rows = $derived.by(() => {
    const all: typeof deleted = assignments.all();
    const gone = deleted.filter(({ assignment }) => !assignments.get(assignment.id));
    return [...all, ...gone].sort((a, b) => b.created - a.created);
  });

  function remove(record: AssignmentRecord): void {
    const { id } = record.assignment;
    const others = deleted.filter(({ assignment }) => assignment.id !== id);
    deleted = [...others, { ...record, undo: store.remove(ASSIGNMENT, id) }];
  }

  function duplicate({ assignment }: AssignmentRecord): void {
    const title = `${titleOf(assignment).slice(0, LONGEST_TITLE - 7)} (copy)`;
    onopen(assignments.duplicate(assignment.id, { title }));
  }

  function detailOf({ assignment, handedOut }: AssignmentRecord): string {
    const { revised } = assignment;
    const day = revised && new Date(revised).toLocaleDateString('en', { dateStyle: 'medium' });
    return [sizeOf(assignment), handedOut ? 'handed out' : 'draft', day]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#if rows.length}
  <section data-own-assignments>
    <h2>Your assignments</h2>
    <ul class="plain-list">
      {#each rows as row (row.assignment.id)}
        {const { id } = $derived(row.assignment)}
        {const title = $derived(titleOf(row.assignment))}
        {const undo = $derived(row.undo)}
        <li class={{ deleted: undo }} aria-current={id === open && !undo}>
          <div>
            <span class="title">{title}</span>
            <span class="small-print">{undo ? 'Deleted.' : detailOf(row)}</span>
          </div>
          <div class="desk-row">
            {#if !undo}
              <RowAction label="Open" of={title} act={() => onopen(id)} />
              <RowAction label="Duplicate" of={title} act={() => duplicate(row)} />
            {/if}
            <RowAction
              label={undo ? 'Undo' : 'Delete'}
              of={undo ? `deleting ${title}` : title}
              act={() => (undo ? store.restore(undo) : remove(row))}
            />
          </div>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: 1rem;
  }

  ul {
    margin-bottom: 3rem;
    border-top: 1px solid var(--rule);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: center;
    padding-block: 0.55rem;
    border-bottom: 1px solid var(--rule);
  }

  li > :first-child {
    flex: 1 1 14rem;
    min-width: 0;
  }

  span {
    display: block;
    overflow-wrap: anywhere;
  }

  .title {
    font: 600 1.1rem/1.3 var(--serif);
  }

  [aria-current='true'] .title {
    color: var(--accent);
  }

  .deleted .title {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
