// The directive `client:wake`, which hydrates a figure or an exercise without holding up the page.
import type { ClientDirective } from 'astro';

export interface Waking {
  /** Otherwise it waits until it is near the screen. */
  atOnce?: boolean;
  opening?: unknown;
}

declare module 'astro' {
  interface AstroClientDirectives {
    'client:wake'?: Waking;
  }
}

const SLICE_MS = 25;

/** Lets the page draw and respond. A timer would crawl in a tab that is behind another. */
const pause = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

function whenNear(island: Element): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        resolve();
      },
      { rootMargin: '500px' },
    );
    // An island has no box of its own.
    for (const child of island.children) observer.observe(child);
  });
}

async function inSlices(work: Iterator<unknown>): Promise<void> {
  let since = performance.now();
  while (!work.next().done) {
    if (performance.now() - since < SLICE_MS) continue;
    await pause();
    since = performance.now();
  }
  if (performance.now() - since > SLICE_MS) await pause();
}

const wake: ClientDirective = async (load, { value }, island) => {
  const { atOnce, opening } = value as Waking;
  if (!atOnce) await whenNear(island);
  const hydrate = await load();
  try {
    const { warm } = await import(island.getAttribute('component-url') ?? '');
    await inSlices(warm(opening));
  } catch {
    // The figure meets the same fault as it wakes, and reports it.
  }
  await hydrate();
};

export default wake;
