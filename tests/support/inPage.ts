// Functions that are sent to a page as text, so each uses nothing outside itself.

/** Opens a link's state without loading the page again. */
export function follow(hash) {
  return new Promise((resolve) => {
    const opened = () =>
      setTimeout(document.querySelector('[aria-busy="true"]') ? opened : resolve);
    addEventListener('hashchange', () => setTimeout(opened), { once: true });
    // The link that is already open would fire no event.
    const wanted = Object.assign(new URL(location.href), { hash });
    if (location.hash === wanted.hash) history.replaceState(null, '', '#');
    location.hash = hash;
  });
}

/** The markup round the first sign of a fault, if there is one. */
export function unsoundPart({ innerHTML: html }) {
  const at = html.search(/NaN|Infinity|role="alert"|could not be opened/);
  return at < 0 ? undefined : html.slice(Math.max(0, at - 60), at + 80);
}

export function sidewaysScroll() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const parts =
    '[data-figure] :is(.readout, .readout > *, .controls > *, .katex-base, [role="img"])';
  const overhangs = [...document.querySelectorAll(parts)].map((part) => {
    const [box, figure] = [part, part.closest('[data-figure]')].map((e) =>
      e.getBoundingClientRect(),
    );
    const loose = !box.width || part.closest('.label');
    return loose ? 0 : Math.floor(Math.max(box.right - figure.right, figure.left - box.left));
  });
  return Math.max(0, scrollWidth - clientWidth, ...overhangs);
}
