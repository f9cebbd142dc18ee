// A walk and a run. A stride starts as the left heel lands, and its phase goes from 0 to 1.
import { hermitePiece } from '../../core/curves/piece';
import { makeTrack, sampleTrack } from '../../core/curves/track';
import type { Pose } from '../../core/animation/pose';
import { lerp, radians, smoothstep } from '../../core/math/scalar';
import { add, scale, subtract, type Vec2, type Vec3 } from '../../core/math/vector';
import { armAngles, mannequinPose, SIDES, sideSign, type Side } from '../mannequin/skeleton';
import { recent } from '../recent';
import { planted, withFoot, type Foot } from './feet';

type Curve = (phase: number) => number;

export interface Gait {
  readonly seconds: number;
  readonly stride: number;
  /** The share of a stride for which a foot is down. */
  readonly stance: number;
  /** How far ahead of the hips a foot is placed, and how far out from the middle. */
  readonly step: Vec2;
  /** The hips' height, through one step of the two in a stride. */
  readonly height: Curve;
  /** In degrees: the foot's pitch, and in the swing the thigh forward of upright and the knee's bend. */
  readonly pitch: Curve;
  readonly thigh: Curve;
  readonly knee: Curve;
  readonly lean: number;
  readonly sway: number;
  readonly arms: { swing: number; centre: number; bend: number };
}

/** A loop through [percent of the cycle, value] points. */
function curve(...points: Vec2[]): Curve {
  const keys = [...points, [points[0][0] + 100, points[0][1]]].map(([at, value]) => ({
    time: at / 100,
    value,
  }));
  const track = makeTrack(keys, { tangents: 'monotone', outside: 'loop' });
  return (phase) => sampleTrack(track, phase);
}

/** Its angles follow published ones, which docs/characters.md lists. */
export const WALK: Gait = {
  seconds: 1.04,
  stride: 1.14,
  stance: 0.6,
  step: [0.07, 0.236],
  height: curve([0, 0.956], [30, 0.961], [60, 0.971]),
  pitch: curve(
    [0, -20],
    [10, 0],
    [18, 0],
    [42, 6],
    [50, 18],
    [55, 35],
    [60, 62],
    [67, 74],
    [76, 36],
    [87, 2],
  ),
  thigh: curve([0, 22], [50, -17], [60, -8], [72, 13], [86, 26]),
  knee: curve([0, 5], [14, 18], [40, 5], [60, 40], [72, 63], [86, 33], [97, 5]),
  lean: 3,
  sway: 0.02,
  arms: { swing: 17, centre: -4, bend: 22 },
};

export const RUN: Gait = {
  seconds: 0.72,
  stride: 2.05,
  stance: 0.34,
  step: [0.05, 0.235],
  height: curve([0, 0.934], [30, 0.906], [80, 0.965]),
  pitch: curve(
    [0, -8],
    [5, 0],
    [15, 0],
    [25, 22],
    [34, 56],
    [48, 86],
    [62, 84],
    [76, 38],
    [90, -4],
  ),
  thigh: curve([0, 26], [36, -22], [50, -10], [66, 22], [82, 42]),
  knee: curve([0, 25], [15, 40], [35, 18], [50, 62], [66, 90], [82, 60], [95, 26]),
  lean: 9,
  sway: 0.008,
  arms: { swing: 30, centre: -14, bend: 88 },
};

const wave = (phase: number): number => Math.cos(2 * Math.PI * phase);
const BONE = 0.42;

/** A foot on the floor, in its stride's own footprint or a later one. */
const footDown = (gait: Gait, side: Side, phase: number, strides: number): Foot =>
  planted(
    side,
    [sideSign(side) * gait.step[0], gait.step[1] + strides * gait.stride],
    gait.pitch(phase),
  );

/** Where the leg's angles alone would put the ankle. */
function swung(gait: Gait, side: Side, at: number): Vec3 {
  const [thigh, shin] = [radians(gait.thigh(at)), radians(gait.thigh(at) - gait.knee(at))];
  const hip = gait.height(2 * at) - 0.06;
  return [
    sideSign(side) * gait.step[0],
    hip - BONE * (Math.cos(thigh) + Math.cos(shin)),
    at * gait.stride + BONE * (Math.sin(thigh) + Math.sin(shin)),
  ];
}

/** How far the swing misses the footprint that it leaves and the one it lands in, each with its rate of change. */
const missesOf = recent((gait: Gait, side: Side): Vec3[][] => {
  const mend = (time: number, strides: number, toward: number): Vec3[] => {
    const miss = (at: number): Vec3 =>
      subtract(footDown(gait, side, at, strides).ankle, swung(gait, side, at));
    return [miss(time), scale(subtract(miss(time + toward), miss(time)), 1 / toward)];
  };
  return [mend(gait.stance, 0, -1e-4), mend(1, 1, 1e-4)];
}, 4);

/** A foot at a phase of its own stride, with the hips at z = 0 when that stride began. */
export function footAt(gait: Gait, side: Side, phase: number): Foot {
  const { stance, pitch } = gait;
  if (phase <= stance) return footDown(gait, side, phase, 0);

  // In the swing the leg follows its angles, eased out of one footprint and into the next.
  const [leaving, landing] = missesOf(gait, side);
  const fade = ([value, slope]: Vec3[], from: number, to: number): Vec3 => {
    const part = (i: number): number =>
      (phase - to) * (from - to) <= 0
        ? 0
        : hermitePiece(
            { time: from, value: value[i], slope: slope[i] },
            { time: to, value: 0, slope: 0 },
            phase,
          );
    return [part(0), part(1), part(2)];
  };
  // The heel comes down from a little higher, so that the knee does not lock on the way.
  const lift = 0.014 * Math.sin((Math.PI * Math.max(0, phase - 0.86)) / 0.14) ** 2;
  const ankle = add(
    add(swung(gait, side, phase), [0, lift, 0]),
    add(fade(leaving, stance, stance + 0.16), fade(landing, 1, 0.88)),
  );
  return {
    ankle,
    pitch: pitch(phase),
    toes:
      lerp(pitch(stance), 4, smoothstep((phase - stance) / 0.2)) * smoothstep((1 - phase) / 0.1),
  };
}

/** `gaitPose`, with the legs still at rest. */
export function gaitBody(gait: Gait, strides: number): Pose {
  const { lean, arms } = gait;
  const forward = wave(strides);
  const over = wave(strides - gait.stance / 2);
  const drop = 3 * wave(strides - 0.16);
  const arm = (side: Side): ReturnType<typeof armAngles> => {
    const back = (lag: number): number => sideSign(side) * wave(strides + 0.04 - lag);
    return armAngles(
      side,
      arms.centre - arms.swing * back(0),
      11 + arms.bend / 15,
      arms.bend - 11 * back(0.07),
    );
  };
  return mannequinPose(
    {
      Hips: [lean, -5 * forward, drop],
      Spine: [0, 4 * forward, -0.7 * drop],
      Chest: [wave(2 * strides - 0.3), (3 + arms.swing / 6) * forward, -0.6 * drop],
      Neck: [-0.3 * lean, -(1 + arms.swing / 12) * forward, 0.3 * drop],
      Head: [-0.4 * lean - wave(2 * strides - 0.3), -(1 + arms.swing / 12) * forward, 0],
      ...arm('Left'),
      ...arm('Right'),
    },
    [gait.sway * over, gait.height(2 * strides), strides * gait.stride],
  );
}

/** The mannequin after some strides, going along +z from the origin. */
export function gaitPose(gait: Gait, strides: number): Pose {
  return SIDES.reduce(
    (pose: Pose, side) => {
      const own = strides + (side === 'Left' ? 0 : 0.5);
      const phase = own - Math.floor(own);
      const foot = footAt(gait, side, phase);
      return withFoot(pose, side, {
        ...foot,
        ankle: add(foot.ankle, [0, 0, (strides - phase) * gait.stride]),
      });
    },
    gaitBody(gait, strides),
  );
}
