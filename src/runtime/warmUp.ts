import { unfinishedWork, type Work } from '../cast/gradual';
import type { AnyModel, State } from '../model/figure';
import { defaultState } from '../model/state';

/** The state that a figure opens on, before its rules are applied. */
export const openingState = (model: AnyModel, opening?: Partial<State>): State =>
  ({ ...defaultState(model.fields), ...opening }) as State;

/** The work that a figure would otherwise do all at once as it wakes. */
export function* warmUp(model?: AnyModel, opening?: Partial<State>): Work {
  yield* unfinishedWork();
  if (!model) return;
  const given = openingState(model, opening);
  const state = model.constrain?.(given, given) ?? given;
  const { simulation, uses } = model;
  yield* model.warm?.(state, uses) ?? [];
  // Counted, since another figure of the same model may take its player away at every pause.
  for (let left = simulation ? Number(state.step) : 0; left > 0; left--) {
    if (simulation?.workToward(state, uses, 1) === state.step) break;
    yield;
  }
  model.derive(state, uses);
}
