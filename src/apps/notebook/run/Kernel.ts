import type { Remote } from 'comlink';
import { faultIn, type Fault } from '../../../sandbox/fault';
import { PlayThread, type Script } from '../../../sandbox/PlayThread';
import type { Cell } from '../format/notebook';
import type { Session } from '../inside/library';
import { Assets } from './Assets';
import type { Content, Moment } from './protocol';
import { pictureIn, type Failed, type Made } from './replies';

/** A cell may work out a whole simulation. A frame gets only the sandbox's usual time. */
const CELL_SECONDS = 10;

/**
 * A text cell has no result. Where a cell faults only with its controls moved, `unmoved` is what it
 * makes with them at their starts, so that they can be shown and moved back.
 */
export type Result = Made | (Failed & { unmoved?: Made }) | null;

/** A notebook's files by name. It is the same object for as long as they are the same. */
export type Files = ReadonlyMap<string, Content>;
const NO_FILES: Files = new Map();

export type Sandbox = Pick<PlayThread<Session>, 'call' | 'close'>;

const WAITS: Fault = { message: 'This waits for the cell above to be mended.' };
const STOPPED: Fault = { message: 'This was stopped.', fatal: true };

/** The script that every sandbox runs. */
export const loadLibrary = (): Script => import('../inside/library.ts?script');

const keyOf = (cells: readonly Cell[]): string =>
  JSON.stringify(cells.map(({ kind, source, moved }) => kind === 'code' && [source, moved ?? []]));

/**
 * Runs a notebook's code cells in one sandbox. A change runs that cell and those after it, and the
 * results are those that a run from the top would give.
 */
export class Kernel {
  readonly #open: (scripts: () => Script[]) => Sandbox;
  #live: { sandbox: Sandbox; assets: Assets; cast: boolean; files: Files } | undefined;
  #cells: readonly Cell[] = [];
  #files = NO_FILES;
  #results: Result[] = [];
  /** The cell that took its sandbox down. It is not tried again until it, or one above it, changes. */
  #broken: { index: number; key: string; fault: Fault } | undefined;
  #unmoved: Kernel | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;
  /** The cell that is being run, or was last. */
  reached = 0;

  constructor(open = (scripts: () => Script[]): Sandbox => new PlayThread<Session>(scripts)) {
    this.#open = open;
  }

  /** `onresults` is given the results so far, each time a cell ends well. */
  run(
    cells: readonly Cell[],
    files = NO_FILES,
    onresults?: (results: Result[]) => void,
  ): Promise<Result[]> {
    return this.#inTurn(async () => {
      if (files !== this.#files) this.#broken = undefined;
      [this.#cells, this.#files] = [cells, files];
      await this.#catchUp(onresults);
      return this.#withUnmoved();
    });
  }

  /** A picture of one of the cells that were last run, which `find` picks from among them. */
  frame(find: (cells: readonly Cell[]) => number, moment: Moment): Promise<Made | Failed> {
    return this.#ask(find, async (remote, cell, assets) =>
      pictureIn(await remote.frame(cell, moment, assets.ids), assets),
    );
  }

  /** The motion that a cell offers, still to be checked. */
  motion(find: (cells: readonly Cell[]) => number): Promise<unknown> {
    return this.#ask(find, (remote, cell) => remote.motion(cell), CELL_SECONDS);
  }

  /** Lets a cell that was stopped be tried again. */
  retry(): void {
    this.#broken = undefined;
  }

  /** Ends whatever is running. Later calls start again from the top. */
  stop(): void {
    this.#live?.sandbox.close();
    this.#live = undefined;
    this.#unmoved?.stop();
  }

  /** For good: calls that are waiting start no other sandbox. */
  close(): void {
    this.#closed = true;
    this.stop();
    this.#unmoved?.close();
  }

  #inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #ask<Value>(
    find: (cells: readonly Cell[]) => number,
    job: (remote: Remote<Session>, cell: number, assets: Assets) => Promise<Value>,
    seconds?: number,
  ): Promise<Value | Failed> {
    return this.#inTurn(async () => {
      if (!this.#live) await this.#catchUp();
      const [live, cell] = [this.#live, find(this.#cells)];
      const result = this.#results[cell];
      if (result && 'fault' in result) return result;
      if (!live || !result) return { fault: WAITS };
      try {
        return await live.sandbox.call((remote) => job(remote, cell, live.assets), seconds);
      } catch (error) {
        return { fault: this.#lose(live, error) };
      }
    });
  }

  /** The fault that a failed call stands for. Its sandbox is not used again. */
  #lose(live: object, error: unknown): Fault {
    if (live !== this.#live) return STOPPED;
    this.stop();
    return { ...faultIn(error), fatal: true };
  }

  async #catchUp(onresults?: (results: Result[]) => void): Promise<void> {
    if (this.#closed) return;
    const [cells, files] = [this.#cells, this.#files];
    if (this.#broken?.key !== keyOf(cells.slice(0, (this.#broken?.index ?? 0) + 1)))
      this.#broken = undefined;
    const broken = this.#broken;
    const sound = cells
      .slice(0, broken?.index)
      .map(({ kind, source, moved }) => ({ kind, source, moved }));
    const cast = sound.some(({ kind, source }) => kind === 'code' && /\bcast\b/.test(source));
    if (this.#live && (this.#live.files !== files || (cast && !this.#live.cast))) this.stop();
    const isNew = !this.#live;
    const live = (this.#live ??= {
      sandbox: this.#open(() => [
        ...(cast ? [import('../inside/castRigs.ts?script')] : []),
        loadLibrary(),
      ]),
      assets: new Assets(),
      cast,
      files,
    });
    const { sandbox, assets } = live;
    const results = (this.#results = this.#results.slice(0, cells.length));
    let index = 0;
    try {
      for (const [name, content] of isNew ? files : [])
        await sandbox.call((remote) => remote.addFile(name, content), CELL_SECONDS);
      const first = await sandbox.call((remote) => remote.rewind(sound), CELL_SECONDS);
      index = Number.isInteger(first) && first >= 0 ? Math.min(first, sound.length) : 0;
      for (; index < sound.length; index++) {
        this.reached = index;
        if (live !== this.#live) throw new Error('It was stopped between two cells.');
        const reply = await sandbox.call((remote) => remote.runNext(assets.ids), CELL_SECONDS);
        results[index] = sound[index].kind === 'text' ? null : pictureIn(reply, assets);
        if (!results[index] || 'output' in (results[index] as object))
          onresults?.(results.slice(0, index + 1));
      }
    } catch (error) {
      while (cells[index]?.kind === 'text') index++;
      const key = keyOf(cells.slice(0, index + 1));
      this.#broken = { index, key, fault: this.#lose(live, error) };
    }
    for (const at = index; this.#broken && index < cells.length; index++) {
      const fault = index === at ? this.#broken.fault : WAITS;
      results[index] = cells[index].kind === 'text' ? null : { fault };
    }
  }

  /** In a sandbox of its own, so that later cells never see values that the reader did not choose. */
  async #withUnmoved(): Promise<Result[]> {
    const [cells, results] = [this.#cells, this.#results];
    const stuck = results.map((result, i) => {
      const fault = result && 'fault' in result ? result.fault : undefined;
      return Boolean(fault && fault !== WAITS && !fault.loading && cells[i].moved?.length);
    });
    if (this.#closed || !stuck.includes(true)) {
      this.#unmoved?.stop();
      return [...results];
    }
    const others = await (this.#unmoved ??= new Kernel(this.#open)).run(
      cells
        .slice(0, stuck.lastIndexOf(true) + 1)
        .map((cell, i) => (stuck[i] ? { ...cell, moved: [] } : cell)),
      this.#files,
    );
    return results.map((result, i) => {
      const other = others[i];
      return stuck[i] && result && other && 'output' in other
        ? { ...result, unmoved: other }
        : result;
    });
  }
}
