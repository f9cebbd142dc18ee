import { degrees, evenlySpaced, radians } from '~/core/math/scalar';
import { normalize, signedAngle, type Vec2, type Vec3 } from '~/core/math/vector';
import { quaternionFromAxisAngle } from '~/core/rotation/axis-angle';
import {
  matrixFromQuaternion,
  rotateByQuaternion,
  type Quaternion,
} from '~/core/rotation/quaternion';
import { angle, number, orbit, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { playLoop } from '~/model/time';

const WIDTH = 2.4;

export default defineFigure({
  title: 'Momentum is not along the spin',
  summary:
    'Spin a plate about an axis in its own plane, and see where its angular momentum points.',
  fields: {
    spin: vector({
      label: 'Angular velocity',
      default: [1.5, 0.9],
      min: [-1.8, -1.4],
      max: [1.8, 1.4],
      step: 0.05,
    }),
    height: number({
      label: 'Height of the plate',
      unit: 'm',
      min: 0.4,
      max: WIDTH,
      step: 0.05,
      default: 1.2,
    }),
    turned: angle({ label: 'Turned', min: 0, max: 360, default: 0 }),
    view: orbit(18, 12),
  },
  playback: playLoop('turned', 5),
  derive({ spin, height, turned }) {
    /** For a mass of 2.5 kg. */
    const moments: Vec2 = [(2.5 * height * height) / 12, (2.5 * WIDTH * WIDTH) / 12];
    const momentum: Vec2 = [moments[0] * spin[0], moments[1] * spin[1]];
    const apart = Math.abs(degrees(signedAngle(spin, momentum)));
    const axis = normalize<Vec3>([...spin, 0], [1, 0, 0]);
    const turnBy = (angle: number): Quaternion => quaternionFromAxisAngle(axis, radians(angle));
    const carried = (angle: number): Vec3 => rotateByQuaternion(turnBy(angle), [...momentum, 0]);
    return {
      size: [WIDTH, height, 0.05] as Vec3,
      turn: matrixFromQuaternion(turnBy(turned)),
      axis,
      momentum: carried(turned),
      cone: evenlySpaced(0, 360, 49).map(carried),
      apart,
      sentence: `The moments are ${fixed(moments[0])} and ${fixed(moments[1])}\u00a0kg\u00a0m², and the two arrows are ${fixed(apart, 0)}° apart.`,
    };
  },
});
