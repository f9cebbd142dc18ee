import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, relative, resolve } from 'node:path';
import type { AtRule, Plugin } from 'postcss';
import subsetFont from 'subset-font';
import { declared } from './fontFace';
import { readRange, within, without, writeRange } from './unicodeRange';

/** What most pages are set in. Any other character is still drawn, from the whole font. */
export const COMMON = [
  ...String.fromCodePoint(...Array.from({ length: 95 }, (_, i) => 32 + i)),
  ...'\u00a0\u2005\u2006\u2009\u200a\u200b\u2061‘’“”–—…·é°×÷±²′←→↑↓✓',
  ...'−⋅∣∥∘∗≤≥≈∂∇∑∫⋯ℓ˙¨',
  ...'Δαβγδεζθκλμνξπρστφϕψω',
  // These are rarer, but any one of them would bring a whole font to its chapter.
  ...'\u2002¹¼½¾∈∝⌊⌋⌈⌉ˉΨ',
].map((character) => character.codePointAt(0) as number);

/** Most formulas use few letters of each kind, and these fonts have no kerning to lose between parts. */
const FORMULA_FONTS = /KaTeX_(Main-Regular|Main-Bold|Math-Italic)\./;
const KINDS = [/[a-z]/, /[A-Z]/, /\p{Script=Greek}/u];
const kindOf = (code: number): number =>
  KINDS.findIndex((kind) => kind.test(String.fromCodePoint(code)));

/** Code needs these, and the faces of running text seldom do. */
const NOT_IN_PROSE = [...'$@\\^_`{|}~'].map((character) => character.charCodeAt(0));
const PROSE_FONTS = /source-(serif|sans)/;

const FOLDER = '.cache/fonts';
const ADDRESS = /url\(['"]?([^)'"]+\.woff2)['"]?\)/;

/** What browsers apply unasked to these characters, and figures of one width. */
const FEATURES = 'calt clig kern liga rlig rvrn tnum'.split(' ');

/** Writes a font with only these characters, unless an earlier build has. Gives its path. */
async function subsetOf(file: string, characters: number[]): Promise<string> {
  const font = await readFile(file);
  const text = String.fromCodePoint(...characters);
  const options = {
    targetFormat: 'woff2' as const,
    keepFeatures: FEATURES,
    noHinting: true,
    // Nothing is set lighter than regular.
    variationAxes: file.includes('-wght-') ? { wght: { min: 400, max: 900 } } : undefined,
  };
  const hash = createHash('sha256')
    .update(font)
    .update(JSON.stringify([text, options]));
  const folder = resolve(FOLDER, hash.digest('hex').slice(0, 16));
  const path = resolve(folder, `${basename(file, '.woff2')}-common.woff2`);
  if (existsSync(path)) return path;
  await mkdir(folder, { recursive: true });
  // A build that is stopped must not leave half a font for the next.
  const draft = `${path}.${crypto.randomUUID()}`;
  await writeFile(draft, await subsetFont(font, text, options));
  await rename(draft, path);
  return path;
}

function setRange(face: AtRule, value: string): void {
  declared(face, 'unicode-range')?.remove();
  face.append({ prop: 'unicode-range', value, source: face.source });
}

async function split(face: AtRule, folder: string): Promise<void> {
  const source = declared(face, 'src')?.value ?? '';
  const [, address] = ADDRESS.exec(source) ?? [];
  const range = readRange(declared(face, 'unicode-range')?.value ?? 'U+0-10FFFF');
  if (!address) return;
  const common = within(PROSE_FONTS.test(address) ? without(range, NOT_IN_PROSE) : range, COMMON);
  if (!common.length) return;

  const parts = FORMULA_FONTS.test(address) ? Map.groupBy(common, kindOf).values() : [common];
  for (const part of parts) {
    const subset = await subsetOf(resolve(folder, address), part);
    const path = relative(folder, subset).replaceAll('\\', '/');
    const small = face.cloneAfter();
    declared(small, 'src')?.assign({ value: source.replace(address, path) });
    setRange(small, writeRange(part.map((code) => [code, code])));
  }
  setRange(face, writeRange(without(range, common)));
}

/**
 * Splits each `@font-face`: a small font of the common characters, and the whole font for
 * the rest. A browser fetches the second only for a page that has such a character.
 */
export function commonGlyphs(): Plugin {
  return {
    postcssPlugin: 'inbetween:common-glyphs',
    async Once(root): Promise<void> {
      const faces: AtRule[] = [];
      root.walkAtRules('font-face', (face) => void faces.push(face));
      for (const face of faces) await split(face, dirname(face.source?.input.file ?? ''));
    },
  };
}
