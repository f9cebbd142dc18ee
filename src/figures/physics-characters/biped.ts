// The mannequin in the plane, walking along x, and a controller after SIMBICON.
import { swingTarget } from '~/core/control/balance';
import { ANGLES, Linkage, type Link, type LinkageState } from '~/core/control/Linkage';
import { clamp } from '~/core/math/scalar';
import type { Vec2, Vector } from '~/core/math/vector';

export const DT = 1 / 240;
const HINGE: Vec2 = [0, 0];
export const CHEST: Vec2 = [0, 0.4];

// prettier-ignore
const leg = (thigh: number): Link[] => [
  { parent: 0, hinge: HINGE, centre: [0, -0.18], mass: 7, moment: 0.13, pads: [[0.05, -0.42]] },
  { parent: thigh, hinge: [0, -0.42], centre: [0, -0.18], mass: 3.5, moment: 0.06, pads: [] },
  { parent: thigh + 1, hinge: [0, -0.42], centre: [0.05, -0.05], mass: 1.5, moment: 0.01, pads: [[-0.05, -0.08], [0.16, -0.08]] },
];
/** The trunk, with the head and arms, and then each leg's thigh, shin and foot. */
// prettier-ignore
export const LINKS: Link[] = [
  { parent: -1, hinge: HINGE, centre: [0, 0.32], mass: 46, moment: 2.6, pads: [[-0.11, 0], [0.11, 0], [-0.11, 0.75], [0.11, 0.75]] },
  ...leg(1),
  ...leg(4),
];
/** Each leg's thigh. Its shin and foot follow. */
export const THIGHS = [1, 4] as const;
/** Each leg's heel, among the pads. Its toe follows. */
const HEELS = [5, 8];

/** The numbers of a gait, and the range of each. Angles are in radians, and a forward swing is positive. */
// prettier-ignore
export const GENES = [
  ['Time to lift', 0.15, 0.6], ['Lean', -0.5, 0.2],
  ['Lift: thigh', -0.6, 1.3], ['Lift: knee', -2, -0.2], ['Lift: standing knee', -1, 0], ['Lift: standing ankle', -0.8, 0.5],
  ['Plant: thigh', -1, 0.8], ['Plant: knee', -1, 0], ['Plant: standing knee', -1, 0], ['Plant: standing ankle', -0.8, 0.5],
  ['Lift: distance gain', 0, 2], ['Lift: speed gain', 0, 0.6], ['Plant: distance gain', 0, 3], ['Plant: speed gain', 0, 0.6],
] as const;
const [LIFT_TIME, LEAN, POSES, GAINS] = [0, 1, 2, 10];

/** Gains and most torque. */
const MOTORS = {
  trunk: [900, 90, 300],
  hip: [300, 30, 200],
  knee: [400, 30, 200],
  ankle: [150, 15, 120],
};
/** The stiffness of the stop at each end of a joint's range, and those ranges. */
const STOP = 4000;
const RANGES: Vec2[] = [
  [-0.7, 2.1],
  [-2.4, 0],
  [-0.9, 0.6],
];
const TOES_UP = 0.15;

export interface Biped extends LinkageState {
  /** Which leg stands, and for how long it has. */
  stance: number;
  clock: number;
  /** Each footfall so far counts 1. */
  steps: number;
  /** For how long it has been down, or 0. */
  fallen: number;
  /** The sum of the squared torques over time, and the seconds with no foot down. */
  effort: number;
  airborne: number;
}

export const linkage = new Linkage(LINKS, DT);

/** Upright, and moving off at this speed. */
export function standingBiped(speed: number): Biped {
  const state = linkage.start([0, 0.92, 0, 0, 0, 0, 0, 0, 0]);
  state.speeds[0] = speed;
  for (const thigh of THIGHS) state.speeds.fill(-speed / 0.84, ANGLES + thigh, ANGLES + thigh + 2);
  return { ...state, stance: 0, clock: 0, steps: 0, fallen: 0, effort: 0, airborne: 0 };
}

export const isDown = ({ impulses }: Biped, side: number): boolean =>
  impulses[2 * HEELS[side]] + impulses[2 * HEELS[side] + 2] > 0;

/** 0 while the swinging leg is lifted, and 1 while it reaches for the ground. */
export const phaseOf = ({ clock }: Biped, gait: Vector): number =>
  clock < gait[LIFT_TIME] ? 0 : 1;

/** How far the hips are ahead of the standing ankle, and the swinging thigh's target. The linkage must be placed. */
export function aimOf(biped: Biped, gait: Vector, rule = swingTarget): Vec2 {
  const phase = phaseOf(biped, gait);
  const ahead = biped.q[0] - linkage.x(THIGHS[biped.stance] + 2, HINGE);
  const gains = GAINS + 2 * phase;
  return [
    ahead,
    rule(gait[POSES + 4 * phase], ahead, biped.speeds[0], gait[gains], gait[gains + 1]),
  ];
}

/** Stable PD on a joint's own angle. */
function servo({ q, speeds }: Biped, link: number, target: number, [kp, kd, most]: Vector): number {
  const i = ANGLES + link;
  const p = ANGLES + LINKS[link].parent;
  const damping = kd + kp * DT;
  const wanted = kp * (target - q[i] + q[p]) - damping * (speeds[i] - speeds[p]);
  const share = Math.min(1, most / Math.abs(wanted));
  linkage.drive(link, share * wanted, share * damping);
  return share * wanted;
}

/** Plain PD on a link's angle in the world. */
function aimed({ q, speeds }: Biped, link: number, target: number, [kp, kd, most]: Vector): number {
  return clamp(kp * (target - q[ANGLES + link]) - kd * speeds[ANGLES + link], -most, most);
}

function control(biped: Biped, gait: Vector, rule: typeof swingTarget): void {
  const pose = POSES + 4 * phaseOf(biped, gait);
  const [stands, swings] = [THIGHS[biped.stance], THIGHS[1 - biped.stance]];
  const swing = aimed(biped, swings, aimOf(biped, gait, rule)[1], MOTORS.hip);
  // The trunk feels the opposite of both hips, so the standing hip gives whatever makes that sum right.
  const stand = -aimed(biped, 0, gait[LEAN], MOTORS.trunk) - swing;
  linkage.drive(swings, swing);
  linkage.drive(stands, stand);
  const torques = [
    swing,
    stand,
    servo(biped, swings + 1, gait[pose + 1], MOTORS.knee),
    servo(biped, swings + 2, TOES_UP, MOTORS.ankle),
    servo(biped, stands + 1, gait[pose + 2], MOTORS.knee),
    servo(biped, stands + 2, gait[pose + 3], MOTORS.ankle),
  ];
  for (const torque of torques) biped.effort += torque * torque * DT;
}

/** One step of `DT`, with a force on the chest. Once it has fallen it goes limp. */
export function stepBiped(biped: Biped, gait: Vector, shove = 0, rule = swingTarget): void {
  const { q } = biped;
  linkage.begin(biped);
  if (shove !== 0) linkage.push(0, CHEST, shove);
  if (!biped.fallen) control(biped, gait, rule);
  for (let link = 1; link < LINKS.length; link++) {
    const angle = q[ANGLES + link] - q[ANGLES + LINKS[link].parent];
    const range = RANGES[(link - 1) % 3];
    const allowed = clamp(angle, range[0], range[1]);
    if (allowed !== angle) servo(biped, link, allowed, [STOP, 20, Infinity]);
    else if (biped.fallen) servo(biped, link, 0, [8, 4, Infinity]);
  }
  linkage.finish(biped);

  biped.clock += DT;
  if (biped.fallen || q[1] < 0.55 || Math.abs(q[ANGLES]) > 1.1) biped.fallen += DT;
  else if (!isDown(biped, 0) && !isDown(biped, 1)) biped.airborne += DT;
  else if (phaseOf(biped, gait) === 1 && isDown(biped, 1 - biped.stance)) {
    biped.stance = 1 - biped.stance;
    biped.clock = 0;
    biped.steps++;
  }
}
