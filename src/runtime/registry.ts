// How the rest of a page reaches a figure, which may not have loaded yet.
import type { LiveFigure } from './LiveFigure.svelte';

const promises = new WeakMap<Element, Promise<LiveFigure>>();
const resolvers = new WeakMap<Element, (figure: LiveFigure) => void>();

/** Has a figure load now, though it is not near the screen. */
export function wake(element: Element | undefined): void {
  element?.dispatchEvent(new Event('wanted', { bubbles: true }));
}

export function whenLive(element: Element): Promise<LiveFigure> {
  const promise =
    promises.get(element) ?? new Promise((resolve) => resolvers.set(element, resolve));
  promises.set(element, promise);
  return promise;
}

export function announceLive(element: Element, figure: LiveFigure): void {
  void whenLive(element);
  resolvers.get(element)?.(figure);
}

/** Of the figures with an id, leaving out those in exercises, the nearest to an element. */
export function nearestFigure(to: Element, id: string): Element {
  const { top } = to.getBoundingClientRect();
  const gap = (figure: Element): number => {
    const box = figure.getBoundingClientRect();
    return box.height ? Math.max(box.top - top, top - box.bottom) : Number.MAX_VALUE;
  };
  const all = document.querySelectorAll(`[data-figure="${id}"]:not([data-exercise] *)`);
  return [...all].sort((a, b) => gap(a) - gap(b))[0];
}
