<!-- @component Asks who is working. -->
<script lang="ts">
  import { LONGEST_NAME, type HandIn } from '../../coursework/homework/handIn';
  import { oneLine, plainId } from '../../coursework/homework/names';
  import { isSameStudent, plainName } from '../../coursework/homework/kind';

  type Student = HandIn['student'];
  interface Props {
    /** Those who have work on this assignment in this browser. */
    known: readonly Student[];
    onstudent: (student: Student) => void;
  }
  let { known, onstudent }: Props = $props();

  let problem = $state('');
  /** Someone whose id has work here under another name, or whose name has under another id. */
  let doubted: Student | undefined = $state.raw();

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [name, id] = ['name', 'student'].map((field) => oneLine(String(form.get(field))));
    problem = plainId(name) && plainId(id) ? '' : 'Give both your name and your student id.';
    if (problem) return;
    const sharing = known.filter(
      (other) => plainId(other.id) === plainId(id) || plainName(other.name) === plainName(name),
    );
    if (sharing.length && !sharing.some((other) => isSameStudent(other, { name, id })))
      doubted = { name, id };
    else onstudent({ name, id });
  }
</script>

<form class="desk-card" {onsubmit} oninput={() => (doubted = undefined)}>
  <div class="fields">
    <label class="desk-field">
      Your name
      <input class="desk-input" name="name" maxlength={LONGEST_NAME} autocomplete="off" />
    </label>
    <label class="desk-field">
      Student id
      <input
        class="desk-input"
        name="student"
        maxlength={LONGEST_NAME}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
      />
    </label>
  </div>
  <p class="small-print">
    Your id picks your numbers, so type it with care, leading zeros included. If you have worked on
    this in this browser before, the same name and id bring your answers back.
  </p>
  <button class="main-button" type="submit">Start</button>
  <p class="desk-problem" role="alert">
    {problem}
    {#if doubted}
      {#if known.some(({ id }) => plainId(id) === plainId(doubted?.id ?? ''))}
        This browser has work with the id {doubted.id} under another name. Check the id. If that work
        is yours, type your name as you did then.
      {:else}
        This browser has work under your name with another id. If that work is yours, type your id
        as you did then.
      {/if} Or
      <button class="desk-link" type="button" onclick={() => doubted && onstudent(doubted)}>
        start an empty paper with this id
      </button>.
    {/if}
  </p>
</form>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 0.9rem;
  }
</style>
