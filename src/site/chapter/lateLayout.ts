/** About how many elements a slow phone lays out without missing a touch. */
const ELEMENTS_A_FRAME = 250;

/** A font that comes after its text has all that text laid out again, in one task. */
const FONTS = [
  '1em KaTeX_Main',
  'bold 1em KaTeX_Main',
  'italic 1em KaTeX_Math',
  '1em "Source Code Pro Variable"',
];

const reveal = (block: Element): void => block.setAttribute('data-laid-out', '');

async function layOut(blocks: Iterable<Element>): Promise<void> {
  await Promise.allSettled(FONTS.map((font) => document.fonts.load(font, 'aA1Δ')));
  let elements = 0;
  for (const block of blocks) {
    const size = 1 + block.getElementsByTagName('*').length;
    elements += size;
    if (elements > ELEMENTS_A_FRAME) {
      await new Promise(requestAnimationFrame);
      elements = size;
    }
    reveal(block);
  }
}

/**
 * Lays out each block of a chapter as it comes near the screen, and all the rest once the reader
 * scrolls past the first figure or uses the page.
 */
export function layOutWhenWanted(): void {
  const first = document.querySelector('.prose > .figure-block');
  const blocks = document.querySelectorAll('.prose > .figure-block ~ *');
  const nearing = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) reveal(target);
    },
    { rootMargin: '500px' },
  );
  for (const block of blocks) nearing.observe(block);

  const waiting = new AbortController();
  function start(): void {
    waiting.abort();
    void layOut(blocks).then(() => nearing.disconnect());
  }
  function startIfPast(): void {
    const box = first?.getBoundingClientRect();
    if (!box || box.top + box.height / 2 < 0) start();
  }
  const options = { signal: waiting.signal, passive: true };
  for (const type of ['click', 'keydown', 'focusin']) addEventListener(type, start, options);
  addEventListener('scroll', startIfPast, options);
  startIfPast();
}
