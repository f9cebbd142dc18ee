import type { Frame, State } from '../../model/figure';
import { checkedPlayed, type Played } from '../played';
import { PlayThread } from '../PlayThread';
import { readCore } from './coreFiles';
import type { Derived } from './deriveWith';
import { isDrawable } from './drawable';
import type { Functions } from './inside';
import { rewriteOf, type Listing } from './rewrite';
import { listingScripts } from './scripts';

const SECONDS_A_FRAME = 3;
const SECONDS_TO_PREPARE = 60;

/** Runs one figure on a reader's version of one listing. */
export class ListingThread {
  readonly #listing: Listing;
  readonly #thread: PlayThread<Functions>;
  /** The source that the Worker has. */
  #sent: string | undefined;

  constructor(figure: string, listing: Listing) {
    this.#listing = listing;
    this.#thread = new PlayThread(() => listingScripts(figure));
  }

  /** `own` is a frame of the course's code. Rejects if the Worker had to be stopped. */
  async derive(source: string, state: State, own: Frame): Promise<Played<Derived>> {
    const known = source === this.#sent;
    this.#sent = undefined;
    // The files are fetched while the Worker starts.
    const [rewrite] = await Promise.all([
      known ? undefined : rewriteOf(this.#listing, source, readCore),
      this.#thread.call((remote) => remote.prepare(state), SECONDS_TO_PREPARE),
    ]);
    const played = checkedPlayed(
      await this.#thread.call<unknown>((remote) => remote.derive(state, rewrite), SECONDS_A_FRAME),
    );
    this.#sent = source;
    if ('fault' in played) {
      // Code that ran out of memory may still be holding it.
      if (played.fault.fatal) this.close();
      return played;
    }
    const { frame, called } = Object(played.value) as Derived;
    return frame === undefined || isDrawable(frame, own)
      ? { value: { frame, called: called === true }, logs: played.logs }
      : { fault: { message: 'Its results are too wild to draw.' }, logs: played.logs };
  }

  /** Stops whatever is running. The next call starts afresh. */
  close(): void {
    this.#sent = undefined;
    this.#thread.close();
  }
}
