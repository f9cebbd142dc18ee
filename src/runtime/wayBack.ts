import './wayBack.css';

let withdraw: (() => void) | undefined;

/**
 * Offers to return to a phrase that its figure has scrolled off the screen. The offer ends when the
 * reader gets back by themselves, or moves on from the figure.
 */
export function offerWayBack(phrase: HTMLElement, figure: Element): void {
  withdraw?.();
  const button = document.createElement('button');
  button.className = 'figure-button way-back';
  button.textContent = 'Back to the text';
  button.dataset.chrome = '';
  button.onclick = (): void => {
    withdraw?.();
    phrase.scrollIntoView({ block: 'center', behavior: 'instant' });
    phrase.focus({ preventScroll: true });
  };

  const shown = new Set<Element>();
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries)
      shown[isIntersecting ? 'add' : 'delete'](target);
    const isAway = shown.has(figure) && !shown.has(phrase);
    if (isAway && !button.isConnected) document.body.append(button);
    else if (!isAway && button.isConnected) withdraw?.();
  });
  for (const element of [phrase, figure]) observer.observe(element);
  withdraw = (): void => {
    observer.disconnect();
    button.remove();
  };
}
