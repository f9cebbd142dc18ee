import { serve } from '~/platform/workers/serve';
import { evolution, type Generation, type Weights } from './evolution';

let search: Generator<Generation, void> | undefined;

/** A Worker serves one search. Each call gives its next generation, or nothing at the end. */
const functions = {
  next: (weights: Weights, seed: number): Generation | undefined =>
    (search ??= evolution(weights, seed)).next().value ?? undefined,
};

export type Breeder = typeof functions;

serve(functions);
