import {
  makeRotationTrack,
  sampleRotationTrack,
} from '../curves/rotation-track';
import type { TrackKey } from '../curves/track';
import { makeVectorTrack, sampleVectorTrack } from '../curves/vector-track';
import { normalize, type Vec3, type Vector } from '../math/vector';
import { NO_TURN } from '../rotation/axis-angle';
import type { Quaternion } from '../rotation/quaternion';

/** A node in its parent's space, and the weights of its blend shapes. */
export interface NodePose {
  readonly translation: Vec3;
  readonly rotation: Quaternion;
  readonly scale: Vec3;
  readonly weights: Vector;
}

/** The keys of one property of one node, packed: a file may hold millions. */
export interface ClipChannel {
  readonly node: number;
  readonly path: keyof NodePose;
  readonly between: 'step' | 'linear' | 'cubic';
  /** In order. */
  readonly times: Float32Array;
  /** For each key its value, or if cubic: slope in, value and slope out. */
  readonly values: Float32Array;
}

export interface Clip {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly channels: readonly ClipChannel[];
}

function keyOf(
  { times, values, between }: ClipChannel,
  i: number,
): TrackKey<Vector> {
  const parts = between === 'cubic' ? 3 : 1;
  const size = values.length / times.length / parts;
  const part = (which: number): Vector => {
    const from = (parts * i + which) * size;
    return [...values.subarray(from, from + size)];
  };
  return between === 'cubic'
    ? { time: times[i], value: part(1), tangents: [part(0), part(2)] }
    : { time: times[i], value: part(0), tangents: between };
}

/** Only the two keys round `time` are made into a track. */
export function sampleChannel(channel: ClipChannel, time: number): Vector {
  const { times, path, between } = channel;
  let [low, high] = [0, times.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle;
  }
  const keys = [keyOf(channel, low)];
  if (high > low) keys.push(keyOf(channel, high));
  if (path !== 'rotation')
    return sampleVectorTrack(makeVectorTrack(keys), time);

  const unit = (q: Vector): Quaternion => normalize(q as Quaternion, NO_TURN);
  // Cubic keys keep their signs, since their slopes may mean the long way.
  if (between === 'cubic')
    return unit(sampleVectorTrack(makeVectorTrack(keys), time));
  const turns = keys.map((key) => ({ time: key.time, value: unit(key.value) }));
  const track = makeRotationTrack(turns, { tangents: between });
  return sampleRotationTrack(track, time);
}

/** Whatever the clip does not animate stays as it is at rest. */
export function sampleClip(
  rest: readonly NodePose[],
  { channels }: Clip,
  time: number,
): NodePose[] {
  const pose = [...rest];
  for (const channel of channels) {
    const { node, path } = channel;
    pose[node] = { ...pose[node], [path]: sampleChannel(channel, time) };
  }
  return pose;
}
