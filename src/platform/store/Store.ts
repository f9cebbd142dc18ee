import { idIn, keyOf, kindOf, newId, type Kind, type Reason, type Stored } from './kind';
import { Mirror, type MirrorEvents } from './Mirror';
import { readVersion, reconcile, setAside } from './versions';

export interface StoreEvents extends MirrorEvents {
  /** Something is being read, which `onchange` may later outdate. */
  onread?(): void;
  /** A document that was asked for is damaged or from a newer edition. */
  onunreadable?(key: string): void;
}

/** A document on its way in, from a backup or another file. */
export type Incoming = Omit<Stored, 'revision'>;

/**
 * Everything that a reader makes. Reads and changes take effect at once, and `isSaved` says when a
 * change has reached the disk. Whoever shows a document must follow `get`, since `put` takes its
 * value for an edit of the version that `get` gives now.
 */
export class Store {
  readonly #mirror: Mirror;
  readonly #events: StoreEvents;

  constructor(events: StoreEvents = {}) {
    this.#mirror = new Mirror(events);
    this.#events = events;
  }

  get #read(): Mirror {
    this.#events.onread?.();
    return this.#mirror;
  }

  /** Why changes are not being written, if they are not. */
  get trouble(): Mirror['trouble'] {
    return this.#read.trouble;
  }

  get hasUnsaved(): boolean {
    return this.#read.isChanged();
  }

  /** The document exists, and the disk has it as `get` gives it. */
  isSaved(kind: Kind<unknown>, id: string): boolean {
    const key = keyOf(kind, id);
    return Boolean(this.#read.get(key)) && !this.#mirror.isChanged(key);
  }

  /** The same object until the document changes. Undefined if there is none that can be read. */
  get<Value>(kind: Kind<Value>, id: string): Value | undefined {
    const stored = this.#read.get(keyOf(kind, id));
    const read = stored && readVersion(kind, stored);
    if (stored && !read) this.reportUnreadable(kind, id);
    return read?.value;
  }

  /** For a document that its kind reads, but that its user then finds it cannot use. */
  reportUnreadable(kind: Kind<unknown>, id: string): void {
    this.#events.onunreadable?.(keyOf(kind, id));
  }

  files(kind: Kind<unknown>, id: string): readonly File[] {
    return this.#read.get(keyOf(kind, id))?.files ?? [];
  }

  /** Those of a kind that can be read, the last changed first. */
  all<Value>(kind: Kind<Value>): { id: string; value: Value; updated: number }[] {
    return this.versions()
      .flatMap(({ key, updated }) => {
        const id = idIn(kind, key);
        const value = id === undefined ? id : this.get(kind, id);
        return id === undefined || value === undefined ? [] : [{ id, value, updated }];
      })
      .sort((a, b) => b.updated - a.updated);
  }

  /** Every version of every document, in use or set aside. */
  versions(): Stored[] {
    return this.#read.all();
  }

  /** Stores an edit. Without `files` the document keeps those that it has. */
  put<Value>(kind: Kind<Value>, id: string, value: Value, files?: readonly File[]): void {
    const key = keyOf(kind, id);
    const text = kind.write(value);
    const before = this.#mirror.get(key);
    const bringsFiles = (files?.length ?? 0) > (before?.files?.length ?? 0);
    if (before?.text === text && !bringsFiles) return;
    if (before && !readVersion(kind, before)) this.discard(key, 'unreadable');
    files ??= this.#mirror.get(key)?.files;
    const stored = { key, text, revision: newId(), updated: Date.now(), ...(files && { files }) };
    this.#mirror.change(key, [[key, stored]], kind);
  }

  /** Stores something other than an edit, and gives the key under which the old version is set aside. */
  replace<Value>(
    kind: Kind<Value>,
    id: string,
    value: Value,
    files?: readonly File[],
  ): string | undefined {
    const key = keyOf(kind, id);
    if (this.#mirror.get(key)?.text === kind.write(value)) return undefined;
    const aside = this.discard(key, 'replaced');
    this.put(kind, id, value, files);
    return aside;
  }

  /** Deletes a document, and gives the key by which `restore` brings it back. */
  remove(kind: Kind<unknown>, id: string): string | undefined {
    return this.discard(keyOf(kind, id), 'deleted');
  }

  /** Sets aside the version in use under a key, whatever its kind, and gives its new key. */
  discard(key: string, reason: Reason): string | undefined {
    const stored = this.#mirror.get(key);
    if (!stored) return undefined;
    const aside = setAside(stored, reason);
    const copies = this.#mirror
      .all()
      .filter((old) => old.aside?.of === key && old.text === aside.text);
    this.#mirror.change(key, [
      ...copies.map((copy): [string, undefined] => [copy.key, undefined]),
      [aside.key, aside],
      [key, undefined],
    ]);
    return aside.key;
  }

  /** Puts a version that was set aside back in use, and sets aside the one that it replaces. */
  restore(asideKey: string): void {
    const { aside, ...version } = this.#mirror.all().find(({ key }) => key === asideKey) ?? {};
    if (!aside) return;
    this.discard(aside.of, 'replaced');
    const stored = { ...version, key: aside.of, revision: newId(), updated: Date.now() } as Stored;
    this.#mirror.change(aside.of, [
      [asideKey, undefined],
      [aside.of, stored],
    ]);
  }

  /** Erases versions that were set aside, for good. */
  erase(...asideKeys: string[]): void {
    const erased = new Set(asideKeys);
    for (const { key, aside } of this.#mirror.all()) {
      if (aside && erased.has(key)) this.#mirror.change(aside.of, [[key, undefined]]);
    }
  }

  /**
   * Takes in documents from elsewhere. Where one differs from ours, the two are reconciled. Gives how
   * many documents it added or changed, and how many versions it set aside to do so.
   */
  receive(
    documents: readonly Incoming[],
    kinds: readonly Kind<unknown>[],
  ): { changed: number; setAside: number } {
    const counts = { changed: 0, setAside: 0 };
    const identity = ({ aside, text }: Stored): string => `${aside?.of}\n${text}`;
    const known = new Map(
      this.#mirror
        .all()
        .filter((old) => old.aside)
        .map((old) => [identity(old), old.key]),
    );
    const isNew = (aside: Stored): boolean => {
      if (known.has(identity(aside))) return false;
      known.set(identity(aside), aside.key);
      return true;
    };

    for (const document of documents) {
      const theirs = { ...document, revision: newId() };
      if (theirs.aside) {
        const copy = { ...theirs, key: `aside.${newId()}` };
        if (isNew(copy)) this.#mirror.change(theirs.aside.of, [[copy.key, copy]]);
        continue;
      }
      const { key } = theirs;
      const kind = kindOf(key, kinds);
      const ours = this.#mirror.get(key);
      if (ours?.text === theirs.text) continue;
      const { kept, aside } = !ours
        ? { kept: theirs, aside: [] }
        : ours.updated > theirs.updated
          ? reconcile(kind, theirs, ours)
          : reconcile(kind, ours, theirs);
      const added = aside.filter(isNew);
      const writes = (kept === ours ? added : [kept, ...added]).map(
        (stored): [string, Stored | undefined] => [stored.key, stored],
      );
      // Another tab may have taken away the copy that this one knows of, so ours gets a fresh one.
      const displaced = aside.find((one) => one.revision === ours?.revision);
      if (displaced && !added.includes(displaced)) {
        writes.push(
          [known.get(identity(displaced)) as string, undefined],
          [displaced.key, displaced],
        );
        known.set(identity(displaced), displaced.key);
      }
      if (kept !== ours) counts.changed++;
      counts.setAside += added.length;
      if (writes.length) this.#mirror.change(key, writes, kind);
    }
    return counts;
  }

  /** Tries to write every change, and settles when it has tried. */
  flush(): Promise<void> {
    return this.#mirror.flush();
  }

  /** Takes up what other tabs have written: these keys, or all. */
  refresh(keys?: readonly string[]): Promise<void> {
    return this.#mirror.refresh(keys);
  }
}
