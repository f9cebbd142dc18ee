import { fixed, placesOf } from '../../model/numerals';

/**
 * A pattern shows the widest form that a number takes, so its room never changes: "0.00" for one
 * that is never negative, "-000" to leave room for a minus, and "+0.00" for a term of a sum, which
 * always has its sign, spaced as an operator.
 */
export const PATTERN = /^[-+]?0+(\.0+)?$/;

/** The text for a value. A string stands as it is. */
export function slotText(value: number | string, pattern: string): string {
  if (typeof value === 'string') return value;
  const text = fixed(value, placesOf(pattern));
  if (pattern[0] !== '+') return text;
  return text[0] === '−' ? `−\u2005${text.slice(1)}` : `+\u2005${text}`;
}

/** Widths of KaTeX's glyphs in ems; an operator has a space on each side. */
const EMS: Record<string, number> = { '0': 0.5, '.': 0.278, '-': 0.778, '+': 1.26 };

export function slotWidth(pattern: string): string {
  return `${[...pattern].reduce((sum, glyph) => sum + EMS[glyph], 0).toFixed(2)}em`;
}
