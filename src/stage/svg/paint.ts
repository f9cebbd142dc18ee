import { clamp } from '../../core/math/scalar';
import type { Vec2 } from '../../core/math/vector';
import type { Term } from '../terms';

/** How a mark is coloured: by its term, or else in one of the page's own tones. */
export interface Paint {
  term?: Term;
  tone?: 'ink' | 'guide' | 'rule' | 'warning' | 'paper';
  opacity?: number;
}

/** Browsers drop or mangle paths that run much farther off screen than this. */
const FAR = 1e5;

const [MOVE, LINE, SPACE, MINUS, POINT, ZERO] = [...'ML -.0'].map((sign) => sign.charCodeAt(0));
/** Room for two of the longest numerals, such as -99999.9, each after its sign. */
const BYTES_A_POINT = 18;

// A path is written as bytes, which is twice as quick as joining strings.
let bytes = new Uint8Array(0);
const decoder = new TextDecoder();

/** Writes to a tenth, from the place `at`, and returns the place after it. */
function writeNumeral(pixels: number, at: number): number {
  let tenths = Math.round(clamp(pixels, -FAR, FAR) * 10);
  if (tenths < 0) {
    bytes[at++] = MINUS;
    tenths = -tenths;
  }
  let unit = 10;
  while (unit * 10 <= tenths) unit *= 10;
  for (; unit > 1; unit /= 10) bytes[at++] = ZERO + (Math.floor(tenths / unit) % 10);
  if (tenths % 10 === 0) return at;
  bytes[at] = POINT;
  bytes[at + 1] = ZERO + (tenths % 10);
  return at + 2;
}

export function pathThrough(pixels: readonly Vec2[]): string {
  if (bytes.length < BYTES_A_POINT * pixels.length)
    bytes = new Uint8Array(2 * BYTES_A_POINT * pixels.length);
  let at = 0;
  for (let i = 0; i < pixels.length; i++) {
    const point = pixels[i];
    // Spelled out, so that a fault shows where tests look for one.
    if (Number.isNaN(+point[0]) || Number.isNaN(+point[1])) return 'NaN';
    bytes[at] = i ? LINE : MOVE;
    at = writeNumeral(point[0], at + 1);
    bytes[at] = SPACE;
    at = writeNumeral(point[1], at + 1);
  }
  return decoder.decode(bytes.subarray(0, at));
}
