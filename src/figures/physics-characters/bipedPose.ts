import { armAngles, mannequinPose, SIDES, type JointAngles } from '~/cast/mannequin/skeleton';
import type { Pose } from '~/core/animation/pose';
import { ANGLES } from '~/core/control/Linkage';
import { clamp, degrees } from '~/core/math/scalar';
import { THIGHS } from './biped';

/** From the hinge of the legs up to the mannequin's root. */
const ROOT = 0.06;

/** The mannequin in a biped's coordinates. Its arms are only drawn, and swing against the legs. */
export function bipedPose(q: ArrayLike<number>, z = 0): Pose {
  const angle = (link: number): number => degrees(q[ANGLES + link]);
  const limbs = SIDES.map((side, i): JointAngles => {
    const thigh = THIGHS[i];
    const swing = clamp(0.55 * (angle(THIGHS[1 - i]) - angle(thigh)), -50, 50);
    return {
      [`${side}Hip`]: [angle(0) - angle(thigh), 0, 0],
      [`${side}Knee`]: [angle(thigh) - angle(thigh + 1), 0, 0],
      [`${side}Ankle`]: [angle(thigh + 1) - angle(thigh + 2), 0, 0],
      ...armAngles(side, swing, 11, 34 + 0.5 * swing),
    };
  });
  return mannequinPose(Object.assign({ Hips: [-angle(0), 90, 0] }, ...limbs), [
    q[0] - ROOT * Math.sin(q[ANGLES]),
    q[1] + ROOT * Math.cos(q[ANGLES]),
    z,
  ]);
}
