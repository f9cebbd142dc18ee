// The bird's parts, as SVG paths with y up.
import type { Vector } from '~/core/math/vector';

/** A path's points, and the text before, between and after them. */
export interface Shape {
  points: Vector[];
  between: string[];
}

function shape(path: string): Shape {
  const pair = /-?[\d.]+,-?[\d.]+/g;
  const points = (path.match(pair) ?? []).map((text) => text.split(',').map(Number));
  return { points, between: path.split(pair) };
}

export const LEGS = shape('M-.08,-.4L-.13,-.66L.01,-.66M.13,-.4L.12,-.66L.26,-.66');
export const BEAK = shape('M.54,.42L.84,.31L.56,.24Z');
export const BODY = shape(
  'M.57,.38C.52,.6 .3,.69 .12,.59C-.02,.51 -.08,.34 -.3,.26C-.42,.22 -.52,.42 -.6,.64' +
    'C-.72,.62 -.83,.52 -.86,.41C-.76,.3 -.61,.13 -.56,0C-.5,-.3 -.26,-.46 .02,-.46' +
    'C.4,-.46 .66,-.14 .57,.38Z',
);
export const BREAST = shape(
  'M.585,.22C.36,.24 .3,.06 .22,-.1C.14,-.27 0,-.38 -.16,-.435C.3,-.55 .64,-.22 .585,.22Z',
);
export const WING = shape(
  'M.14,.1C.04,.26 -.24,.14 -.52,.02C-.4,-.2 -.14,-.3 .04,-.2C.16,-.13 .19,.01 .14,.1Z',
);
export const EYE = shape('M.42,.41C.42,.483 .31,.483 .31,.41C.31,.337 .42,.337 .42,.41Z');
