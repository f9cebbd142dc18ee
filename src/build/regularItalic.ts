import type { Plugin } from 'postcss';
import { declared } from './fontFace';

const [FIXED, VARIABLE] = [`'Source Serif 4'`, `'Source Serif 4 Variable'`];

/**
 * Nearly all italics have the regular weight, whose own font is two fifths the size of the variable
 * one. This makes one family of the two, in which the variable italic serves only heavier text.
 */
export function regularItalic(): Plugin {
  return {
    postcssPlugin: 'inbetween:regular-italic',
    Once(root): void {
      root.walkAtRules('font-face', (face) => {
        const [family, style, weight] = ['font-family', 'font-style', 'font-weight'].map((name) =>
          declared(face, name),
        );
        if (!family || !weight || style?.value !== 'italic') return;
        if (family.value === FIXED) family.value = VARIABLE;
        else if (family.value === VARIABLE) weight.value = '401 900';
      });
    },
  };
}
