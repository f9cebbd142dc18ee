import { mount, unmount } from 'svelte';
import { storeReady } from '../platform/store/page.svelte';
import { nearestFigure, whenLive } from '../runtime/registry';
import type { Listing } from '../sandbox/listing/rewrite';
import Ghost from './Ghost.svelte';
import Rewriter from './Rewriter.svelte';

/** A figure runs one rewritten listing at a time. This closes the one that it has. */
const closers = new WeakMap<Element, () => void>();

/** Swaps a listing for an editor beside the figure that runs it. */
export async function editListing(
  listing: HTMLElement,
  button: HTMLElement,
  id: string,
  code: Listing,
): Promise<void> {
  const element = nearestFigure(listing, id);
  const block = element.closest('.figure-block');
  if (!block) return;
  element.scrollIntoView({ block: 'nearest' });
  const [figure] = await Promise.all([whenLive(element), storeReady]);
  closers.get(block)?.();
  figure.Ghost = Ghost;

  const close = (): void => {
    closers.delete(block);
    void unmount(editor);
    listing.hidden = false;
  };
  const editor = mount(Rewriter, {
    target: block,
    props: {
      id,
      figure,
      listing: code,
      close(): void {
        close();
        button.focus();
      },
    },
  });
  closers.set(block, close);
  listing.hidden = true;
  block.scrollIntoView({ block: 'nearest' });
}
