import models from '/.generated/playable.js';
import type { Script } from '../PlayThread';

/** What the Worker of an edited listing runs: the figure's model, and what swaps the code in. */
export function listingScripts(figure: string): Script[] {
  return [models[figure](), import('./inside.ts?script')];
}
