import { subtract, type Vec2 } from '../../core/math/vector';
import { placeLabels, type Wish } from './placeLabels';

/** The labels and knobs on one stage, kept clear of each other as they move. */
export class Labels {
  readonly #wishes = new Map<HTMLElement, Wish>();
  readonly #knobs = new Map<symbol, Vec2>();
  readonly #shifts = new WeakMap<HTMLElement, string>();
  readonly #bounds: () => Vec2;
  #due = false;

  constructor(bounds: () => Vec2) {
    this.#bounds = bounds;
  }

  /** The label is pinned to its anchor, and this sets its `translate`. With no wish it has left. */
  wish(label: HTMLElement, wish?: Wish): void {
    if (wish) this.#wishes.set(label, wish);
    else this.#wishes.delete(label);
    this.#placeSoon();
  }

  /** With no pixel the knob has left. */
  knob(key: symbol, pixel?: Vec2): void {
    if (pixel) this.#knobs.set(key, pixel);
    else this.#knobs.delete(key);
    this.#placeSoon();
  }

  /** Once, when everything that one change moves has moved. */
  #placeSoon(): void {
    if (this.#due || !this.#wishes.size) return;
    this.#due = true;
    void Promise.resolve().then(() => {
      this.#due = false;
      const wishes = [...this.#wishes.values()];
      const centres = placeLabels(wishes, [...this.#knobs.values()], this.#bounds());
      let i = 0;
      this.#wishes.forEach(({ anchor }, label) => {
        const by = subtract(centres[i++], anchor);
        const shift = `calc(${by[0].toFixed(1)}px - 50%) calc(${by[1].toFixed(1)}px - 50%)`;
        if (this.#shifts.get(label) !== shift)
          this.#shifts.set(label, (label.style.translate = shift));
      });
    });
  }
}
