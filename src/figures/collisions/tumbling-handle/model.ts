import { recent } from '~/cast/recent';
import { inverse } from '~/core/math/cofactors';
import { transform } from '~/core/math/matrix';
import { add, normalize, scale, type Vec3 } from '~/core/math/vector';
import { massProperties } from '~/core/rigid3d/mass-properties';
import { angularVelocity, tumble } from '~/core/rigid3d/tumble';
import {
  matrixFromQuaternion,
  quaternionConjugate,
  rotateByQuaternion,
  slerp,
  type Quaternion,
} from '~/core/rotation/quaternion';
import { choice, number, orbit } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { autoplayLoop, timeField } from '~/model/time';

export const SECONDS = 12;
const [RATE, SPIN] = [40, 6];

/** A crossbar along x, and a stem below it along y. */
export const PARTS: { at: Vec3; size: Vec3 }[] = [
  { at: [0, 0, 0], size: [1.8, 0.26, 0.26] },
  { at: [0, -0.63, 0], size: [0.22, 1, 0.22] },
];
// prettier-ignore
const FACES = [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
export const { centre: CENTRE, inertia: INERTIA } = massProperties(
  PARTS.flatMap(({ at, size }) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((n) =>
      add(at, [
        size[0] * ((n & 1) - 0.5),
        size[1] * (((n >> 1) & 1) - 0.5),
        size[2] * ((n >> 2) - 0.5),
      ]),
    ),
  ),
  [0, 8].flatMap((first) =>
    FACES.flatMap(([a, b, c, d]) =>
      [
        [a, b, c],
        [a, c, d],
      ].map((face) => face.map((i) => first + i)),
    ),
  ),
  100,
);
const INVERSE = inverse(INERTIA);

/** Each principal axis, and the orientation that stands it upright. */
const AXES: Record<string, { own: Vec3; upright: Quaternion }> = {
  least: { own: [1, 0, 0], upright: normalize<Quaternion>([0, 0, 1, 1]) },
  middle: { own: [0, 1, 0], upright: [0, 0, 0, 1] },
  greatest: { own: [0, 0, 1], upright: normalize<Quaternion>([-1, 0, 0, 1]) },
};

/** The direction of a vector of the world, in the body's axes. */
const seenFrom = (orientation: Quaternion, vector: Vec3): Vec3 =>
  normalize(rotateByQuaternion(quaternionConjugate(orientation), vector));

/** Enough flights are kept for a drag to and fro over the whole slider. */
const NUDGES = 41;

const flightOf = recent((axis: string, nudge: number) => {
  const { own, upright } = AXES[axis];
  const spin = scale(add(own, scale([own[1], own[2], own[0]] as Vec3, nudge / 100)), SPIN);
  const momentum = rotateByQuaternion(upright, transform(INERTIA, spin));
  const orientations = [upright];
  for (let i = 0; i <= SECONDS * RATE; i++)
    orientations.push(tumble(orientations[i], INVERSE, momentum, 1 / RATE));
  const heights = orientations
    .slice(0, -1)
    .map((q, i) => [i / RATE, rotateByQuaternion(q, own)[1]]);
  return { momentum, orientations, heights };
}, NUDGES);

export default defineFigure({
  title: 'A tumbling handle',
  summary: 'Spin a T-handle about each of its principal axes. About the middle one, it flips.',
  fields: {
    axis: choice({
      label: 'Moment',
      options: { least: 'Least', middle: 'Middle', greatest: 'Greatest' },
      default: 'middle',
    }),
    nudge: number({ label: 'Nudge', unit: '%', min: 0, max: 20, step: 0.5, default: 2 }),
    time: timeField(SECONDS, 1.5),
    view: orbit(20, 12),
  },
  playback: autoplayLoop('time'),
  uses: { angularVelocity },
  derive({ axis, nudge, time }, uses) {
    const { momentum, orientations, heights } = flightOf(axis, nudge);
    const index = Math.floor(time * RATE);
    const orientation = slerp(orientations[index], orientations[index + 1], time * RATE - index);
    const height = rotateByQuaternion(orientation, AXES[axis].own)[1];
    return {
      turn: matrixFromQuaternion(orientation),
      momentum: scale(normalize(momentum), 1.65),
      spin: scale(uses.angularVelocity(orientation, INVERSE, momentum), 1.25 / SPIN),
      heights,
      height,
      /** The way that the momentum's direction has come in the last seconds, in the body's axes. */
      trail: [...orientations.slice(Math.max(0, index - 3 * RATE), index + 1), orientation].map(
        (q) => seenFrom(q, momentum),
      ),
      sentence: `The axis that began upright now has a height of ${fixed(height)}.`,
    };
  },
});
