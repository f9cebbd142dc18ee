/** An arrow of a state machine. It is open while its parameter is above `above` and below `below`. */
export interface Transition {
  readonly from: number;
  readonly to: number;
  readonly parameter: string;
  readonly above?: number;
  readonly below?: number;
}

/** The state after one update: the first open arrow out of `state` is taken. */
export function nextState(
  transitions: readonly Transition[],
  state: number,
  parameters: Readonly<Record<string, number>>,
): number {
  for (const arrow of transitions) {
    const { above = -Infinity, below = Infinity } = arrow;
    const value = parameters[arrow.parameter];
    if (arrow.from === state && value > above && value < below) return arrow.to;
  }
  return state;
}

/**
 * The states' weights once that of `state` has risen by `share`. The others
 * shrink in proportion, so a fade can be interrupted without a jump.
 */
export function fadeToward(
  weights: readonly number[],
  state: number,
  share: number,
): number[] {
  const rest = 1 - weights[state];
  const kept = rest > share ? 1 - share / rest : 0;
  return weights.map((weight, i) =>
    i === state ? 1 - kept * rest : kept * weight,
  );
}
