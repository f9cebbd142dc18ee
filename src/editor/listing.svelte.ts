// What an editable listing needs once it is on screen. The editor itself waits until it is asked for.
import { store } from '../platform/store/page.svelte';
import { nearestFigure, wake } from '../runtime/registry';
import { DRAFT } from './drafts';

/** Makes a listing's Edit button say so whenever the reader has a version of their own. */
export function markDraft(listing: HTMLElement, button: HTMLElement): void {
  const words = button.firstChild as Text;
  $effect.root(() => {
    $effect(() => {
      const drafted = store.get(DRAFT, listing.dataset.listing ?? '') !== undefined;
      words.data = drafted ? 'Open your version' : 'Edit';
      button.toggleAttribute('data-drafted', drafted);
    });
  });
}

export async function openEditor(listing: HTMLElement, button: HTMLElement): Promise<void> {
  const { listing: name = '', file = '', runs: id = '' } = listing.dataset;
  const code = { name, file, original: listing.querySelector('code')?.textContent ?? '' };
  // The figure, and what runs the code, are fetched beside the editor and not after it.
  wake(nearestFigure(listing, id));
  void import('./fetchAhead').then(({ fetchAhead }) => fetchAhead(id, code));
  await (await import('./editListing')).editListing(listing, button, id, code);
}
