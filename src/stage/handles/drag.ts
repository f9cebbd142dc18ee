import type { Attachment } from 'svelte/attachments';

export interface Drag {
  move(event: PointerEvent): void;
  end(): void;
}

/**
 * Follows one mouse, pen or finger from a press on the element until it lets go, wherever it goes.
 * `start` returns nothing to let a press pass.
 */
export function draggable(start: (event: PointerEvent) => Drag | undefined): Attachment<Element> {
  return (element) => {
    let active: { drag: Drag; pointer: number } | undefined;
    const listening = new AbortController();
    const on = (type: string, listener: (event: PointerEvent) => void): void =>
      element.addEventListener(type, listener as EventListener, {
        signal: listening.signal,
        passive: false,
      });

    on('pointerdown', (event) => {
      if (active || event.button !== 0) return;
      const drag = start(event);
      if (!drag) return;
      active = { drag, pointer: event.pointerId };
      element.setPointerCapture(event.pointerId);
    });
    on('pointermove', (event) => {
      if (event.pointerId !== active?.pointer) return;
      event.stopPropagation();
      active.drag.move(event);
    });
    on('lostpointercapture', (event) => {
      if (event.pointerId !== active?.pointer) return;
      active.drag.end();
      active = undefined;
    });
    // Browsers ignore `touch-action` on some SVG shapes, and would scroll the page instead.
    on('touchstart', (event) => event.cancelable && event.preventDefault());

    return () => {
      listening.abort();
      active?.drag.end();
    };
  };
}
