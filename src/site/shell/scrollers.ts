const BOXES = '.scrolls, pre[data-language]';

const boxesIn = (block: Element): Element[] =>
  [block, ...block.querySelectorAll(BOXES)].filter((box) => box.matches(BOXES));

/**
 * Lets the keyboard reach each formula, table or block of code for as long as it overflows. It leaves
 * out those in the blocks that are `waiting`, and gives the function that takes on one of these.
 */
export function watchScrollers(waiting: readonly Element[]): (block: Element) => void {
  // Measuring a box that the browser has not yet laid out would make it do so.
  const laidOut = new Set<HTMLElement>();
  function update(boxes: HTMLElement[]): void {
    const overflows = boxes.map((box) => box.scrollWidth > box.clientWidth);
    boxes.forEach((box, i) => {
      laidOut.add(box);
      if (overflows[i]) box.tabIndex = 0;
      else box.removeAttribute('tabindex');
    });
  }
  const observer = new ResizeObserver((entries) =>
    update(entries.map(({ target }) => target as HTMLElement)),
  );
  const later = new Set(waiting.flatMap(boxesIn));
  for (const box of boxesIn(document.body)) if (!later.has(box)) observer.observe(box);
  document.fonts.addEventListener('loadingdone', () => update([...laidOut]));
  return (block) => boxesIn(block).forEach((box) => observer.observe(box));
}
