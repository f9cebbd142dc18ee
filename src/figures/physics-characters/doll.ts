// The mannequin as a ragdoll of 14 boxes, weighing 70 kg.
import { JOINT, MANNEQUIN, SIDES, sideSign } from '~/cast/mannequin/skeleton';
import type { Ragdoll, RagdollPart } from '~/core/control/ragdoll';
import { radians } from '~/core/math/scalar';
import type { Vec3 } from '~/core/math/vector';

const UP: Vec3 = [0, 1, 0];
const DOWN: Vec3 = [0, -1, 0];

/** Angles are in degrees. */
const cone = (bone: Vec3, middle: Vec3, swing: number, twist?: number): RagdollPart['limit'] => ({
  bone,
  middle,
  swing: radians(swing),
  twist: twist && radians(twist),
});

// A hinge's range is a cone too, about the middle of that range.
// prettier-ignore
const PARTS: RagdollPart[] = [
  { joint: JOINT.Hips, centre: [0, -0.01, 0], size: [0.28, 0.2, 0.2], mass: 11 },
  { joint: JOINT.Spine, centre: [0, 0.07, 0.01], size: [0.23, 0.15, 0.17], mass: 8, limit: cone(UP, [0, 1, 0.2], 22, 15) },
  { joint: JOINT.Chest, centre: [0, 0.11, 0.01], size: [0.27, 0.23, 0.2], mass: 15, limit: cone(UP, [0, 1, 0.15], 20, 20) },
  { joint: JOINT.Neck, centre: [0, 0.19, 0.025], size: [0.16, 0.23, 0.19], mass: 5, limit: cone(UP, [0, 1, 0.15], 38, 55) },
  ...SIDES.flatMap((side): RagdollPart[] => {
    const x = sideSign(side);
    const out: Vec3 = [x, 0, 0];
    return [
      { joint: JOINT[`${side}Shoulder`], centre: [0.14 * x, 0, 0], size: [0.26, 0.085, 0.085], mass: 2.2, limit: cone(out, [x, -0.2, 0.45], 88, 88) },
      { joint: JOINT[`${side}Elbow`], centre: [0.2 * x, 0, 0], size: [0.38, 0.065, 0.07], mass: 1.8, hinge: UP, limit: cone(out, [0.342 * x, 0, 0.94], 70.5) },
      { joint: JOINT[`${side}Hip`], centre: [0, -0.22, 0], size: [0.125, 0.38, 0.13], mass: 7, limit: cone(DOWN, [0.2 * x, -1, 0.75], 62, 35) },
      { joint: JOINT[`${side}Knee`], centre: [0, -0.2, 0], size: [0.09, 0.38, 0.095], mass: 3.2, hinge: out, limit: cone(DOWN, [0, -0.342, -0.94], 70.5) },
      { joint: JOINT[`${side}Ankle`], centre: [0, -0.045, 0.065], size: [0.085, 0.07, 0.25], mass: 1.3, hinge: out, limit: cone(DOWN, [0, -1, -0.2], 35) },
    ];
  }),
];

export const DOLL: Ragdoll = { skeleton: MANNEQUIN, parts: PARTS };
/** The chest, among the parts. */
export const CHEST = 2;
