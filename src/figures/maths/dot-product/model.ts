import { degrees } from '~/core/math/scalar';
import { dot, heading, length, normalize, scale, signedAngle, type Vec2 } from '~/core/math/vector';
import { vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';

const REACH = { min: [-3, -2], max: [3, 2], step: 0.1 } as const;

export default defineFigure({
  title: 'The dot product',
  summary: 'Drag two arrows, and watch the shadow that one casts along the other.',
  fields: {
    a: vector({ label: 'Vector a', ...REACH, default: [1, 2] }),
    b: vector({ label: 'Vector b', ...REACH, default: [3, 1] }),
  },
  derive({ a, b }) {
    const along: Vec2 = normalize(b, [1, 0]);
    const product = dot(a, b);
    const shadow = dot(a, along);
    const between = signedAngle(b, a);
    const hasAngle = length(a) > 0 && length(b) > 0;
    return {
      product,
      parts: { x: a[0] * b[0], y: a[1] * b[1] },
      shadow,
      foot: scale(along, shadow),
      along,
      lengthOfB: length(b),
      wedge: { from: heading(b), to: heading(b) + between },
      hasAngle,
      sentence: hasAngle
        ? `The vectors are ${fixed(Math.abs(degrees(between)), 0)}° apart, and their dot product is ${fixed(product)}.`
        : 'A vector of no length has no direction. The dot product is 0.',
    };
  },
});
