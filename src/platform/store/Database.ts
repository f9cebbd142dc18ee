import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Kind, Stored } from './kind';
import { reconcile, setAside } from './versions';

const TABLE = 'documents';

/** All that has happened to one document, and to its versions set aside, since the last write. */
export interface Change {
  /** The revision that the change was made on. */
  base: string | undefined;
  kind?: Kind<unknown>;
  /** By key. Undefined erases. */
  writes: Map<string, Stored | undefined>;
}

/** The documents in IndexedDB, which every tab shares. */
export class Database {
  #connection: Promise<IDBPDatabase> | undefined;

  /** Every document, or those of these keys that exist. */
  async read(keys?: readonly string[]): Promise<Stored[]> {
    const { store } = await this.#transaction('readonly');
    if (!keys) return store.getAll();
    return (await Promise.all(keys.map((key) => store.get(key)))).filter(Boolean);
  }

  /**
   * Writes all of these changes or none, and gives what each wrote. If another tab has written a
   * document since its change's base, that version is merged or set aside in the same transaction.
   */
  async write(changes: readonly [key: string, change: Change][]): Promise<Change['writes'][]> {
    const transaction = await this.#transaction('readwrite');
    const work = async ([key, { base, kind, writes: asked }]: [string, Change]): Promise<
      Change['writes']
    > => {
      const writes = new Map(asked);
      const theirs: Stored | undefined = await transaction.store.get(key);
      const ours = writes.get(key);
      if (theirs && theirs.revision !== base && writes.has(key)) {
        const { kept, aside } = ours
          ? reconcile(kind, theirs, ours)
          : { kept: undefined, aside: [setAside(theirs, 'deleted')] };
        writes.set(key, kept);
        for (const stored of aside) writes.set(stored.key, stored);
      }
      await Promise.all(
        [...writes].map(async ([at, stored]) =>
          stored ? transaction.store.put(stored) : transaction.store.delete(at),
        ),
      );
      return writes;
    };
    const aborted = (error: unknown): never => {
      // A request that throws, where one that fails later would abort, leaves the others to commit.
      try {
        transaction.abort();
      } catch {
        // It has aborted already.
      }
      throw transaction.error ?? error;
    };
    const [written] = await Promise.all([
      Promise.all(changes.map(work)).catch(aborted),
      transaction.done,
    ]);
    return written;
  }

  async #transaction<Mode extends IDBTransactionMode>(
    mode: Mode,
  ): Promise<IDBPTransaction<unknown, [typeof TABLE], Mode>> {
    try {
      this.#connection ??= openDB('inbetween', 1, {
        upgrade: (database) => void database.createObjectStore(TABLE, { keyPath: 'key' }),
        blocking: (_old, _new, { target }) => {
          (target as IDBDatabase).close();
          this.#connection = undefined;
        },
        terminated: () => (this.#connection = undefined),
      });
      // "Saved" has to mean that it is on the disk.
      return (await this.#connection).transaction(TABLE, mode, { durability: 'strict' });
    } catch (error) {
      this.#connection = undefined;
      throw error;
    }
  }
}
