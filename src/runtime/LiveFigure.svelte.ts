import { untrack, type Component } from 'svelte';
import type { NumberField } from '../model/fields';
import type { AnyModel, Frame, State } from '../model/figure';
import { blendStates, landNumber, sameState } from '../model/state';
import type { Figure, Layout, Setting } from '../stage/figure';
import { Clock } from './clock';
import { catchingUp, gliding, playing, simulating, type Driver } from './drivers';
import { sharing } from './sharing';
import { openingState } from './warmUp';

const UNDO_STEPS = 200;
const GLIDE_SECONDS = 0.6;

const calm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** One figure's life on a page: its state, gestures, undo, glides and playback. */
export class LiveFigure implements Figure {
  readonly model: AnyModel;
  readonly layout: Layout;
  readonly opening: State;
  state: State;
  playing = $state(false);
  /** Its link has been opened, and the reader's kept work put back. */
  ready = $state(false);
  /** The field whose exact value the reader has asked to type. */
  editing: string | undefined = $state();
  setting: Setting | undefined;
  /** What last set the state: the reader, a link or a phrase, or a file. */
  source: 'reader' | 'page' | 'file' = 'reader';
  /** A frame from the reader's version of a listing, and the course's own for the same moment. */
  rewritten: { frame: Frame; original: Frame } | undefined = $state.raw();
  /** Draws ours under it. The editor brings this, so that other readers never load it. */
  Ghost: Component<{ figure: LiveFigure; View: Component<{ figure: Figure }> }> | undefined;

  #onScreen = $state(false);
  #destination: State | undefined = $state.raw();
  #beforeGesture: State | undefined = $state.raw();
  #history: State[] = $state.raw([]);
  /** A figure that plays unasked, and that the reader has not paused, runs again when it is seen or touched. */
  #eager: boolean;
  readonly #derived: { frame: Frame } | { fault: unknown };
  readonly #clock = new Clock();

  constructor(model: AnyModel, layout: Layout, opening: Partial<State> = {}) {
    this.model = model;
    this.layout = layout;
    this.opening = this.#patched(openingState(model, opening), {});
    this.state = $state.raw(this.opening);
    this.#eager = this.#playsUnasked && layout !== 'exercise';
    let last: Frame | undefined;
    this.#derived = $derived.by(() => {
      try {
        const frame = model.derive(this.state, model.uses);
        // In a simulation nearly everything moves.
        return { frame: (last = model.simulation ? frame : sharing(frame, last)) };
      } catch (fault) {
        return { fault };
      }
    });
  }

  /** A fault in `derive` is thrown here, in the view that reads it, where a boundary can catch it. */
  get original(): Frame {
    if ('fault' in this.#derived) throw this.#derived.fault;
    return this.#derived.frame;
  }

  get frame(): Frame {
    return this.rewritten?.frame ?? this.original;
  }

  get showsNumbers(): boolean {
    return this.layout !== 'thumbnail' && (this.setting?.showsNumbers ?? true);
  }

  get settled(): State {
    return this.#destination ?? this.state;
  }

  get inGesture(): boolean {
    return Boolean(this.#beforeGesture);
  }

  /** Nothing is being dragged, glided or played. */
  get resting(): boolean {
    return !this.inGesture && !this.#destination && !this.playing;
  }

  /** Where undo would go back to. */
  get lastStep(): State | undefined {
    return this.#history.at(-1);
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  get canReset(): boolean {
    return !sameState(this.settled, this.opening);
  }

  get onScreen(): boolean {
    return this.#onScreen;
  }

  set onScreen(seen: boolean) {
    this.#onScreen = seen;
    this.#clock.setAwake(seen);
    if (seen && this.resting && !this.canReset) this.#wake();
  }

  canChange(field: string): boolean {
    return this.setting?.canChange(field) ?? true;
  }

  change(patch: Partial<State>): void {
    this.source = 'reader';
    // Other fields can be dragged while it plays; touching the played one takes over from it.
    const played = this.model.simulation ? 'step' : (this.model.playback?.field ?? '');
    if (this.#destination || played in patch) this.#stop();
    this.#beforeGesture ??= this.state;
    const next = this.#patched(this.state, patch);
    if (sameState(next, this.state)) return;
    const { simulation, uses } = this.model;
    const { playing } = this;
    const wake = (): void => void (this.#isFelt(patch) && this.#wake());
    // A step that takes long to reach is worked toward a little on each frame.
    const jumps = simulation && next.step !== this.state.step;
    if (jumps && simulation.workToward(next, uses, 4) !== next.step) {
      return this.#glideTo(next, 0, playing ? () => this.#play() : wake);
    }
    this.state = next;
    wake();
  }

  commit(joined = false): void {
    // Untracked, since removing a focused control blurs it, and so commits, in the middle of a render.
    untrack(() => {
      const before = this.#beforeGesture;
      this.#beforeGesture = undefined;
      if (before && !joined && !sameState(before, this.state)) this.#remember(before);
    });
  }

  glide(patch: Partial<State>, seconds = GLIDE_SECONDS, then?: () => void): void {
    this.commit();
    this.source = 'reader';
    // A simulation or a running loop makes its own motion, so a change to it is made at once.
    const { simulation, playback } = this.model;
    const running = simulation ? 'step' : this.playing && playback?.autoplay && playback.field;
    if (running && !(running in patch)) {
      this.change(patch);
      this.commit();
      return then?.();
    }
    const to = this.#patched(this.settled, patch);
    if (!sameState(to, this.settled)) this.#remember(this.settled);
    this.#glideTo(to, seconds, then);
  }

  /** Takes a whole state as it is, as from a link. */
  open(state: State, seconds = 0, then?: () => void): void {
    this.source = 'page';
    if (!sameState(state, this.settled)) this.#remember(this.settled);
    this.#glideTo(this.#patched(state, {}), seconds, then);
  }

  reset(seconds = GLIDE_SECONDS): void {
    this.open(this.opening, seconds, () => this.#wake());
    this.source = 'reader';
  }

  undo(): void {
    this.commit();
    const previous = this.lastStep;
    if (!previous) return;
    this.source = 'reader';
    this.#history = this.#history.slice(0, -1);
    this.#glideTo(previous, GLIDE_SECONDS / 3);
  }

  play(): void {
    this.#stop();
    this.#remember(this.state);
    this.#eager = this.#playsUnasked;
    // A run that is over has nothing more to show, so it plays again from its start.
    const run = 'frame' in this.#derived ? this.frame.run : undefined;
    if (run?.halts && !run.blewUp) this.state = this.#patched(this.state, { step: 0 });
    this.#play();
  }

  /** Comes to rest on the nearest step of the played field. */
  pause(): void {
    const name = this.model.playback?.field;
    this.#eager = false;
    if (!this.playing) return;
    if (!name) return this.#stop();
    const value = landNumber(this.model.fields[name] as NumberField, this.state[name] as number);
    this.#glideTo({ ...this.state, [name]: value }, GLIDE_SECONDS / 3);
  }

  edit(field: string): void {
    this.editing = field;
  }

  get #playsUnasked(): boolean {
    return Boolean(this.model.simulation ?? this.model.playback?.autoplay);
  }

  #patched(state: State, patch: Partial<State>): State {
    const next = { ...state, ...patch } as State;
    return sharing(this.model.constrain?.(next, state), state) ?? next;
  }

  #isFelt(patch: Partial<State>): boolean {
    return this.model.simulation?.inputs.some((name) => name in patch) ?? false;
  }

  #remember(state: State): void {
    this.#history = [...this.#history.slice(1 - UNDO_STEPS), state];
  }

  #wake(): void {
    if (this.#eager && !this.playing && !calm()) this.#play();
  }

  #play(): void {
    const { model } = this;
    const driver = model.simulation
      ? simulating(model, model.simulation.stepsPerSecond)
      : model.playback && playing(model, model.playback, this.state);
    if (!driver) return;
    this.playing = true;
    const first = this.state.step;
    const halted = (): boolean =>
      'fault' in this.#derived || (this.state.step !== first && Boolean(this.frame.run?.halts));
    this.#run(driver, undefined, halted);
  }

  #run(driver: Driver, then?: () => void, halted?: () => boolean): void {
    this.#clock.run((seconds) => {
      const { state, over } = driver(seconds, this.state);
      this.state = state;
      if (!over && !halted?.()) return;
      this.#stop();
      then?.();
    });
  }

  /** Ends playback where it is, and a glide where it was going. A replay ends where it has got to. */
  #stop(): void {
    const replaying = this.model.simulation && this.state.step !== this.settled.step;
    if (!replaying) this.state = this.settled;
    this.#destination = undefined;
    this.playing = false;
    this.#clock.run();
  }

  #glideTo(to: State, seconds: number, then?: () => void): void {
    const { model, state: from } = this;
    this.#destination = to;
    this.playing = false;
    if (model.simulation) {
      const replay = catchingUp(model, to);
      const { state, over } = replay(0, from);
      this.state = state;
      if (!over) return this.#run(replay, then);
    } else if (seconds > 0 && !calm() && !sameState(blendStates(model.fields, from, to, 0), to)) {
      return this.#run(gliding(model, from, to, seconds), then);
    }
    this.#stop();
    then?.();
  }
}
