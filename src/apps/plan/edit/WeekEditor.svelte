<!-- @component One week of a plan that is being edited. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { address } from '../../../platform/address';
  import { singleClick } from '../../../platform/singleClick';
  import { store } from '../../../platform/store/page.svelte';
  import { newDeck } from '../../decks/deck';
  import { DECK } from '../../decks/kind';
  import { editPath } from '../../decks/links';
  import { assignments } from '../../desk/desk';
  import { datesOf } from '../calendar';
  import type { Course } from '../course';
  import IconButton from '../IconButton.svelte';
  import { duration } from '../pace';
  import { entryKey, LONGEST_NOTE, LONGEST_TITLE, type Plan, type Week } from '../plan';
  import { pathOf } from '../pathOf';
  import { STRANDS, type Row } from '../schedule';
  import { leaveFor, plans } from './desk';
  import { changeWeek, moveEntry, putEntry, removeEntry, swapWeeks } from './edits';

  interface Props {
    plan: Plan;
    course: Course;
    at: number;
    rows: Row[];
    minutes: number;
    onedit: (what: string, weeks: Week[], typing?: boolean) => void;
    onpick: (chapter?: string) => void;
    oninsert?: () => void;
  }
  let { plan, course, at, rows, minutes, onedit, onpick, oninsert }: Props = $props();

  const WAYS = [
    { by: -1, icon: 'up', word: 'earlier' },
    { by: 1, icon: 'down', word: 'later' },
  ] as const;
  const EDITS = { reading: 'Sections', slides: 'Adapt', 'own-deck': 'Edit', assignment: 'Edit' };

  const { weeks } = $derived(plan);
  const week = $derived(weeks[at]);
  const name = $derived(`week ${at + 1}`);
  let noting = $state(false);

  /** The keyboard stays with what was moved, or with the week if that is gone. */
  async function edit(what: string, next: Week[], to: number, selector?: string): Promise<void> {
    onedit(what, next);
    await tick();
    const all = [...document.querySelectorAll<HTMLElement>('[data-week]')];
    const section = all[to] ?? all.at(-1);
    const button = selector && section?.querySelector<HTMLElement>(selector);
    if (button) button.focus();
    else section?.focus({ preventScroll: true });
  }

  function open({ entry, work }: Row): void {
    const { id } = entry;
    if (entry.kind === 'reading') return onpick(id);
    if (entry.kind === 'assignment') {
      if (work) plans.adopt(work.assignment);
      return void leaveFor(`/teach/#open=${id}`);
    }
    const ours = course.decks.find(({ page }) => page === id);
    const deck = ours
      ? newDeck(
          ours.title,
          ours.slides.map((slide) => ({ id: slide, from: `${id}/${slide}` })),
        )
      : plan.decks.find((one) => one.id === id);
    if (!deck) return;
    store.put(DECK, deck.id, deck);
    if (ours)
      onedit('adapting a deck', putEntry(weeks, at, { kind: 'own-deck', id: deck.id }, entry));
    void leaveFor(editPath(deck.id));
  }
</script>

<section data-week={at + 1} aria-label="Week {at + 1}" tabindex="-1">
  <div class="head">
    <p class="kicker">Week {at + 1}{plan.start ? ` · ${datesOf(plan.start, at)}` : ''}</p>
    <input
      aria-label="Title of {name}"
      placeholder="A title, such as Reading week"
      maxlength={LONGEST_TITLE}
      value={week.title}
      oninput={({ currentTarget: { value } }) =>
        onedit(`the title of ${name}`, changeWeek(weeks, at, { title: value }), true)}
    />
    <b class="plan-time">{minutes ? duration(minutes) : ''}</b>
    <div class="tools">
      {#each WAYS as { by, icon, word } (by)}
        <IconButton
          {icon}
          label="Move {name} {word}"
          disabled={!weeks[at + by]}
          onclick={() =>
            edit('moving a week', swapWeeks(weeks, at, at + by), at + by, `[data-icon=${icon}]`)}
        />
      {/each}
      <IconButton
        icon="remove"
        label="Remove {name}"
        onclick={() => edit('removing a week', weeks.toSpliced(at, 1), at)}
      />
    </div>
  </div>

  <ul class="plain-list">
    {#each rows as row, i (entryKey(row.entry))}
      {const { entry, strand, title } = $derived(row)}
      {const path = $derived(row.work ? undefined : pathOf(row, plan))}
      {const noun = $derived(`${strand === 'deck' ? 'the deck' : `the ${strand}`} ${title}`)}
      <li
        data-entry={entryKey(entry)}
        data-strand={strand}
        class={{ further: rows[i - 1]?.strand === strand }}
      >
        <span class="plan-strand">{STRANDS[strand]}</span>
        <div class="name">
          {#if path}<a href={address(path)} target="_blank">{title}</a>{:else}<span>
              {title}
            </span>{/if}
          <span class={['small-print', { missing: row.missing }]}>
            {entry.kind === 'own-deck' && !row.missing ? 'Your deck, ' : ''}{row.detail}
            {#if !row.missing || assignments.get(entry.id)}
              ·
              <button
                class="desk-link"
                type="button"
                aria-label="{EDITS[entry.kind]}: {noun}"
                onclick={singleClick(() => open(row))}
              >
                {EDITS[entry.kind]}
              </button>
            {/if}
            {#if strand === 'deck' && path}
              ·
              <a
                class="desk-link"
                href={address(path.replace(/#|$/, '?present$&'))}
                target="_blank"
                aria-label="Present {noun}"
              >
                Present
              </a>
            {/if}
          </span>
        </div>
        <span class="plan-time">{row.minutes ? duration(row.minutes) : ''}</span>
        <div class="tools">
          {#each WAYS as { by, icon, word } (by)}
            <IconButton
              {icon}
              label="Move {noun} a week {word}"
              disabled={!weeks[at + by]}
              onclick={() =>
                edit(
                  `moving the ${strand}`,
                  moveEntry(weeks, at, at + by, entry),
                  at + by,
                  `[data-entry="${entryKey(entry)}"] [data-icon=${icon}]`,
                )}
            />
          {/each}
          <IconButton
            icon="remove"
            label="Remove {noun}"
            onclick={() => edit(`removing the ${strand}`, removeEntry(weeks, at, entry), at)}
          />
        </div>
      </li>
    {/each}
  </ul>

  {#if week.note || noting}
    <textarea
      class="desk-input"
      rows="2"
      aria-label="Note on {name}"
      placeholder="When and where to hand in, a room, a link…"
      maxlength={LONGEST_NOTE}
      value={week.note}
      onfocus={() => (noting = true)}
      oninput={({ currentTarget: { value } }) =>
        onedit(`the note on ${name}`, changeWeek(weeks, at, { note: value }), true)}
      {@attach (element) => void (noting && element.focus())}></textarea>
  {/if}
  <div class="desk-row foot">
    <button class="figure-button" type="button" onclick={singleClick(() => onpick())}>
      Add to {name}
    </button>
    {#if !week.note && !noting}
      <button
        class="desk-link"
        type="button"
        aria-label="Write a note on {name}"
        onclick={() => (noting = true)}
      >
        Write a note
      </button>
    {/if}
    {#if oninsert}
      <button
        class="desk-link"
        type="button"
        aria-label="Insert a week after {name}"
        onclick={singleClick(oninsert)}
      >
        Insert a week after
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    margin-bottom: 1.4rem;
    padding-bottom: 1.4rem;
    border-bottom: 1px solid var(--guide);
    outline: 0;
  }

  .head,
  li {
    display: grid;
    grid-template-columns: 5.6rem minmax(0, 1fr) 3.2rem auto;
    gap: 0 0.5rem;
    align-items: baseline;
  }

  .kicker {
    grid-column: 1 / -1;
    margin: 0;
    color: var(--accent);
  }

  input {
    grid-column: 1 / 3;
    min-width: 0;
    margin-left: -0.4rem;
    padding: 0.25rem 0.35rem;
    border: 1px solid transparent;
    border-radius: 8px;
    color: var(--ink);
    background: none;
    font: 600 1.35rem/1.25 var(--serif);
    text-overflow: ellipsis;
  }

  input:is(:hover, :focus, :placeholder-shown) {
    border-color: var(--guide);
    background: var(--paper-raised);
  }

  input::placeholder {
    color: var(--ink-soft);
    font-weight: 400;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }

  .tools {
    display: flex;
    align-self: center;
  }

  ul {
    margin-top: 0.4rem;
  }

  li {
    padding-block: 0.35rem 0.15rem;
  }

  li:not(.further) {
    border-top: 1px solid var(--rule);
  }

  .further .plan-strand {
    visibility: hidden;
  }

  .name {
    display: grid;
    justify-items: start;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .name > a:not(:hover) {
    color: inherit;
    text-decoration: none;
  }

  .missing {
    color: var(--warning);
  }

  textarea {
    margin-top: 0.5rem;
  }

  .foot {
    gap: 0.3rem 1.2rem;
    margin-top: 0.6rem;
    color: var(--ink-soft);
    font-size: 0.9375rem;
  }

  @media (hover: hover) {
    li:not(:hover, :focus-within) .tools {
      opacity: 0.65;
    }
  }

  @media (width < 36rem) {
    .head,
    li {
      grid-template-columns: auto minmax(0, 1fr) auto;
      align-items: center;
    }

    .kicker,
    .plan-strand {
      grid-area: 1 / 1;
    }

    .further .plan-strand {
      visibility: visible;
    }

    .plan-time {
      grid-area: 1 / 2;
      font-size: 0.875rem;
      text-align: left;
    }

    .head .tools {
      grid-area: 1 / 3;
    }

    li .tools {
      grid-area: 1 / 3 / 3;
    }

    input {
      grid-column: 1 / -1;
    }

    .name {
      grid-area: 2 / 1 / 3 / 3;
    }
  }
</style>
