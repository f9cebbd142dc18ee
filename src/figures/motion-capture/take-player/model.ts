import { recent } from '~/cast/recent';
import { worldPose, type Pose } from '~/core/animation/pose';
import { evenlySpaced } from '~/core/math/scalar';
import type { Vec2 } from '~/core/math/vector';
import { frameCount, type Clip } from '~/core/animation/clip';
import { sampleClip } from '~/core/animation/sample';
import { BVH_LIMITS, channelName } from '~/formats/bvh/bvh';
import { readBvh } from '~/formats/bvh/readBvh';
import { writeBvh } from '~/formats/bvh/writeBvh';
import { number, orbit } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { clipNamed, recordingOf, RECORDINGS, takeField, type Recording } from '~/model/takes';
import { progressField } from '~/model/time';

/** A generated take is written out and read back, so that what plays is the text that is shown. */
const asFile = recent((take: Clip) => recordingOf(readBvh(writeBvh(take))));

export function recordingNamed(name: string): Recording {
  return RECORDINGS.get(name) ?? asFile(clipNamed(name));
}

const isLow = recent((duration: number, poseAt: (time: number) => Pose) =>
  evenlySpaced(0, duration, 24).some((time) => poseAt(time)[0].position[1] < 0.35),
);

/** The graph shows this much of a long take, round the present. */
const WINDOW_SECONDS = 6;

export default defineFigure({
  title: 'Inside a take',
  summary:
    'Scrub a take beside one joint’s curves and its lines of BVH, or drop in a file of your own.',
  fields: {
    take: takeField('walk'),
    joint: number({
      label: 'Joint',
      min: 0,
      max: BVH_LIMITS.joints,
      step: 1,
      whole: true,
      default: 14,
    }),
    progress: progressField(23),
    view: orbit(-60, 10),
  },
  made: ['take'],
  // Files number their joints differently, so the same part of the body stays chosen.
  constrain(next, previous) {
    if (next.take === previous.take || next.joint !== previous.joint) return next;
    const [from, to] = [previous, next].map(({ take }) => recordingNamed(take).map);
    const part = Object.keys(from).find((name) => from[name] === previous.joint);
    return { ...next, joint: to[part ?? ''] ?? next.joint };
  },
  playback: {
    field: 'progress',
    seconds: ({ take }) => Math.max(0.5, recordingNamed(take).source.duration),
    loops: true,
  },
  *warm({ take }) {
    yield void clipNamed(take);
  },
  derive(state) {
    const { bvh, source, onMannequin } = recordingNamed(state.take);
    const { skeleton, frameTime } = bvh.clip;
    const frames = frameCount(source);
    const joint = Math.min(state.joint, skeleton.names.length - 1);
    const time = (source.duration * state.progress) / 100;
    const frame = Math.round(time / frameTime);
    const [width, first] = [bvh.channels, bvh.channels.slice(0, joint)].map((some) =>
      some.reduce((sum, own) => sum + own.length, 0),
    );
    const valueAt = (row: number, column: number): number => bvh.values[row * width + column] ?? 0;

    const start = WINDOW_SECONDS * Math.floor(Math.max(0, time - frameTime) / WINDOW_SECONDS);
    const end = Math.min(start + WINDOW_SECONDS, Math.max(source.duration, frameTime));
    const rows = evenlySpaced(start, end, 100).map((t) =>
      Math.min(frames - 1, Math.round(t / frameTime)),
    );
    const channels = bvh.channels[joint].map((channel, i) => ({
      ...channel,
      name: channelName(channel),
      now: valueAt(frame, first + i),
      curve:
        channel.kind === 'rotation'
          ? rows.map((row): Vec2 => [row * frameTime, valueAt(row, first + i)])
          : [],
    }));
    return {
      skeleton: source.skeleton,
      world: worldPose(skeleton.parents, sampleClip(source, time)),
      onMannequin: onMannequin?.(time),
      lies: Boolean(onMannequin && isLow(source.duration, onMannequin)),
      joint,
      text: {
        isRoot: skeleton.parents[joint] < 0,
        offset: skeleton.rest[joint].position,
        frameCount: frames,
        frameTime,
        frame,
        width,
        first,
      },
      channels,
      time,
      window: [start, end] as Vec2,
      sentence: `Frame ${frame + 1} of ${frames}, in a take of ${skeleton.names.length} joints and ${width} channels.`,
    };
  },
});
