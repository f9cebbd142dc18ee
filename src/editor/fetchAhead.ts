import { readCore } from '../sandbox/listing/coreFiles';
import { rewriteOf, type Listing } from '../sandbox/listing/rewrite';
import { listingScripts } from '../sandbox/listing/scripts';

/** Fetches all that a listing's first run will ask for. What fails here is reported by that run. */
export function fetchAhead(figure: string, listing: Listing): Promise<unknown> {
  return Promise.allSettled([
    ...listingScripts(figure),
    rewriteOf(listing, listing.original, readCore),
  ]);
}
