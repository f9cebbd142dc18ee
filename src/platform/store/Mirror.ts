import { Database, type Change } from './Database';
import type { Kind, Stored } from './kind';

export interface MirrorEvents {
  /** The documents, or what is known of their saving, have changed. */
  onchange?(): void;
  /** These keys are now on the disk, and other tabs should read them again. */
  onwrite?(keys: string[]): void;
  /** A write met another tab's, and a version was set aside. */
  onconflict?(): void;
}

/** One tab's copy of the database, with its own changes laid over it until they have been written. */
export class Mirror {
  /** Why the last attempt left changes unwritten, if it did. */
  trouble: 'full' | 'blocked' | undefined;

  readonly #database = new Database();
  readonly #events: MirrorEvents;
  readonly #written = new Map<string, Stored>();
  /** By the key of the document that each concerns. */
  readonly #changes = new Map<string, Change>();
  #queue: Promise<void> = Promise.resolve();
  #waiting = false;

  constructor(events: MirrorEvents) {
    this.#events = events;
  }

  /** The version in use. */
  get(key: string): Stored | undefined {
    const writes = this.#changes.get(key)?.writes;
    return writes?.has(key) ? writes.get(key) : this.#written.get(key);
  }

  /** Every version, in use or set aside. */
  all(): Stored[] {
    const changed = [...this.#changes.values()].flatMap(({ writes }) => [...writes]);
    return [...new Map([...this.#written, ...changed]).values()].filter((stored) => !!stored);
  }

  /** Whether a document, or without a key any document, has a change that is not yet written. */
  isChanged(key?: string): boolean {
    return key === undefined ? this.#changes.size > 0 : this.#changes.has(key);
  }

  /** Changes a document and its versions set aside, which are then written together or not at all. */
  change(key: string, writes: [string, Stored | undefined][], kind?: Kind<unknown>): void {
    const before = this.#changes.get(key);
    this.#changes.set(key, {
      base: before?.writes.has(key) ? before.base : this.#written.get(key)?.revision,
      kind: kind ?? before?.kind,
      writes: new Map([...(before?.writes ?? []), ...writes]),
    });
    void this.flush();
    this.#events.onchange?.();
  }

  /** Tries to write every change, and settles when it has tried. */
  flush(): Promise<void> {
    if (this.#waiting) return this.#queue;
    this.#waiting = true;
    return this.#inTurn(async () => {
      this.#waiting = false;
      let trouble: Mirror['trouble'];
      // A transaction waits for the disk, so all try to share one. Failing that, each has its own,
      // so that a file with no room does not hold back an answer.
      const keys = [...this.#changes.keys()];
      const together =
        keys.length > 1 &&
        (await this.#write(keys).then(
          () => true,
          () => false,
        ));
      for (const key of together ? [] : keys) {
        await this.#write([key]).catch((error: Error | null) => {
          trouble = error?.name === 'QuotaExceededError' ? 'full' : 'blocked';
        });
      }
      this.trouble = trouble;
    });
  }

  /** Reads these keys again, or all. Where the database cannot be read, nothing changes. */
  refresh(keys?: readonly string[]): Promise<void> {
    return this.#inTurn(async () => {
      const found = await this.#database.read(keys).catch(() => undefined);
      if (!found) return;
      const present = new Set(found.map(({ key }) => key));
      for (const key of keys ?? [...this.#written.keys()]) {
        if (!present.has(key)) this.#written.delete(key);
      }
      for (const stored of found) {
        const known = this.#written.get(stored.key);
        if (known?.revision !== stored.revision) this.#written.set(stored.key, stored);
      }
    });
  }

  async #write(keys: readonly string[]): Promise<void> {
    const changes = keys.map((key): [string, Change] => [key, this.#changes.get(key) as Change]);
    const written = await this.#database.write(changes);
    changes.forEach(([key, change], i) => this.#takeUp(key, change, written[i]));
    this.#events.onwrite?.(written.flatMap((each) => [...each.keys()]));
    if (changes.some(([, { writes }], i) => written[i].size > writes.size))
      this.#events.onconflict?.();
  }

  #takeUp(key: string, change: Change, written: Change['writes']): void {
    for (const [at, stored] of written) {
      if (stored) this.#written.set(at, stored);
      else this.#written.delete(at);
    }
    // What has changed meanwhile was made on our version, whatever that was then merged with.
    const now = this.#changes.get(key) as Change;
    const isDone = (at: string): boolean =>
      change.writes.has(at) && change.writes.get(at) === now.writes.get(at);
    const writes = new Map([...now.writes].filter(([at]) => !isDone(at)));
    const base = change.writes.has(key) ? change.writes.get(key)?.revision : now.base;
    if (writes.size) this.#changes.set(key, { ...now, base, writes });
    else this.#changes.delete(key);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(work).then(() => this.#events.onchange?.()));
  }
}
