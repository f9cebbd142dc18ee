import type { Field, Fields, Value } from './fields';
import type { Playback } from './time';

export type State<F extends Fields = Fields> = { readonly [Name in keyof F]: F[Name]['default'] };

/** All that a view draws, as plain data. */
export interface Frame {
  /** What the figure shows now, for readers who cannot see it. */
  readonly sentence: string;
  /** Only a simulation has it. */
  readonly run?: Run;
}

export interface Run {
  /** It has just become unstable and been set up again. */
  readonly blewUp: boolean;
  /** The clock should stop here: it is at rest, has blown up this very step, or is at its end. */
  readonly halts: boolean;
}

export interface Model<F extends Fields, Drawn extends Frame, Uses> {
  title: string;
  /** One sentence for the gallery: what to try, and what to notice. */
  summary: string;
  fields: F;
  /** Goes up when fields are added, removed or change meaning; `upgrade` then reads older links. */
  version: number;
  /** Turns the values of a link made at an older version into values of today's fields. */
  upgrade?(values: Record<string, Value>, version: number): Record<string, Value>;
  /** The core functions that a reader may replace. `derive` calls them through its argument. */
  uses: Uses;
  /** Pure, and finite for every state inside the fields' ranges. */
  derive(state: State<F>, uses: Uses): Drawn;
  /** Fills the caches that `derive` will read, and yields between them. A page runs it before the figure wakes. */
  warm?(state: State<F>, uses: Uses): Iterable<void>;
  /** Rules between fields, applied to every change however it is made. */
  constrain?(next: State<F>, previous: State<F>): State<F>;
  /**
   * The fields that hold what a reader makes here, such as keys or paint. Once one is changed, the
   * figure is saved, and comes back as they left it.
   */
  made?: readonly string[];
  playback?: Playback<State<F>> & { seconds(state: State<F>): number };
  /** Set by `defineSimulation`. */
  simulation?: {
    stepsPerSecond: number;
    /** The fields that the physics feels. */
    inputs: readonly string[];
    /** Does at most `steps` of the work that deriving a state needs, and returns the step reached. */
    workToward(state: State<F>, uses: Uses, steps: number): number;
  };
}

export type AnyModel = Model<Fields, Frame, unknown>;

export function defineFigure<F extends Fields, Drawn extends Frame, Uses = undefined>(
  model: Omit<Model<F, Drawn, Uses>, 'version' | 'uses' | 'playback'> & {
    version?: number;
    uses?: Uses;
    playback?: Playback<State<F>>;
  },
): Model<F, Drawn, Uses> {
  const playback = model.playback && {
    seconds: trueDuration(model, model.playback),
    ...model.playback,
  };
  return { version: 1, ...model, uses: model.uses as Uses, playback };
}

function trueDuration(
  { title, fields }: Pick<AnyModel, 'title' | 'fields'>,
  { field: name }: Pick<Playback, 'field'>,
): () => number {
  const field = fields[name];
  if (field?.kind !== 'number')
    throw new Error(`"${title}" has no number field named "${name}" to play.`);
  return () => field.max - field.min;
}

/** The names of a model's fields of some kinds. For a model that is not known, any string. */
export type FieldName<M extends AnyModel, Kind extends Field['kind']> = {
  [Name in keyof M['fields'] & string]: Kind extends M['fields'][Name]['kind'] ? Name : never;
}[keyof M['fields'] & string];

export type StateOf<M extends AnyModel> = State<M['fields']>;
export type FrameOf<M extends AnyModel> = ReturnType<M['derive']>;
