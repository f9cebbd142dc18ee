import { SvelteMap } from 'svelte/reactivity';
import type { Vec2 } from '../../core/math/vector';
import { placeLabels, type Wish } from './placeLabels';

/** The labels and knobs on one stage, kept clear of each other as they move. */
export class Labels {
  /** Each label and knob writes its own entry, under a key of its own. */
  readonly wishes = new SvelteMap<symbol, Wish>();
  readonly knobs = new SvelteMap<symbol, Vec2>();
  readonly #centres: Vec2[];

  constructor(bounds: () => Vec2) {
    this.#centres = $derived(
      placeLabels([...this.wishes.values()], [...this.knobs.values()], bounds()),
    );
  }

  centreOf(key: symbol): Vec2 | undefined {
    return this.#centres[[...this.wishes.keys()].indexOf(key)];
  }
}
