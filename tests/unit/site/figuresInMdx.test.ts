import { describe, expect, test } from 'vitest';
import { compile } from './compile';

const GIMBAL = '/.generated/islands/gimbal.svelte';
const figuresOfPhrases = (mdx: string) =>
  compile(mdx)
    .all('Try')
    .map(({ figure }) => figure);

describe('figures', () => {
  test('a page imports only the figures that it shows', () => {
    const { code } = compile('<Figure id="gimbal" />\n\n<Figure id="gimbal" />');
    expect(code.split(GIMBAL)).toHaveLength(2);
    expect(code).not.toContain('two-link');
  });

  test('a figure opens on its state, and hydrates at once if it is the first, or as it comes near', () => {
    const { all } = compile('<Figure id="gimbal" />\n\n<Figure id="gimbal" state={{ y: 90 }} />');
    expect(all(GIMBAL)).toEqual([
      { 'client:wake': { atOnce: true } },
      { opening: { y: 90 }, 'client:wake': { opening: { y: 90 } } },
    ]);
    expect(all('Figure')).toMatchObject([
      { at: 'content/page.mdx:1' },
      { state: { y: 90 }, model: '~/figures/rotation/gimbal/model', at: 'content/page.mdx:3' },
    ]);
  });

  test('an unknown figure is named with its line and the nearest id', () => {
    expect(() => compile('Words.\n\n<Figure id="gimbel" />')).toThrow(
      'content/page.mdx:3: there is no figure "gimbel". Did you mean "gimbal"?',
    );
  });

  test('a figure inside a sentence is refused', () => {
    expect(() => compile('See <Figure id="gimbal" /> here.')).toThrow('Leave an empty line');
  });
});

describe('phrases', () => {
  test('a phrase takes the last figure before it in its section, else the next', () => {
    const mdx = [
      'A <Try>one</Try>',
      '<Figure id="gimbal" />',
      'A <Try>two</Try>',
      '## Next {#next}',
      'A <Try>three</Try>',
      '<Figure id="two-link" />',
      '<Figure id="gimbal" />',
      'A <Try>four</Try> and <Try figure="two-link">five</Try>',
    ].join('\n\n');
    expect(figuresOfPhrases(mdx)).toEqual(['gimbal', 'gimbal', 'two-link', 'gimbal', 'two-link']);
  });

  test('a phrase keeps its values, flags, terms and formulas', () => {
    const { all } = compile(
      '<Figure id="gimbal" />\n\nA <Try set={{ y: 9 }} keep><Term name="p0">$y$</Term></Try>',
    );
    expect(all('Try')).toMatchObject([{ set: { y: 9 }, keep: true, at: 'content/page.mdx:3' }]);
    expect(all('Term')).toMatchObject([{ name: 'p0', at: 'content/page.mdx:3' }]);
    expect(all('Maths')).toMatchObject([{ source: 'y', at: 'content/page.mdx:3' }]);
  });

  test('a phrase does not reach into another section unasked', () => {
    expect(() => compile('<Figure id="gimbal" />\n\n## B {#b}\n\nA <Try>x</Try>')).toThrow(
      'content/page.mdx:5: <Try> has no figure in its section',
    );
  });

  test('a named figure must be on the page', () => {
    expect(() => compile('A <Try figure="gimbal">x</Try>')).toThrow('not on this page');
  });
});

describe('slides', () => {
  test('a figure on a slide gets the layout and its own slot, and its phrases stay there', () => {
    const mdx = `<Slide title="A">\n<Figure id="two-link" />\n</Slide>

<Slide title="B">\n- A <Try>x</Try>\n\n<Figure id="gimbal" />\n</Slide>`;
    const { all } = compile(mdx);
    expect(all(GIMBAL)).toMatchObject([{ layout: 'slide' }]);
    expect(all('Figure').map(({ slot }) => slot)).toEqual(['figure', 'figure']);
    expect(figuresOfPhrases(mdx)).toEqual(['gimbal']);
  });

  test('every slide has an id of its own', () => {
    const mdx = ['title="Bézier’s curve"', 'title="Recap"', 'title="Recap"', 'title="X" id="recap"']
      .map((attributes) => `<Slide ${attributes} />`)
      .join('\n\n');
    const ids = compile(mdx)
      .all('Slide')
      .map(({ id }) => id);
    expect(ids).toEqual(['beziers-curve', 'recap-2', 'recap-3', 'recap']);
  });

  test.each([
    ['<Slide title="A" section="solve" />', 'as chapter/section'],
    ['<Slide title="A" id="a" />\n\n<Slide title="B" id="a" />', 'page.mdx:3: give this slide'],
  ])('%j is refused', (mdx, message) => expect(() => compile(mdx)).toThrow(message));
});
