<!-- @component The button that keeps the course for reading offline. Until it is pressed, nothing is kept or fetched. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { copyName, networkCopyName, SIZE_FILE, wholeMark, WORKER_FILE, type Size } from './copy';
  import KeepNetwork from './KeepNetwork.svelte';

  /** The path of the home page. */
  let { home }: { home: string } = $props();

  const WORDS = {
    unknown: '',
    unable:
      'This browser cannot keep a copy here. That needs an https address, and a window that is not private.',
    absent: 'It keeps itself up to date, and fetches only what has changed.',
    keeping: 'Keeping it. You can go on reading meanwhile.',
    stopped:
      'The download stopped: the connection failed, or the device is full. Press again to carry on.',
    kept: 'The course is kept, and works with no connection.',
    updating: 'The course is kept. A new edition is being fetched.',
    updated:
      'The course is kept. A new edition opens once its other tabs are closed and you reload.',
  };
  let stage: keyof typeof WORDS = $state('unknown');
  let size: Size | undefined = $state();
  let share = $state(0);
  let registration: ServiceWorkerRegistration | undefined;

  const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`;

  let looks = 0;

  // A worker can outlive its files, so the cache has the last word on whether the course is kept.
  async function look(): Promise<void> {
    const mine = ++looks;
    const { installing, waiting, active } = registration ?? {};
    for (const worker of [installing, waiting, active])
      worker?.addEventListener('statechange', look);
    const coming = installing || waiting || active?.state === 'activating';
    const whole = active && (await caches.match(wholeMark(home), { cacheName: copyName(home) }));
    if (mine !== looks) return;
    if (whole) return void (stage = installing ? 'updating' : waiting ? 'updated' : 'kept');
    // With no copy to answer from, the old worker has nothing for the new one to wait for.
    waiting?.postMessage('take over');
    stage = coming ? 'keeping' : stage === 'keeping' || stage === 'stopped' ? 'stopped' : 'absent';
  }

  function follow(found: ServiceWorkerRegistration | undefined): void {
    // The nearest registration may be another site's, higher up on the same host.
    registration = found && new URL(found.scope).pathname === home ? found : undefined;
    registration?.addEventListener('updatefound', look);
    void look();
  }

  async function keep(): Promise<void> {
    [stage, share] = ['keeping', 0];
    // Asks the browser not to clear the copy, or the reader's work, when space runs short.
    void navigator.storage?.persist?.();
    // At its old address, a removed worker that still serves a page would be revived, and fetch nothing.
    const address = `${home}${WORKER_FILE}?${Date.now()}`;
    follow(await navigator.serviceWorker.register(address).catch(() => undefined));
  }

  async function remove(): Promise<void> {
    const kept = registration;
    looks++;
    [registration, stage] = [undefined, 'unknown'];
    await kept?.unregister();
    await caches.delete(copyName(home));
    await caches.delete(networkCopyName(home));
    stage = 'absent';
  }

  onMount(() => {
    if (!navigator.serviceWorker) return void (stage = 'unable');
    navigator.serviceWorker.getRegistration(home).then(follow, () => (stage = 'unable'));
    fetch(home + SIZE_FILE)
      .then((response) => response.json())
      .then(
        (found: Size) => (size = found),
        () => undefined,
      );
    const channel = new BroadcastChannel(copyName(home));
    channel.onmessage = ({ data }) => (share = data);
    return () => channel.close();
  });
</script>

<svelte:window ononline={() => stage === 'stopped' && keep()} />

<div data-offline={stage}>
  {#if stage === 'absent' || stage === 'stopped'}
    <button class="figure-button" type="button" onclick={keep}>Keep the course</button>
  {:else if stage === 'kept' || stage === 'updated'}
    <button class="figure-button" type="button" onclick={remove}>Remove the copy</button>
  {:else if stage === 'keeping' || stage === 'updating'}
    <progress aria-label="Share kept" value={share}></progress>
  {/if}
  {#if size}
    <span class="small-print">
      {#if stage === 'keeping' || stage === 'updating'}{Math.floor(100 * share)}% of {megabytes(
          size.bytes,
        )}
      {:else if stage === 'absent' || stage === 'stopped'}
        About {megabytes(size.gzipped)} to fetch, and {megabytes(size.bytes)} on this device
      {:else}{megabytes(size.bytes)} on this device{/if}
    </span>
  {/if}
</div>
<p class="small-print" role="status">{WORDS[stage]}</p>
{#if stage === 'kept' || stage === 'updating' || stage === 'updated'}<KeepNetwork {home} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    min-height: 44px;
  }

  progress {
    width: 12rem;
  }

  p {
    min-height: 1.45em;
    margin: 0.4rem 0 0;
  }
</style>
