import { mannequin } from '../../cast/mannequin/mannequin';
import { jointTurn, MANNEQUIN } from '../../cast/mannequin/skeleton';
import { recent } from '../../cast/recent';
import { RUN_SPEED, WALK_SPEED } from '../../cast/takes/footsteps';
import { steadyLoop } from '../../cast/takes/locomotion';
import { placePose } from '../../core/animation/pose';
import { sampleClip } from '../../core/animation/sample';
import { blendLoops } from '../../core/locomotion/blend-space';
import { degrees, evenlySpaced, radians } from '../../core/math/scalar';
import { polar } from '../../core/math/vector';
import { angle, number, orbit, vector } from '../../model/fields';
import { frameField, playLoop, timeField } from '../../model/time';
import { dots, label, line, pointer, spot, type Part } from '../../scene/sketch';
import { scenesOf } from '../scene';
import { add, scale, type Vec2, type Vec3 } from '../toolkit';
import type { advance } from './advance';
import type { blendPoses } from './blend';
import { steered, walks } from './controller';
import type { features } from './features';
import { turned, type Pose, type Signal, type Walker } from './given';
import type { stepOffset } from './offset';
import type { search } from './search';
import type { blendWeights } from './weights';

const scene = scenesOf<{
  blendWeights: typeof blendWeights;
  blendPoses: typeof blendPoses;
  advance: typeof advance;
  stepOffset: typeof stepOffset;
  features: typeof features;
  search: typeof search;
}>();

/** Each clip's turning to the right in rad/s, and its speed. */
const POINTS = [WALK_SPEED, RUN_SPEED].flatMap((speed) =>
  [-1.5, 0, 1.5].map((turning): Vec2 => [turning, speed]),
);
const NAMES = ['Walk', 'Run'].flatMap((gait) => [`${gait} left`, gait, `${gait} right`]);
const TRIANGLES: Vec3[] = [
  [0, 1, 3],
  [1, 4, 3],
  [1, 5, 4],
  [1, 2, 5],
];
const loops = recent(() => POINTS.map(([turning, speed]) => steadyLoop(speed, -turning)));

const WANTED = {
  turning: number({
    label: 'Turning to the right',
    unit: 'rad/s',
    min: -1.5,
    max: 1.5,
    step: 0.05,
    default: -1.2,
  }),
  speed: number({ label: 'Speed', unit: 'm/s', min: 1.1, max: 2.8, step: 0.05, default: 2.7 }),
};

/** With every quaternion's w positive, so that q and −q are drawn and compared alike. */
const signed = (pose: Pose): Pose =>
  pose.map(({ position, rotation }) => ({
    position,
    rotation: scale(rotation, rotation[3] < 0 ? -1 : 1),
  }));
const onFloor = ([x, z]: Vec2): Vec3 => [x, 0, z];

const weights = scene({
  title: 'Six clips, and the weight of each',
  fields: {
    at: vector({
      label: 'Wanted motion',
      min: [-1.5, 1.1],
      max: [1.5, 2.8],
      step: 0.05,
      default: [0.35, 2.5],
    }),
  },
  trace: ({ at }, code) => code.blendWeights(POINTS, TRIANGLES, at),
  sketch: ({ at }) => ({
    stage: { kind: 'plane', x: [-2.2, 2.2], bottom: 0.4 },
    sentence:
      'Clips set out by turning and speed. Each has a circle as wide as its weight, which is red if that is negative.',
    given: TRIANGLES.map((corners) =>
      line(
        corners.map((i) => POINTS[i]),
        { closed: true, tone: 'guide', width: 1 },
      ),
    ),
    over: POINTS.map((point, i) => label(point, NAMES[i], { side: i < 3 ? 'below' : 'above' })),
    draw: (shares) =>
      shares.map((share, i) =>
        line(
          evenlySpaced(0, 2 * Math.PI, 33).map((turn) =>
            add(POINTS[i], polar(0.55 * Math.abs(share), turn)),
          ),
          {
            term: share < -1e-9 ? 'red' : 'clipWeight',
            fill: 0.3,
          },
        ),
      ),
    knobs: [{ field: 'at', term: 'wantedMotion', at }],
  }),
});

const blending = scene({
  title: 'Your blend of six generated loops',
  fields: {
    ...WANTED,
    time: timeField(1, 0.45, { label: 'Phase', unit: '' }),
    view: orbit(50, 10),
  },
  playback: playLoop('time'),
  framewise: true,
  trace({ turning, speed, time }, code) {
    // As in real files, some quaternions have the other sign.
    const poses = loops().map((loop, i) =>
      sampleClip(loop, time * loop.duration).map(({ position, rotation }, joint) => ({
        position,
        rotation: scale(rotation, (i + joint) % 2 ? -1 : 1),
      })),
    );
    const shares = code.blendWeights(POINTS, TRIANGLES, [turning, Math.min(speed, RUN_SPEED)]);
    return signed(code.blendPoses(poses, shares));
  },
  sketch: () => ({
    stage: { kind: 'space', target: [0, 0.9, 0], height: 2.2, floor: 0, view: [50, 10] },
    sentence: 'A walker on the spot, blended from three loops at one phase.',
    given: [],
    draw: (pose) => [mannequin(pose)],
  }),
});

const rootMotion = scene({
  title: 'The blend, let loose on the floor',
  fields: { ...WANTED, time: timeField(2.5, 2), view: orbit(-20, 30) },
  playback: playLoop('time'),
  trace({ turning, speed }, code) {
    const shares = code.blendWeights(POINTS, TRIANGLES, [turning, speed]);
    const strides = loops().map(({ duration }, i) => ({
      seconds: duration,
      length: POINTS[i][1] * duration,
      turn: -POINTS[i][0] * duration,
    }));
    let walker: Walker = { at: [-2, -1], heading: 0.3, phase: 0 };
    const walkers = Array.from(
      { length: 126 },
      (_, i) => (walker = i ? code.advance(walker, strides, shares, 0.02) : walker),
    );
    return { shares, walkers };
  },
  sketch: ({ time }) => ({
    stage: { kind: 'space', target: [0, 0.5, 0], height: 4.6, floor: 0, view: [-20, 30] },
    sentence: 'A character is carried over the floor by the root motion of its blend.',
    given: [],
    draw({ shares, walkers }) {
      const { at, heading, phase } = walkers[Math.round(50 * time)];
      const root = { position: onFloor(at), rotation: jointTurn([0, degrees(heading), 0]) };
      return [
        mannequin(placePose(MANNEQUIN.parents, blendLoops(loops(), shares, phase), root)),
        line(
          walkers.map((walker) => onFloor(walker.at)),
          { term: 'rootTrack', width: 2 },
        ),
      ];
    },
  }),
});

const CLIPS = [
  (t: number): Signal => ({ value: 1 + 0.6 * Math.sin(9 * t), velocity: 5.4 * Math.cos(9 * t) }),
  (t: number): Signal => ({ value: -0.7 + 0.3 * Math.sin(4 * t), velocity: 1.2 * Math.cos(4 * t) }),
];
/** In hundredths of a second. */
const SWITCHES = [70, 160, 178];
const clipAt = (step: number): Signal =>
  CLIPS[SWITCHES.filter((at) => at <= step).length % 2](step / 100);

const inertialization = scene({
  title: 'One joint, through three switches of clip',
  fields: { rate: number({ label: 'Rate', unit: 'rad/s', min: 3, max: 30, step: 1, default: 7 }) },
  trace({ rate }, code) {
    let offset: Signal = { value: 0, velocity: 0 };
    return Array.from({ length: 300 }, (_, step): Vec2 => {
      const switched = SWITCHES.indexOf(step);
      const next = clipAt(step);
      const old = switched < 0 ? next : CLIPS[switched % 2](step / 100);
      offset = code.stepOffset(
        offset,
        { value: old.value - next.value, velocity: old.velocity - next.velocity },
        rate,
        0.01,
      );
      const [time, clip] = [(step + 1) / 100, SWITCHES.filter((at) => at <= step).length % 2];
      return [time, CLIPS[clip](time).value + offset.value];
    });
  },
  sketch: () => ({
    stage: { kind: 'graph', x: [0, 3], y: [-1.8, 2] },
    sentence:
      'Two clips, and a joint that is switched between them three times. Its curve should be smooth.',
    given: CLIPS.map((clip, i) =>
      line(
        evenlySpaced(0, 3, 151).map((t) => [t, clip(t).value]),
        { term: i ? 'secondTake' : 'firstTake', width: 1, opacity: 0.5 },
      ),
    ),
    draw: (points) => [line(points, { term: 'poseOffset', width: 2.5 })],
  }),
});

/** Seen from above, with the character facing up the page. */
const fromAbove = (values: number[], k: number): Vec2 => [-values[k], values[k + 1]];

const describing = scene({
  title: 'A turn, as the character sees it',
  fields: { frame: frameField(24, 7) },
  playback: playLoop('frame', 5),
  trace(_, code) {
    const take = walks().takes[6];
    return take.map((_frame, index) => code.features(take, index));
  },
  sketch: ({ frame }) => ({
    stage: { kind: 'plane', x: [-1.15, 1.15], bottom: -0.55, axes: true },
    sentence:
      'From above, a walker faces up the page. Its feet, their velocities and its path are drawn in its own space.',
    given: [pointer([0, 0], [0, 0.2], { tone: 'guide' })],
    draw(rows): Part[] {
      const values = rows[Math.round(frame)];
      const path = [8, 10, 12].map((k) => fromAbove(values, k));
      return [
        line([[0, 0], ...path], { term: 'pathFeature', width: 1.5 }),
        dots(path, { term: 'pathFeature', radius: 6 }),
        ...[0, 2].flatMap((k) => [
          spot(fromAbove(values, k), { term: 'poseFeature', radius: 7 }),
          pointer(
            fromAbove(values, k),
            add(fromAbove(values, k), scale(fromAbove(values, k + 4), 0.2)),
            { term: 'poseFeature' },
          ),
        ]),
      ];
    },
  }),
});

const START: Vec3 = [-1.2, 0, -1];

const matching = scene({
  title: 'A walker on your features, your search and your offsets',
  fields: {
    first: angle({ label: 'Heading after 1 s', default: 90 }),
    second: angle({ label: 'Heading after 3 s', default: 180 }),
    time: timeField(5, 4.5),
    view: orbit(-15, 28),
  },
  playback: playLoop('time'),
  trace: ({ first, second }, code) =>
    steered(
      code,
      (time) => turned([0, WALK_SPEED], radians(time < 1 ? 0 : time < 3 ? first : second)),
      5,
    ).map((pose) =>
      placePose(MANNEQUIN.parents, pose, { position: START, rotation: [0, 0, 0, 1] }),
    ),
  sketch: ({ time }) => ({
    stage: { kind: 'space', target: [0, 0.6, 0], height: 3.8, floor: 0, view: [-15, 28] },
    sentence:
      'A walker is told to turn, and to turn again. It has only ten short generated takes to do it with.',
    given: [],
    draw: (poses) => [
      mannequin(poses[Math.round(30 * time)]),
      line(
        poses.map(([{ position }]) => [position[0], 0, position[2]]),
        { term: 'rootTrack', width: 2 },
      ),
    ],
  }),
});

export default {
  weights,
  blending,
  'root-motion': rootMotion,
  inertialization,
  features: describing,
  search: matching,
};
