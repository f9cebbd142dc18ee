import { untrack } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import { pointedTerm, POINTING_EVENT } from './pointing';

const follow = createSubscriber((changed) => {
  // Untracked, since removing a focused term changes the pointing in the middle of a render.
  const listener = (): void => untrack(changed);
  document.addEventListener(POINTING_EVENT, listener);
  return () => document.removeEventListener(POINTING_EVENT, listener);
});

/** The term being pointed at, for a view to follow. */
export function pointed(): string | undefined {
  follow();
  return import.meta.env.SSR ? undefined : pointedTerm();
}
