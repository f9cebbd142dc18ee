import type { Viewpoint } from '../../../film/play/lens';
import type { Production } from '../../../film/play/Production';
import { ThreadStopped } from '../../../platform/workers/Thread';
import { faultIn, type Fault } from '../../../sandbox/fault';
import { checkedPlayed } from '../../../sandbox/played';
import { PlayThread } from '../../../sandbox/PlayThread';
import { solidFrom, type Solid } from '../../../scene/solid';
import type { Chain } from '../../projects/chain';
import type { FilmFiles } from '../FilmFiles.svelte';
import type { Inside, OwnFrame } from './inside';

/** A frame as the student's functions have it. */
export interface OwnShot {
  viewpoint: Viewpoint;
  solids: Solid<never>[];
}

interface Request {
  chains: readonly Chain[];
  production: Production;
  frame: number;
  stepped: boolean;
}

function solidsOf({ performers }: Production, { parts }: OwnFrame, frame: number): Solid<never>[] {
  return performers.flatMap((performer, actor) => {
    const solids = parts[actor].map(({ matrix: m, surface }, i) => {
      const { mesh, material } = performer.rig.parts[i];
      if (surface && surface.positions.length !== mesh.positions.length)
        throw new Error('A mesh came back with another number of vertices.');
      return solidFrom<never>(
        surface ? { ...mesh, ...surface } : mesh,
        [0, 1, 2].map((row) => m[row].slice(0, 3)),
        [m[0][3], m[1][3], m[2][3]],
        material ? {} : { material: 'clay' },
        material,
      );
    });
    return performer.bent(solids, frame);
  });
}

/** Plays a film in the sandbox. The newest request wins, so slow code drops frames and never lags. */
export class OwnPlayer {
  shot: OwnShot | undefined = $state.raw();
  fault: Fault | undefined = $state.raw();
  readonly #files: FilmFiles;
  readonly #thread = new PlayThread<Inside>(() => [import('./inside.ts?script')]);
  #wanted: Request | undefined;
  /** What the sandbox has, and how many of the film's files. */
  #sent: (Request & { files: number }) | undefined;
  /** Code that had to be stopped is not run again until it changes. */
  #stopped: readonly Chain[] | undefined;
  #busy = false;

  constructor(files: FilmFiles) {
    this.#files = files;
  }

  async ask(request: Request): Promise<void> {
    this.#wanted = request;
    if (this.#busy) return;
    this.#busy = true;
    for (let next; (next = this.#wanted);) {
      this.#wanted = undefined;
      if (next.chains !== this.#stopped) await this.#play(next);
    }
    this.#busy = false;
  }

  close(): void {
    this.#wanted = undefined;
    this.#thread.close();
  }

  async #play(request: Request): Promise<void> {
    const { chains, production, frame, stepped } = request;
    const [sent, { read }] = [this.#sent, this.#files];
    const isNewCode = sent?.chains !== chains;
    const news = {
      chains: isNewCode ? chains : undefined,
      files: read.slice(sent?.files),
      film: isNewCode || sent.production !== production ? production.film : undefined,
    };
    this.#sent = { ...request, files: read.length };
    try {
      const played = checkedPlayed(
        await this.#thread.call<unknown>((remote) => remote.frame(news, frame, stepped)),
      );
      if ('fault' in played) {
        // It may not have got as far as taking the code or the film.
        this.#sent = { ...this.#sent, chains: [] };
        [this.shot, this.fault] = [undefined, played.fault];
        return;
      }
      const value = played.value as OwnFrame;
      this.shot = { viewpoint: value.viewpoint, solids: solidsOf(production, value, frame) };
      this.fault = undefined;
    } catch (error) {
      if (error instanceof ThreadStopped) return;
      [this.shot, this.fault, this.#sent] = [undefined, faultIn(error), undefined];
      if (this.fault.fatal) this.#stopped = chains;
    }
  }
}
