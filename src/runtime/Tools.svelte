<!-- @component The quiet row under every figure, and the panel that one of its tools has opened. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Icon, { type IconName } from '../stage/controls/Icon.svelte';
  import { figurePath, statePath } from './addresses';
  import type { LiveFigure } from './LiveFigure.svelte';

  interface Props {
    id: string;
    figure: LiveFigure;
    /** The drawing with its readouts and controls. */
    body: HTMLElement | undefined;
    notice: string;
  }
  let { id, figure, body, notice = $bindable() }: Props = $props();

  type Panel = 'values' | 'link' | 'embed';
  let opened: Panel | undefined = $state();
  const alwaysValues = $derived(figure.layout === 'page');
  // Undo and reset would move what an exercise has fixed, once it allows no more changes.
  const changeable = $derived(
    Object.keys(figure.model.fields).some(
      (name) =>
        figure.canChange(name) &&
        name !== 'view' &&
        name !== (figure.model.simulation ? 'step' : figure.model.playback?.field),
    ) || !figure.setting,
  );

  // The tools do nothing until the figure is awake, so the page's markup only keeps their room.
  let awake = $state(false);
  onMount(() => (awake = true));
  const shareable = $derived(figure.layout !== 'exercise');

  let panels: typeof import('./panels') | undefined = $state.raw();
  $effect(() => {
    if (!opened && !alwaysValues) return;
    void import('./panels').then((loaded) => (panels = loaded));
  });

  // It waits for a gesture to end. A simulation's address grows with its run, so that waits for
  // a pause, which pressing the link makes.
  let address = '';
  const ownPage = $derived.by(() => {
    if (figure.model.simulation && figure.playing) return (address = figurePath('figures', id));
    if (address && figure.inGesture) return address;
    return (address = statePath('figures', id, figure));
  });

  const hold = (): void => figure.model.simulation && figure.pause();

  // Enter on a handle opens the values, and closing them returns to the handle.
  let opener: Element | null = null;
  $effect(() => {
    if (!figure.editing) return;
    opener = document.activeElement;
    opened = 'values';
  });

  function toggle(panel: Panel): void {
    opener = document.activeElement;
    opened = opened === panel ? undefined : panel;
    notice = '';
  }

  function close(): void {
    opened = undefined;
    (opener as HTMLElement | null)?.focus();
  }

  async function savePicture(): Promise<void> {
    try {
      const { savePicture } = await import('./picture');
      if (body) await savePicture(body, id);
    } catch (error) {
      notice = `The picture could not be saved: ${(error as Error).message}`;
    }
  }
</script>

{#snippet tool(icon: IconName, label: string, onclick: () => void, enabled = true)}
  <button type="button" aria-label={label} title={label} aria-disabled={!enabled} {onclick}>
    <Icon name={icon} />
  </button>
{/snippet}

{#snippet opens(panel: Panel, label: string)}
  <button
    type="button"
    aria-label={label}
    title={label}
    aria-expanded={opened === panel}
    onclick={() => toggle(panel)}
  >
    <Icon name={panel} />
  </button>
{/snippet}

<div class="tools" data-tools>
  <div class={['row', { filled: changeable || shareable }]} role="group" aria-label="Figure tools">
    {#if awake && changeable}
      {@render tool('undo', 'Undo', () => figure.undo(), figure.canUndo)}
      {@render tool('reset', 'Reset', () => figure.reset(), figure.canReset)}
      {#if !alwaysValues}{@render opens('values', 'Type exact values')}{/if}
    {/if}
    {#if awake && shareable}
      {@render opens('link', 'Link to this state')}
      {@render opens('embed', 'Embed')}
      {@render tool('picture', 'Save as picture', savePicture)}
      {#if figure.layout !== 'page'}
        <a
          href={ownPage}
          onpointerdown={hold}
          onclick={hold}
          target={figure.layout === 'embed' ? '_blank' : undefined}
          aria-label="Open on its own page"
          title="Open on its own page"
        >
          <Icon name="open" />
        </a>
      {/if}
    {/if}
  </div>
  <p role="status">{notice}</p>
  {#if panels && (opened === 'link' || opened === 'embed')}
    {#key opened}<panels.Share
        {id}
        {figure}
        kind={opened}
        drawing={body as HTMLElement}
        {close}
      />{/key}
  {/if}
  {#if panels && changeable && (opened === 'values' || alwaysValues)}<panels.Values
      {figure}
      {close}
    />{/if}
</div>

<style>
  .tools {
    max-width: var(--measure);
    margin-inline: auto;
    font-size: 15px;
  }

  .row {
    display: flex;
    justify-content: center;
    margin-top: 0.3rem;
  }

  .filled {
    height: 34px;
  }

  button,
  a {
    display: grid;
    place-items: center;
    width: 36px;
    padding: 0;
    border: 0;
    border-radius: 8px;
    color: light-dark(#8c8d92, #777b85);
    background: none;
    cursor: pointer;
  }

  @media (pointer: coarse) {
    .filled {
      height: 44px;
    }

    button,
    a {
      width: 44px;
    }
  }

  :is(button, a):hover,
  [aria-expanded='true'] {
    color: var(--ink);
    background: var(--paper-sunk);
  }

  button[aria-disabled='true'] {
    opacity: 0.35;
    pointer-events: none;
  }

  p {
    margin: 0;
    color: var(--warning);
    text-align: center;
    overflow-wrap: anywhere;
  }

  @media print, (scripting: none) {
    .tools {
      display: none;
    }
  }
</style>
