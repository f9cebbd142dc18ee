import { fixed, placesOf } from '../../model/numerals';
import { slotText } from '../../stage/formula/slots';

/** A variant's value for a slot in an exercise's prose. Without a pattern a number shows all its digits. */
export function givenText(variant: object, name: string, pattern?: string): string {
  const value = (variant as Record<string, unknown>)[name];
  if (typeof value === 'string') return value;
  if (typeof value === 'number') {
    return pattern ? slotText(value, pattern) : fixed(value, placesOf(Number(value.toFixed(6))));
  }
  const names = Object.entries(variant).filter(([, given]) => typeof given !== 'object');
  throw new Error(
    `the task gives no "${name}". It gives ${names.map(([given]) => given).join(', ')}.`,
  );
}

/** A line could break inside it, as in a vector. Its slot is then marked `data-words`. */
export const isWordy = (text: string): boolean => text.includes(' ');

export function fillGivens(root: ParentNode, variant: object): void {
  for (const slot of root.querySelectorAll<HTMLElement>('[data-slot]')) {
    slot.textContent = givenText(variant, slot.dataset.slot ?? '', slot.dataset.pattern);
    slot.toggleAttribute('data-words', isWordy(slot.textContent));
  }
}

/** Every number and word of a variant, for the slots in an instructor's wording. */
export function givensOf(variant: object): Record<string, string> {
  return Object.fromEntries(
    Object.entries(variant).flatMap(([name, value]) =>
      typeof value === 'string' || typeof value === 'number'
        ? [
            [
              name,
              typeof value === 'string' ? value : String(+value.toPrecision(12)).replace('-', '−'),
            ],
          ]
        : [],
    ),
  );
}
