import { createContext } from 'svelte';
import { withActor } from '../../film/edit/casting';
import type { KeySelection } from '../../film/edit/keyEdits';
import { withKeys, withOffsets, type Values } from '../../film/edit/keying';
import type { Reach } from '../../film/edit/latticeEdits';
import { excessIn } from '../../film/file/schema';
import { ROOT, type Actor, type ActorLattice, type Channel, type Film } from '../../film/film';
import type { Viewpoint } from '../../film/play/lens';
import type { Performer } from '../../film/play/Performer';
import { Production } from '../../film/play/Production';
import type { FilmFiles } from './FilmFiles.svelte';
import type { OpenFilm } from './OpenFilm.svelte';
import type { OwnShot } from './own/OwnPlayer.svelte';
import { Playhead } from './Playhead.svelte';
import { OPENING_ORBIT, viewpointOf, type Orbit } from './view/orbit';

export type Tool = 'move' | 'turn' | 'scale';
export const PANELS = ['Scene', 'Pose', 'Layer', 'Shoot'] as const;

const NO_KEYS: KeySelection = new Map();

/** One open film, and all that the animator has chosen while working on it. Only the film is saved. */
export class Workspace {
  readonly document: OpenFilm;
  readonly files: FilmFiles;
  readonly playhead: Playhead = new Playhead(() => this.film.frames);

  /** The points of the chosen actor's lattice are shown in place of the tool, if it has one. */
  shaping = $state(false);
  panel: (typeof PANELS)[number] = $state('Scene');
  editor: 'Dope sheet' | 'Graph' = $state('Dope sheet');
  autoKey = $state(true);
  /** Scaling along one axis changes the other two to make up for it. */
  keepVolume = $state(false);
  /** What goes with a dragged point of a lattice. */
  reach: Reach = $state('Level');
  stepped = $state(false);
  onion = $state(false);
  trail = $state(false);
  framing = $state(false);
  /** The view is the film's own, cuts and all. Otherwise it is `orbit`. */
  throughCamera = $state(false);
  /** The view is to run on the student's own functions, and this is the last frame that they made. */
  ownCode = $state(false);
  ownShot: OwnShot | undefined = $state.raw();
  orbit: Orbit = $state.raw(OPENING_ORBIT);
  keys: KeySelection = $state.raw(NO_KEYS);
  /** The one that the graph editor shows, if the chosen actor has keys on it. */
  channel: Channel | undefined = $state();
  /** What the last action has to say. */
  message: { text: string; isProblem: boolean } | undefined = $state.raw();

  #chosen: { id: string; part: string } | undefined = $state.raw();
  #tool: Tool = $state('move');
  #previous: Production | undefined;
  #held: Performer | undefined;

  readonly production: Production = $derived.by(() => {
    const { library, version } = this.files;
    void version;
    const options = { stepped: this.stepped, previous: this.#previous };
    return (this.#previous = new Production(this.film, library, options));
  });
  readonly film: Film = $derived.by(() => this.document.film);
  readonly performer: Performer | undefined = $derived(this.production.performer(this.#chosen?.id));
  readonly actor: Actor | undefined = $derived(this.performer?.actor);
  /** The chosen part of that actor, by its name and as a joint. */
  readonly part: string = $derived(
    this.#chosen && this.performer?.puppet.parts.has(this.#chosen.part) ? this.#chosen.part : ROOT,
  );
  readonly joint: number = $derived(this.performer?.puppet.parts.get(this.part) ?? 0);
  /** The chosen actor's, while it is being shaped. */
  readonly lattice: ActorLattice | undefined = $derived(
    this.shaping ? this.actor?.lattice : undefined,
  );
  readonly viewpoint: Viewpoint = $derived(
    this.throughCamera
      ? (this.ownShot?.viewpoint ?? this.production.viewpoint(this.frame))
      : viewpointOf(this.orbit),
  );

  constructor(document: OpenFilm, files: FilmFiles) {
    this.document = document;
    this.files = files;
  }

  get tool(): Tool {
    return this.#tool;
  }

  set tool(tool: Tool) {
    [this.#tool, this.shaping] = [tool, false];
  }

  get frame(): number {
    return this.playhead.frame;
  }

  /** The tool follows the part: most joints only turn, while a hand, a foot, the hips and a whole actor move. */
  choose(id?: string, part = ROOT): void {
    const changed = id !== this.#chosen?.id || part !== this.part;
    if (id !== this.#chosen?.id) this.keys = NO_KEYS;
    this.#chosen = id ? { id, part } : undefined;
    if (!changed || !this.performer) return;
    const { limbs, map } = this.performer.puppet;
    const moves =
      !this.joint || this.joint - 1 === map?.Hips || limbs.some(({ end }) => end === this.joint);
    this.tool = moves ? 'move' : 'turn';
    this.channel = `${moves && !this.joint ? 'position' : 'rotation'}:${this.part}`;
  }

  say(text: string, isProblem = false): void {
    this.message = { text, isProblem };
  }

  /** The chosen actor as it was when this gesture began. Each move of a drag starts from it afresh. */
  get held(): Performer {
    this.playhead.pause();
    return (this.#held ??= this.performer as Performer);
  }

  /** Gives the chosen actor these values at this frame, as part of a gesture. */
  pose(values: Values): void {
    const { held, frame } = this;
    // A key of its place would do nothing to a falling prop, so the whole fall is moved.
    const movesFall = held.isFalling(frame) && (values['position:Root'] ?? values['rotation:Root']);
    if (movesFall)
      this.say(`${held.actor.name} is falling here, so this moves where it falls from.`);
    this.changeActor((this.autoKey && !movesFall ? withKeys : withOffsets)(held, values, frame));
  }

  changeActor(actor: Actor): void {
    this.document.change(withActor(this.document.settled, actor));
  }

  /** Ends a gesture. One that would take the film past a limit is dropped. */
  commit(): void {
    const excess = excessIn(this.film);
    if (excess) {
      this.say(`That was not done, as a film cannot have ${excess}.`, true);
      this.document.cancel();
    }
    this.#held = undefined;
    this.document.commit();
  }

  /** A whole edit, as one step of undo. */
  edit(film: Film): void {
    this.message = undefined;
    this.document.change(film);
    this.commit();
  }

  editActor(change: Partial<Actor>): void {
    if (this.actor) this.edit(withActor(this.film, { ...this.actor, ...change }));
  }
}

export const [getWorkspace, setWorkspace] = createContext<Workspace>();
