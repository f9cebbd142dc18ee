/** About how many elements a slow phone lays out without missing a touch. */
const ELEMENTS_A_FRAME = 200;

/** Each font that arrives has all the text so far laid out again, in one task. These are what is set in each. */
const FONTS = {
  '1em KaTeX_Main': '.katex-html',
  'bold 1em KaTeX_Main': '.mathbf, .textbf',
  'italic 1em KaTeX_Math': '.mathnormal',
  'italic bold 1em KaTeX_Math': '.boldsymbol',
  '1em KaTeX_SansSerif': '.mathsf, .textsf',
  '1em KaTeX_Size1': '.delimsizing.size1, .delim-size1, .small-op',
  '1em KaTeX_Size2': '.delimsizing.size2, .large-op',
  '1em KaTeX_Size3': '.delimsizing.size3',
  '1em KaTeX_Size4': '.delimsizing.size4, .delim-size4',
  '1em KaTeX_AMS': '.amsrm, .mathbb',
  '1em KaTeX_Caligraphic': '.mathcal',
  '1em "Source Serif 4 Variable"': '.prose li:not(:has(.katex, code))',
  '1em "Source Code Pro Variable"': 'code',
  '1em "Source Sans 3 Variable"': '.prose label, .prose button',
};

function loadFont([font, selector]: [string, string]): Promise<unknown> {
  const text = Array.from(document.querySelectorAll(selector), (one) => one.textContent).join('');
  // A line's height comes from the part of its font that has the space.
  return document.fonts.load(font, text && [...new Set(`${text} `)].join(''));
}

/** After the next frame, once the page has nothing better to do. Safari cannot tell that. */
async function idle(): Promise<void> {
  await new Promise(requestAnimationFrame);
  if ('requestIdleCallback' in window)
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 300 }));
}

async function layOut(blocks: readonly Element[], reveal: (block: Element) => void): Promise<void> {
  await Promise.allSettled(Object.entries(FONTS).map(loadFont));
  let elements = 0;
  for (const block of blocks) {
    const size = 1 + block.getElementsByTagName('*').length;
    elements += size;
    if (elements > ELEMENTS_A_FRAME) {
      await idle();
      elements = size;
    }
    reveal(block);
  }
}

/** The blocks that are not laid out as the page opens. */
export function lateBlocks(): Element[] {
  return [...document.querySelectorAll('[data-late-layout] .prose > .figure-block ~ *')];
}

/**
 * Lays out each block of a chapter as it comes near the screen, and all the rest once the reader
 * scrolls past the first figure or uses the page.
 */
export function layOutWhenWanted(
  blocks: readonly Element[],
  onlaidout: (block: Element) => void,
): void {
  const first = document.querySelector('.prose > .figure-block');
  function reveal(block: Element): void {
    if (block.hasAttribute('data-laid-out')) return;
    block.setAttribute('data-laid-out', '');
    onlaidout(block);
  }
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
    void layOut(blocks, reveal).then(() => nearing.disconnect());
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
