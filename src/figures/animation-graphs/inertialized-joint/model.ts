import { JOINT, MANNEQUIN } from '~/cast/mannequin/skeleton';
import { recent } from '~/cast/recent';
import { RUN_SPEED, WALK_SPEED } from '~/cast/takes/footsteps';
import { blendPoses } from '~/core/animation/blend';
import { moveJoint, type Pose } from '~/core/animation/pose';
import { sampleClip } from '~/core/animation/sample';
import { decayOffset, inertialize, transitionOffset } from '~/core/locomotion/inertialization';
import { degrees, evenlySpaced, lerp, smoothstep } from '~/core/math/scalar';
import type { Vec2 } from '~/core/math/vector';
import { turnVector } from '~/core/rotation/shortest-arc';
import { choice, number, orbit } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { playLoop, timeField } from '~/model/time';
import { loopOf } from '../loops';

export const SECONDS = 1.8;
const STEP = 1 / 100;
const TIMES = evenlySpaced(0, SECONDS, SECONDS / STEP + 1);

const played =
  (speed: number) =>
  (time: number): Pose => {
    const loop = loopOf(speed, 0);
    return sampleClip(loop, time % loop.duration);
  };
const [run, walk] = [played(RUN_SPEED), played(WALK_SPEED)];

/** The left thigh's angle forward of the hips' down, in degrees. */
function thigh(pose: Pose): number {
  const [, y, z] = turnVector(pose[JOINT.LeftHip].rotation, [0, -1, 0]);
  return degrees(Math.atan2(z, -y));
}

const sources = recent(() =>
  [run, walk].map((clip) => TIMES.map((t): Vec2 => [t, thigh(clip(t))])),
);

const transition = recent(
  (method: string, at: number, rate: number, spring: typeof decayOffset) => {
    const fade = 5 / rate;
    const offset = transitionOffset([run(at), run(at + STEP)], [walk(at), walk(at + STEP)], STEP);
    function poseAt(time: number): Pose {
      if (time < at) return run(time);
      if (method === 'cut') return walk(time);
      if (method === 'fade')
        return blendPoses(run(time), walk(time), smoothstep((time - at) / fade));
      return inertialize(walk(time), offset, rate, time - at, spring);
    }
    const shown = TIMES.map((t): Vec2 => [t, thigh(poseAt(t))]);
    const offsets = shown
      .map(([t, angle], i): Vec2 => [t, angle - sources()[1][i][1]])
      .filter(([t]) => t >= at);
    return { poseAt, shown, offsets, fade };
  },
);

export default defineFigure({
  title: 'A cut, a cross-fade and a spring',
  summary:
    'Drag the moment at which a generated run gives way to a walk, and follow the left thigh through it.',
  fields: {
    method: choice({
      label: 'Transition',
      options: { cut: 'Cut', fade: 'Cross-fade', spring: 'Inertialize' },
      default: 'spring',
    }),
    at: number({
      label: 'Moment of the switch',
      unit: 's',
      min: 0.2,
      max: 1.2,
      step: 0.01,
      default: 0.53,
    }),
    rate: number({ label: 'Rate', unit: 'rad/s', min: 4, max: 40, step: 1, default: 14 }),
    time: timeField(SECONDS, 0.9),
    view: orbit(70, 8),
  },
  uses: { decayOffset },
  playback: playLoop('time', 2 * SECONDS),
  derive({ method, at, rate, time }, uses) {
    const { poseAt, ...graphs } = transition(method, at, rate, uses.decayOffset);
    const since = Math.max(0, time - at);
    const slowing = method === 'cut' ? 0 : 2 / rate;
    const gone =
      RUN_SPEED * Math.min(time, at) +
      lerp(WALK_SPEED * since, RUN_SPEED * since, since && slowing / (slowing + since));
    return {
      ...graphs,
      sources: sources(),
      gone,
      pose: moveJoint(MANNEQUIN.parents, poseAt(time), 0, [0, 0, gone]),
      sentence: `At the switch, the run’s thigh is ${fixed(thigh(run(at)) - thigh(walk(at)), 0)} degrees ahead of the walk’s.`,
    };
  },
});
