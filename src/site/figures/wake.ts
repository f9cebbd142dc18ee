// The directive `client:wake`, which hydrates a figure or an exercise without holding up the page.
import type { ClientDirective } from 'astro';

export interface Waking {
  /** Otherwise it waits until it is near the screen, or `wake` in `runtime/registry.ts` asks for it. */
  atOnce?: boolean;
  opening?: unknown;
}

declare module 'astro' {
  interface AstroClientDirectives {
    'client:wake'?: Waking;
  }
}

const SLICE_MS = 25;

const channel = new MessageChannel();
const paused: (() => void)[] = [];
channel.port1.onmessage = () => paused.shift()?.();

/** Lets the page draw and respond. A timer would crawl in a tab that is behind another. */
const pause = (): Promise<void> =>
  new Promise((resolve) => {
    paused.push(resolve);
    channel.port2.postMessage(0);
  });

async function whenWanted(island: Element): Promise<void> {
  let observer: IntersectionObserver | undefined;
  await new Promise((resolve) => {
    island.addEventListener('wanted', resolve, { once: true });
    observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && resolve(entries),
      { rootMargin: '500px' },
    );
    // An island has no box of its own.
    for (const child of island.children) observer.observe(child);
  });
  observer?.disconnect();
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

async function start(
  load: Parameters<ClientDirective>[0],
  island: Element,
  opening: unknown,
): Promise<void> {
  const hydrate = await load();
  try {
    const { warm } = await import(island.getAttribute('component-url') ?? '');
    await inSlices(warm(opening));
  } catch {
    // The figure meets the same fault as it wakes, and reports it.
  }
  await hydrate();
}

/** The figure that wakes at once. Others let it go ahead, unless the page opens somewhere else. */
let first: Promise<void> | undefined;

const wake: ClientDirective = async (load, { value }, island) => {
  const { atOnce, opening } = value as Waking;
  if (atOnce) return (first = start(load, island, opening));
  await whenWanted(island);
  if (!location.hash) await Promise.allSettled([first]);
  return start(load, island, opening);
};

export default wake;
