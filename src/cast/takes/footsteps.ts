// Walks the mannequin along any path. Its gait is blended by speed, and its feet land on planned footprints.
import { bakeClip } from '../../core/animation/bake';
import type { Clip } from '../../core/animation/clip';
import { placeFeet, stepsIn } from '../../core/animation/humanoid/feet';
import { applyRigid, composeRigid, type Pose, type Rigid } from '../../core/animation/pose';
import { blendMany } from '../../core/locomotion/blend-space';
import { clamp, degrees, lerp, smoothstep } from '../../core/math/scalar';
import { add, distance, dot, mix, subtract, type Vec3 } from '../../core/math/vector';
import { weightedSum } from '../../core/math/weighted-sum';
import { quaternionProduct } from '../../core/rotation/quaternion';
import {
  AT_EASE,
  JOINT,
  jointTurn,
  LEGS,
  MANNEQUIN,
  mannequinPose,
  SIDES,
  sideSign,
  type Side,
} from '../mannequin/skeleton';
import { planted, TOE_OUT } from './feet';
import { footAt, gaitBody, RUN, WALK } from './gait';

/** In m/s and radians. */
export interface Going {
  readonly speed: number;
  readonly heading: number;
}

export const WALK_SPEED = WALK.stride / WALK.seconds;
export const RUN_SPEED = RUN.stride / RUN.seconds;
const GAITS = [WALK, RUN];
const STANDING = mannequinPose(AT_EASE, [0, 0.972, 0]);
/** The farthest that the hips go over a planted foot. */
const REACH = 0.71;

/** The weights of standing, walking and running, and the stride that they give. Turning quickens the steps. */
export function gaitAt(
  speed: number,
  turning: number,
): { weights: Vec3; stance: number; seconds: number } {
  const stand = clamp(1 - speed / WALK_SPEED, 0, 1);
  const run = smoothstep((speed - WALK_SPEED) / (RUN_SPEED - WALK_SPEED));
  const weights: Vec3 = [stand, 1 - stand - run, run];
  const stance = dot(weights, [0.6, WALK.stance, RUN.stance]);
  const easy =
    dot(weights, [0.85, WALK.seconds, RUN.seconds]) / (1 + 0.08 * (1 - run) * Math.abs(turning));
  return { weights, stance, seconds: Math.min(easy, REACH / (stance * Math.max(0.01, speed))) };
}

interface Moment extends Going, ReturnType<typeof gaitAt> {
  readonly root: Rigid;
  readonly phase: number;
  /** Its acceleration to the left and ahead, as shares of gravity. */
  readonly push: readonly [number, number];
}

const onFloor = (position: Vec3, heading: number): Rigid => ({
  position,
  rotation: jointTurn([0, degrees(heading), 0]),
});

function momentsOf(path: readonly Going[], dt: number, lead: number, startPhase: number): Moment[] {
  let [x, z, phase] = [0, 0, 0];
  const moments = path.map(({ speed, heading }, i) => {
    const [before, after] = [Math.max(0, i - 1), Math.min(path.length - 1, i + 1)];
    const rate = (of: keyof Going): number =>
      (path[after][of] - path[before][of]) / ((after - before) * dt);
    const gait = gaitAt(speed, rate('heading'));
    const push = [(speed * rate('heading')) / 9.8, rate('speed') / 9.8] as const;
    const moment = { ...gait, speed, heading, x, z, phase, push };
    const [way, far] = [
      (heading + path[after].heading) / 2,
      (dt * (speed + path[after].speed)) / 2,
    ];
    [x, z, phase] = [x + far * Math.sin(way), z + far * Math.cos(way), phase + dt / gait.seconds];
    return moment;
  });
  const start = moments[lead];
  return moments.map((own) => ({
    ...own,
    root: onFloor([own.x - start.x, 0, own.z - start.z], own.heading),
    // Just past a heel strike, so that rounding cannot put a frame on either side of it.
    phase: own.phase - start.phase + startPhase + 1e-6,
  }));
}

/** A foot at each moment: its ankle in the world, and the bend of its toes. */
function footPath(moments: readonly Moment[], side: Side): (Rigid & { toes: number })[] {
  // Each gait's stance and swing are stretched to last as long as the blend's.
  const free = moments.map(({ phase, stance, weights, root, heading }) => {
    const whole = phase + (side === 'Left' ? 0 : 0.5);
    const own = whole - Math.floor(whole);
    const down = own <= stance;
    const still = planted(side, [sideSign(side) * 0.1, 0], 0);
    const feet = GAITS.map((gait, k) => {
      if (!weights[k + 1]) return still;
      const at = down
        ? (own / stance) * gait.stance
        : lerp(gait.stance, 1, (own - stance) / (1 - stance));
      const foot = footAt(gait, side, at);
      return { ...foot, ankle: subtract(foot.ankle, [0, 0, at * gait.stride]) };
    });
    const all = [still, ...feet];
    return {
      down,
      heading,
      ankle: applyRigid(
        root,
        weightedSum(
          all.map(({ ankle }) => ankle),
          weights,
        ),
      ),
      pitch: dot(
        weights,
        all.map(({ pitch }) => pitch),
      ),
      toes: dot(
        weights,
        all.map(({ toes }) => toes),
      ),
    };
  });

  // A footprint lies under the body at the middle of its stance.
  const feet = free.slice();
  const stances = stepsIn(free.map(({ down }) => down));
  for (const [first, last] of stances) {
    const { root, heading, weights } = moments[(first + last) >> 1];
    const aside = sideSign(side) * dot(weights, [0.1, WALK.step[0], RUN.step[0]]);
    const ahead = dot(weights, [
      0,
      ...GAITS.map(({ step, stride, stance }) => step[1] - (stride * stance) / 2),
    ]);
    for (let i = first; i <= last; i++) {
      const { ankle, toes } = planted(side, [aside, ahead], free[i].pitch);
      feet[i] = { ...free[i], heading, toes, ankle: applyRigid(root, ankle) };
    }
  }

  // In the air it follows the gait, eased from one footprint to the next, and is lifted for even a small step.
  stances.slice(1).forEach(([lands], k) => {
    const leaves = stances[k][1];
    const [from, to] = [leaves, lands].map((i) => subtract(feet[i].ankle, free[i].ankle));
    const [fromTurn, toTurn] = [leaves, lands].map((i) => feet[i].heading - free[i].heading);
    const size =
      distance(feet[leaves].ankle, feet[lands].ankle) +
      0.2 * Math.abs(feet[lands].heading - feet[leaves].heading);
    for (let i = leaves + 1; i < lands; i++) {
      const t = (i - leaves) / (lands - leaves);
      const lift = Math.min(0.02 + 0.04 * moments[i].weights[0], size / 2) * Math.sin(Math.PI * t);
      feet[i] = {
        ...free[i],
        ankle: add(add(free[i].ankle, mix(from, to, smoothstep(t))), [0, lift, 0]),
        heading: free[i].heading + lerp(fromTurn, toTurn, smoothstep(t)),
      };
    }
  });
  return feet.map(({ ankle, pitch, heading, toes }) => ({
    position: ankle,
    rotation: jointTurn([pitch, degrees(heading) + sideSign(side) * TOE_OUT, 0]),
    toes,
  }));
}

/** All but the legs. It leans into its acceleration, and looks the way that it will soon face. */
function bodyAt({ weights, phase, push, root }: Moment, look: number): Pose {
  const bodies = GAITS.map((gait, k) =>
    weights[k + 1] ? gaitBody({ ...gait, stride: 0 }, phase) : STANDING,
  );
  const pose = blendMany([STANDING, ...bodies], weights).slice();
  const [aside, ahead] = push.map((share) => 0.5 * Math.atan(share));
  const turn = (joint: number, angles: Vec3): void => {
    pose[joint] = {
      ...pose[joint],
      rotation: quaternionProduct(jointTurn(angles), pose[joint].rotation),
    };
  };
  const glance = clamp(degrees(look), -55, 55);
  turn(JOINT.Hips, [degrees(ahead), 0, -degrees(aside)]);
  turn(JOINT.Chest, [0, 0.3 * glance, 0]);
  turn(JOINT.Head, [-0.5 * degrees(ahead), 0.55 * glance, 0.5 * degrees(aside)]);
  const position = add(pose[0].position, [
    0.5 * aside,
    -0.3 * (aside * aside + ahead * ahead),
    0.3 * ahead,
  ]);
  return pose.with(0, composeRigid(root, { ...pose[0], position }));
}

/**
 * The take that follows a path whose samples are `dt` apart, from the origin. The first and last `lead`
 * samples only help to plan the footprints, and should cover a stride. At phase 0 the left heel lands.
 */
export function followPath(path: readonly Going[], dt: number, lead: number, phase = 0): Clip {
  const moments = momentsOf(path, dt, lead, phase);
  const feet = SIDES.map((side) => footPath(moments, side).slice(lead, -lead));
  const body = bakeClip(MANNEQUIN, (feet[0].length - 1) * dt, dt, (time) => {
    const i = Math.round(time / dt);
    const [now, soon] = [moments[lead + i], moments[lead + i + Math.round(0.25 / dt)]];
    return SIDES.reduce(
      (pose: Pose, side, foot) => {
        const toe = JOINT[`${side}Toe`];
        return pose.with(toe, { ...pose[toe], rotation: jointTurn([-feet[foot][i].toes, 0, 0]) });
      },
      bodyAt(now, soon.heading - now.heading),
    );
  });
  return placeFeet(body, LEGS, feet);
}
