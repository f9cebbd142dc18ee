// The mannequin's surface, and its weights.

import { applyRigid, worldPose, type Pose } from '../../core/animation/pose';
import { smoothstep } from '../../core/math/scalar';
import { dot, normalize, subtract, type Vec3 } from '../../core/math/vector';
import { merged } from '../../scene/merged';
import { egg, limb, melt, sculpting, spindle, type Shape } from '../../scene/sculpt';
import { gradual } from '../gradual';
import { weighting } from '../weighting';
import { JOINT, MANNEQUIN, mannequinPose, SIDES, type JointName } from './skeleton';

/** It is bound with its limbs apart and its arms halfway down, in the middle of their range. */
export const BIND_POSE: Pose = mannequinPose({
  LeftShoulder: [0, 0, -45],
  RightShoulder: [0, 0, 45],
  LeftHip: [0, 0, 7],
  RightHip: [0, 0, -7],
  LeftAnkle: [0, 0, -7],
  RightAnkle: [0, 0, 7],
});
export const BIND_WORLD: Pose = worldPose(MANNEQUIN.parents, BIND_POSE);

const on = (joint: JointName, ...point: Vec3): Vec3 => applyRigid(BIND_WORLD[JOINT[joint]], point);

// Only the left half is modelled; the right is its mirror image.
const trunk = melt(
  0.06,
  egg([0, 0.965, -0.008], [0.135, 0.11, 0.1]),
  egg([0, 1.12, 0.003], [0.116, 0.15, 0.084]),
  egg([0, 1.295, 0.004], [0.142, 0.156, 0.106]),
  limb([0.07, 1.29, -0.002], [0.128, 1.385, -0.008], 0.062, 0.052),
  limb([0, 1.44, -0.03], [0.165, 1.412, -0.011], 0.046, 0.043),
);
const head = melt(
  0.015,
  melt(
    0.04,
    egg([0, 1.675, 0], [0.084, 0.098, 0.098]),
    egg([0, 1.607, 0.03], [0.06, 0.072, 0.064]),
  ),
  limb([0, 1.664, 0.092], [0, 1.627, 0.104], 0.007, 0.014),
);
const neck = limb([0, 1.45, -0.02], [0, 1.6, -0.008], 0.047, 0.044);
const fingers = melt(
  0.03,
  ...[-0.014, 0.014].map((z) =>
    limb(on('LeftWrist', 0.05, 0, z), on('LeftWrist', 0.145, -0.016, 0.8 * z), 0.018, 0.015),
  ),
);
const arm = melt(
  0.018,
  // prettier-ignore
  spindle(on('LeftShoulder', 0, 0, 0), on('LeftWrist', 0.01, 0, 0), [[0, 0.05], [0.12, 0.051], [0.52, 0.035], [0.66, 0.039], [1, 0.022]]),
  fingers,
  limb(on('LeftWrist', 0.035, -0.005, 0.02), on('LeftWrist', 0.085, -0.022, 0.054), 0.017, 0.014),
);
const leg = melt(
  0.025,
  // prettier-ignore
  spindle(on('LeftHip', -0.008, 0.01, 0), on('LeftAnkle', 0, 0.02, 0), [[0, 0.072], [0.14, 0.079], [0.54, 0.047], [0.68, 0.053], [0.97, 0.029]]),
  limb(on('LeftAnkle', 0, -0.047, -0.025), on('LeftToe', 0.016, 0, 0.025), 0.031, 0.017),
  limb(on('LeftAnkle', 0, -0.015, 0.015), on('LeftToe', -0.014, 0.003, 0.042), 0.028, 0.02),
);
const mirrored =
  (half: Shape): Shape =>
  (x, y, z) =>
    half(Math.sqrt(x * x + 1e-4), y, z);

// Blended skin pinches at a joint that turns as far as a shoulder does. So each arm is a shell of its
// own, which ends in a ball round the joint, and fills the shoulder however it is turned.
const BODY = mirrored(melt(0.03, trunk, neck, leg, head));
const ARMS: Shape = (x, y, z) => arm(Math.abs(x), y, z);

/** Down a chain of joints, each takes over from the last across a band: its centre's shift, and its half width. */
type Chain = readonly (readonly [joint: string, shift: number, width: number])[];
const SPINE: Chain = [
  ['Spine', 0, 0.09],
  ['Chest', 0, 0.1],
  ['Neck', 0.015, 0.04],
  ['Head', 0, 0.035],
];
const YOKE: Chain = [
  ['Collar', 0.06, 0.07],
  ['Shoulder', 0.025, 0.08],
];
const ARM: Chain = [
  ['Shoulder', -1, 0.06],
  ['Elbow', 0, 0.045],
  ['Wrist', 0, 0.025],
];
const LEG: Chain = [
  ['Hip', 0.01, 0.09],
  ['Knee', 0, 0.055],
  ['Ankle', -0.015, 0.03],
  ['Toe', 0, 0.025],
];

/** The direction in which a joint's band is crossed. The jaw belongs to the head, so the head's leans. */
const ACROSS: Record<string, Vec3> = {
  Head: normalize<Vec3>([0, 1, 0.8]),
  Collar: [1, 0, 0],
  Shoulder: normalize<Vec3>([1, -0.45, 0]),
  Elbow: normalize<Vec3>([1, -1, 0]),
  Wrist: normalize<Vec3>([1, -1, 0]),
  Hip: normalize<Vec3>([0.55, -1, 0]),
  Knee: [0, -1, 0],
  Ankle: normalize<Vec3>([0, -1, 0.4]),
  Toe: [0, 0, 1],
};

/** A chain's bands on the left side, and the joint that each stands for on the left and on the right. */
const bandsOf = (chain: Chain): Band[] =>
  chain.map(([name, shift, width]) => {
    const joints = SIDES.map((side) => JOINT[(chain === SPINE ? name : side + name) as JointName]);
    const across = ACROSS[name] ?? [0, 1, 0];
    return { joints, centre: BIND_WORLD[joints[0]].position, across, shift, width };
  });
interface Band {
  joints: number[];
  centre: Vec3;
  across: Vec3;
  shift: number;
  width: number;
}
const BANDS = new Map([SPINE, YOKE, ARM, LEG].map((chain) => [chain, bandsOf(chain)]));

function weightsAt([x, y, z]: Vec3, onArm: boolean): Map<number, number> {
  const point: Vec3 = [Math.abs(x), y, z];
  const weights = new Map([[JOINT.Hips, 1]]);
  /** The chain takes up to `share` of the vertex from the bones that have it so far. */
  function hand(chain: Chain, share: number): void {
    const bands = BANDS.get(chain) as Band[];
    const passed = bands.map(({ centre, across, shift, width }) => {
      const beyond = dot(subtract(point, centre), across) - shift;
      return (share *= smoothstep(0.5 + beyond / (2 * width)));
    });
    weights.forEach((weight, joint) => weights.set(joint, weight * (1 - passed[0])));
    bands.forEach(({ joints }, i) =>
      weights.set(joints[x < 0 ? 1 : 0], passed[i] - (passed[i + 1] ?? 0)),
    );
  }
  if (onArm) hand(ARM, 1);
  else {
    hand(SPINE, 1);
    hand(YOKE, smoothstep((0.075 - arm(...point)) / 0.07));
    hand(
      LEG,
      smoothstep((0.1 - leg(...point)) / 0.06) * (y > 0.8 ? smoothstep(point[0] / 0.04) : 1),
    );
  }
  return weights;
}

/** In the bind pose. */
export const mannequinBody = gradual(function* () {
  const body = yield* sculpting(BODY, [-0.306, -0.03, -0.162], [0.306, 1.82, 0.234], 0.018);
  const arms = yield* sculpting(ARMS, [-0.72, 0.86, -0.09], [0.72, 1.5, 0.09], 0.015);
  return yield* weighting(merged([body, arms]), 4, (point, vertex) =>
    weightsAt(point, 3 * vertex >= body.positions.length),
  );
});
