// A film as plain data that is never changed in place. Times are in frames from 0, lengths in
// metres, and angles in degrees, as an animator types them.
import type { JointMap } from '../core/animation/humanoid/joint-map';
import type { UpAxis } from '../core/animation/humanoid/up-axis';
import type { Vec2, Vec3, Vector } from '../core/math/vector';
import type { Quaternion } from '../core/rotation/quaternion';
import type { KeyMode } from '../model/channel';

/** Frames a second. */
export const RATE = 24;
export const ASPECT = 16 / 9;

export const FILM_LIMITS = {
  frames: 120 * RATE,
  actors: 40,
  keys: 200_000,
  /** Of each in a whole film: strips, pins, holds, cuts and files. */
  items: 300,
  springs: 60,
  /** No value of a key is larger. */
  size: 100_000,
  /** Of its file, with its characters and takes. */
  megabytes: 150,
};

export const CHARACTERS = ['mannequin', 'hopper', 'face'] as const;
export const PROPS = ['ball', 'plane', 'box', 'plinth', 'stool', 'cone', 'hat'] as const;
export const KINDS = [...CHARACTERS, ...PROPS, 'camera', 'emitter', 'file'] as const;
export const SETS = ['park', 'stage', 'gallery', 'moon'] as const;
export const EFFECTS = ['confetti', 'sparks', 'dust', 'bubbles'] as const;

export type Kind = (typeof KINDS)[number];
export type SetName = (typeof SETS)[number];
export type Effect = (typeof EFFECTS)[number];

export interface Key {
  readonly frame: number;
  readonly value: Vector;
  readonly mode: KeyMode;
  /** Per frame, arriving and leaving. They count only in the modes `free` and `broken`. */
  readonly slopes?: readonly [Vector, Vector];
}

export type Property = 'position' | 'rotation' | 'scale' | 'control' | 'lattice';

/**
 * What a track animates: a property of a part, or a control by its name. A part's values are added
 * to its pose from the takes, so zero, or a scale of 1, changes nothing. `lattice:<number>` is how far
 * that control point has moved.
 */
export type Channel = `${Property}:${string}`;

export type ByChannel<Value> = Readonly<Partial<Record<Channel, Value>>>;

/** The frames from `start` to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A take on the timeline. It loops if it is longer than the part that it plays. */
export interface Strip extends Span {
  /** A generated take's name, `clip:<number>` for the character's own, or `file:<name>`. */
  readonly take: string;
  /** The part of the take that it plays, in seconds. */
  readonly trim: Vec2;
  readonly speed: number;
  /** The frames over which it fades in and out, where no other strip overlaps it. */
  readonly fade: number;
}

/** Holds a hand or a foot at a place in the world. */
export interface Pin extends Span {
  readonly part: string;
  readonly position: Vec3;
  readonly rotation: Quaternion;
}

/** While it lasts, the actor is the child of another's part. */
export interface Hold extends Span {
  readonly parent: string;
  readonly part: string;
  /** It is drawn into the hand, and does not keep its distance. */
  readonly grip: boolean;
  /** Once let go it flies at this multiple of its speed, and bounces. Without one it stays. */
  readonly thrown?: number;
}

export interface Spring {
  readonly part: string;
  readonly frequency: number;
  readonly decay: number;
  readonly amount: number;
}

/** From this frame a prop is a rigid body, until a later hold takes it. */
export interface Fall {
  readonly start: number;
  /** It leaves at this multiple of the velocity and spin that it had. */
  readonly thrown: number;
}

/** The least side of a lattice, and the most control points along one. */
export const THINNEST_LATTICE = 0.001;
export const MOST_LATTICE_POINTS = 4;

/** A box of control points, in the space of the actor's root. */
export interface ActorLattice {
  readonly min: Vec3;
  readonly max: Vec3;
  readonly counts: Vec3;
}

export interface Actor {
  readonly id: string;
  readonly name: string;
  readonly kind: Kind;
  /** For the kind `file`, the name of one of the film's files. */
  readonly file?: string;
  /** `#rrggbb`. */
  readonly colour?: string;
  readonly effect?: Effect;
  readonly rotations: 'quaternion' | 'euler';
  /** Each has at least one key, in order, and no two on one frame. */
  readonly tracks: ByChannel<readonly Key[]>;
  /** For channels that have no track. */
  readonly values: ByChannel<Vector>;
  readonly strips: readonly Strip[];
  readonly pins: readonly Pin[];
  /** In order, and no two overlap. */
  readonly holds: readonly Hold[];
  readonly springs: readonly Spring[];
  readonly lattice?: ActorLattice;
  /** It counts only for a prop. */
  readonly fall?: Fall;
}

export interface Cut {
  readonly frame: number;
  readonly camera: string;
}

/** A character or a take of the reader's, known by what it holds. */
export interface FilmFile {
  readonly name: string;
  readonly kind: 'character' | 'take';
  readonly digest: string;
  readonly joints?: JointMap;
  readonly up?: UpAxis;
}

export interface Film {
  readonly title: string;
  /** Its last frame. */
  readonly frames: number;
  readonly set: SetName;
  /** Round from the front, and up from the horizon. */
  readonly sun: Vec2;
  /** At least one is a camera. */
  readonly actors: readonly Actor[];
  /** In order. Before the first, the first camera films. */
  readonly cuts: readonly Cut[];
  readonly files: readonly FilmFile[];
}

/** The part that carries all of an actor. */
export const ROOT = 'Root';

export function splitChannel(channel: Channel): [Property, string] {
  const colon = channel.indexOf(':');
  return [channel.slice(0, colon) as Property, channel.slice(colon + 1)];
}

export function entriesOf<Value>(record: ByChannel<Value>): [Channel, Value][] {
  return Object.entries(record) as [Channel, Value][];
}

export function keyCount({ actors }: Film): number {
  const tracks = actors.flatMap((actor) => entriesOf(actor.tracks));
  return tracks.reduce((sum, [, keys]) => sum + keys.length, 0);
}

/** The frames from the one at which an actor is let go to the one at which it is picked up again. */
export function fallOf({ fall, holds }: Actor): Span | undefined {
  if (!fall) return undefined;
  const caught = holds.find(({ start }) => start > fall.start);
  return { start: fall.start, end: caught?.start ?? FILM_LIMITS.frames };
}

/** The id of the camera that films a frame. */
export function cameraAt({ cuts, actors }: Film, frame: number): string {
  const cut = cuts.findLast((each) => each.frame <= frame);
  return cut?.camera ?? (actors.find(({ kind }) => kind === 'camera') as Actor).id;
}

/** Whether `rider` is ever carried by `carrier`, directly or by way of others. */
export function ridesOn(actors: readonly Actor[], rider: string, carrier: string): boolean {
  const parentsOf = (id: string): string[] =>
    actors.find((actor) => actor.id === id)?.holds.map(({ parent }) => parent) ?? [];
  const above = new Set(parentsOf(rider));
  for (const id of above) for (const parent of parentsOf(id)) above.add(parent);
  return above.has(carrier);
}
