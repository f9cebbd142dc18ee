/** Lets the keyboard reach each formula, table or block of code for as long as it overflows. */
export function watchScrollers(): void {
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
  for (const box of document.querySelectorAll('.scrolls, pre[data-language]'))
    observer.observe(box);
  document.fonts.addEventListener('loadingdone', () => update([...laidOut]));
}
