import { seededRandom } from '../../core/math/random';
import { number, type Fields, type LogField, type NumberField } from '../fields';
import type { Frame, Model, Run, State } from '../figure';
import { record, valuesAt } from './log';
import { Player, type Moment } from './Player';

/** A run ends after ten minutes at 60 steps a second. */
const MOST_STEPS = 36_000;
/** For how long a frame still tells of a blow-up. */
const NOTICE_SECONDS = 3;

export interface Simulation<
  F extends Fields,
  Felt extends keyof F,
  World,
  Drawn extends Frame,
  Uses,
> extends Pick<Model<F, Drawn, Uses>, 'title' | 'summary' | 'fields' | 'upgrade'> {
  version?: number;
  uses?: Uses;
  /** Fields that the reader may change while it runs. Each change is logged with its step. */
  inputs: readonly Felt[];
  /** Fields that shape the world. Changing one starts the run again. */
  setup?: readonly Felt[];
  /** Those of `setup` that hold a reader's own layout, which is kept. */
  made?: readonly Felt[];
  /** 60 unless given. A step may hold any number of smaller ones. */
  stepsPerSecond?: number;
  /** The step that the figure opens on, so that its still shows something. */
  opensAt?: number;
  /** The step that a change of `setup` goes to: 0, unless there is nothing to see there. */
  restartsAt?: number;
  seed?: number;
  /** What the run reads from a `Shelf`. When that arrives or goes, the run is worked out afresh. */
  shelved?(values: Pick<State<F>, Felt>): unknown;
  /** Plain data and typed arrays. Keep what never changes outside it: checkpoints copy it whole. */
  init(values: Pick<State<F>, Felt>, random: () => number): World;
  /** Advances the world in place. Only + − × ÷ and square roots give the same bits everywhere. */
  step(world: NoInfer<World>, values: Pick<State<F>, Felt>, uses: Uses): void;
  /** False once it has blown up; write it so that NaN gives false. The world is then made afresh. */
  isStable(world: NoInfer<World>): boolean;
  /**
   * True when nothing more would be seen to happen. The clock then sleeps until the next input.
   * Leave it out for a run that goes on for as long as it is watched, such as a fountain.
   */
  isAtRest?(world: NoInfer<World>, values: Pick<State<F>, Felt>): boolean;
  /** What to draw. It must copy what it takes from the world. */
  observe(world: NoInfer<World>, state: State<F>, uses: Uses): Drawn;
}

type RunFields = { step: NumberField; log: LogField };

/** A figure whose frame is the outcome of a run. Its state gains the fields `step` and `log`. */
export function defineSimulation<
  F extends Fields,
  Felt extends keyof F & string,
  World,
  Drawn extends Frame,
  Uses = undefined,
>(
  simulation: Simulation<F, Felt, World, Drawn, Uses>,
): Model<F & RunFields, Drawn & { run: Run }, Uses> {
  const { title, summary, upgrade, inputs, setup = [], stepsPerSecond = 60, seed = 1 } = simulation;
  type Felts = Pick<State<F>, Felt>;
  type Whole = State<F> & State<RunFields>;

  const felt = (state: Whole): Felts =>
    Object.fromEntries(
      [...inputs, ...setup].map((name) => [name, state[name]]),
    ) as unknown as Felts;

  // A reader's own code makes another run, so each set of functions has its own player.
  let players: { uses: Uses; shelved: unknown; player: Player<World> }[] = [];
  function seek(state: Whole, uses: Uses, budget?: number): Moment<World> {
    const shelved = simulation.shelved?.(state);
    const entry = players.find((known) => known.uses === uses && known.shelved === shelved) ?? {
      uses,
      shelved,
      player: new Player<World>({
        init: (values) => simulation.init(values as Felts, seededRandom(seed)),
        step: (world, values) => simulation.step(world, values as Felts, uses),
        isStable: simulation.isStable,
      }),
    };
    players = [entry, ...players.filter((known) => known !== entry)].slice(0, 2);
    try {
      return entry.player.seek(felt(state), state.log, state.step, budget);
    } catch (fault) {
      // A step that threw may have left its world half changed.
      players = players.slice(1);
      throw fault;
    }
  }

  function constrain(next: Whole, previous: Whole): Whole {
    const changed = (name: string): boolean => String(next[name]) !== String(previous[name]);
    if (next.log === previous.log && next.step === previous.step && setup.some(changed)) {
      return { ...next, step: simulation.restartsAt ?? 0, log: [] };
    }
    // A whole new log comes from a link or a reset, and is not the reader acting on this run.
    const acted = next.log === previous.log ? inputs.filter(changed) : [];
    const at = Math.min(next.step, previous.step);
    let log = acted.reduce(
      (sofar, name) => record(sofar, at, name, previous[name], next[name]),
      next.log,
    );
    // Branching from the middle of an old drag drops its release, so the mass is let go here.
    const orphaned =
      previous.held !== -1 && next.log.some(([step, name]) => step > at && name === 'held');
    if (orphaned && acted.length > 0 && !acted.some((name) => name === 'held' || name === 'hand')) {
      log = record(log, at, 'held', previous.held, -1);
    }
    return { ...valuesAt(next, log, next.step), log };
  }

  return {
    title,
    summary,
    upgrade,
    made: simulation.made,
    version: simulation.version ?? 1,
    uses: simulation.uses as Uses,
    fields: {
      ...simulation.fields,
      step: number({
        label: 'Step',
        min: 0,
        max: MOST_STEPS,
        step: 1,
        whole: true,
        default: simulation.opensAt ?? 0,
      }),
      log: { kind: 'log', label: 'Inputs', inputs, default: [] },
    },
    constrain,
    simulation: {
      stepsPerSecond,
      inputs: [...inputs, ...setup],
      workToward: (state, uses, steps) => seek(state, uses, steps).step,
    },
    derive(state: Whole, uses) {
      const { world, step, blewUpAt = -Infinity } = seek(state, uses);
      const shown = valuesAt(state, state.log, step);
      const drawn = simulation.observe(world, shown, uses);
      const blewUp = step - blewUpAt < NOTICE_SECONDS * stepsPerSecond;
      const pending = (state.log.at(-1)?.[0] ?? -1) >= step;
      const settled = !pending && Boolean(simulation.isAtRest?.(world, felt(shown)));
      return {
        ...drawn,
        sentence: blewUp
          ? `It became unstable and was set up again. ${drawn.sentence}`
          : drawn.sentence,
        run: { blewUp, halts: settled || step === blewUpAt || step === MOST_STEPS },
      };
    },
  };
}
