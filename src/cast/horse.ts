import { evenlySpaced } from '../core/math/scalar';
import { add, heading, mix, polar, subtract, type Vec2 } from '../core/math/vector';
import { flowing, legJoints } from './gallop';

/** The outline's units in a metre. */
export const HORSE_UNITS = 200;

// Outlines are runs of x and y in centimetres. All go clockwise, so that they fill as one shape.
// prettier-ignore
const BODY = [81, 106, 71, 87, 46, 77, 10, 78, -20, 86, -42, 94, -70, 98, -85, 116, -79, 136, -55, 146, -25, 142, 5, 138, 33, 147];
const CREST = [60, 156, 88, 168, 110, 173];
// prettier-ignore
const HEAD = [124, 171, 137, 162, 152, 146, 163, 135, 163, 128, 157, 124, 150, 125, 146, 129, 136, 134, 123, 136, 114, 145, 102, 139, 87, 123];
const EARS = [113, 170, 109, 177, 108, 185, 116, 180, 120, 173, 118, 184, 125, 178, 128, 166];

const pairs = (run: number[]): Vec2[] =>
  run.flatMap((x, i): Vec2[] => (i % 2 ? [] : [[x / 100, run[i + 1] / 100]]));

function turned(point: Vec2, about: Vec2, angle: number): Vec2 {
  const arm = subtract(point, about);
  return add(about, polar(Math.hypot(...arm), heading(arm) + angle));
}

/** A closed shape. The side that ends at point i is an arc of `radii[i]`, or else straight. */
interface Shape {
  points: Vec2[];
  radii: number[];
}

const shape = (points: Vec2[], radii: number[] = []): Shape => ({ points, radii });

/** A minus sign parts two numbers as well as a space does. */
const gap = (before: number): string => (before < 0 ? '' : ' ');

/** Rounds to multiples of `grain` units. An end too small to look round is left straight. */
function pathOf({ points, radii }: Shape, grain: number): string {
  const rounded = (length: number): number => grain * Math.round((length * HORSE_UNITS) / grain);
  let [path, x, y] = ['', 0, 0];
  points.forEach((point, i) => {
    const radius = i < radii.length ? rounded(radii[i]) : 0;
    const across = rounded(point[0]) - x;
    const up = rounded(point[1]) - y;
    const move =
      i === 0 ? 'M' : radius > 3 * grain ? `a${radius} ${radius} 0 0 0${gap(across)}` : 'l';
    path += move + across + gap(up) + up;
    x += across;
    y += up;
  });
  return `${path}z`;
}

function limb(from: Vec2, to: Vec2, wide: number, narrow: number): Shape {
  const side = heading(subtract(to, from)) + Math.PI / 2;
  const edge = (at: Vec2, by: number): Vec2 => add(at, polar(by, side));
  return shape(
    [edge(from, wide), edge(to, narrow), edge(to, -narrow), edge(from, -wide), edge(from, wide)],
    [0, 0, narrow, 0, wide],
  );
}

/**
 * The silhouette of a galloping horse, as an SVG path with y up, in `HORSE_UNITS`. Its body has
 * `fineness` sides for each point that shapes it, and a small horse needs only one, which
 * also makes its path much shorter.
 */
export function horseOutline(phase: number, fineness: 1 | 2 | 4 = 4): string {
  const wave = (peak: number): number => Math.cos(2 * Math.PI * (phase - peak));
  const body = (point: Vec2): Vec2 =>
    add(turned(point, [0, 1.1], 0.06 * wave(0.12)), [0, 0.02 + 0.045 * wave(0.87)]);
  const neck = (point: Vec2, share = 1): Vec2 =>
    body(turned(point, [0.5, 1.25], share * (0.09 * wave(0.05) - 0.08)));
  const crest = pairs(CREST).map((point, i) => neck(point, (i + 1) / 3));
  const trunk = [...pairs(BODY).map(body), ...crest, ...pairs(HEAD).map((point) => neck(point))];

  const mane = evenlySpaced(0, 1, 17).map((s, i): Vec2 => {
    const root = flowing([trunk[12], ...crest], s);
    return add(root, i % 2 ? polar(0.15, 2.75 + 0.2 * wave(-s)) : [0, 0.015]);
  });
  const strand = (drop: number, reach: number): Shape => {
    const edge = (side: number): Vec2[] =>
      evenlySpaced(0, 1, 9).map((s) =>
        body([
          -0.72 - reach * s,
          1.35 +
            s * (0.16 - (0.2 + drop) * s + 0.1 * wave(0.6 * s + drop / 3)) +
            side * (0.035 * (1 - s) + 0.06 * Math.sin(Math.PI * s * s)),
        ]),
      );
    return shape([...edge(-1), ...edge(1).reverse()]);
  };

  const legs = [0, 1, 2, 3].flatMap((leg) => {
    const [top, joint, fetlock, hoof] = legJoints(phase, leg);
    const muscle = mix(top, joint, 0.55);
    const coronet = mix(fetlock, hoof, 0.5);
    // A hoof that bears weight stays flat, however far the pastern sinks.
    const toe = heading(subtract(fetlock, hoof));
    const tilt = hoof[1] < 0.001 ? Math.min(0, toe - 1.9) : toe - 1.9;
    const horn = pairs([-6, 0, -6, 6, 1, 8, 6, 0]).map((point) =>
      add(hoof, turned(point, [0, 0], tilt)),
    );
    const hock = add(joint, polar(0.07, heading(subtract(joint, fetlock)) + 0.65));
    return [
      ...(leg < 2
        ? [
            limb(body([-0.53, 1.18]), mix(top, joint, 0.15), 0.26, 0.1),
            limb(body([-0.68, 1.17]), muscle, 0.17, 0.07),
            limb(hock, mix(joint, fetlock, 0.3), 0.03, 0.035),
            limb(mix(top, joint, 0.3), hock, 0.085, 0.028),
          ]
        : [limb(body([0.55, 1.15]), top, 0.2, 0.105)]),
      limb(top, muscle, 0.1, 0.066),
      limb(muscle, joint, 0.064, 0.04),
      limb(joint, mix(joint, fetlock, 0.25), 0.052, 0.033),
      limb(joint, fetlock, 0.034, 0.029),
      limb(fetlock, coronet, 0.044, 0.032),
      shape(horn.map(([x, y]) => [x, Math.max(0, y)])),
    ];
  });

  return [
    shape(
      evenlySpaced(0, 1, fineness * trunk.length + 1).map((s) => flowing([...trunk, trunk[0]], s)),
    ),
    shape(pairs(EARS).map((point) => neck(point))),
    shape([...mane, trunk[0]]),
    strand(0, 0.72),
    strand(0.11, 0.82),
    strand(0.22, 0.66),
    ...legs,
  ]
    .map((part) => pathOf(part, 4 / fineness))
    .join('');
}
