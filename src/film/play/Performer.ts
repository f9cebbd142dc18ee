import { aboutY } from '../../cast/jointTree';
import { addPose, poseDifference } from '../../core/animation/blend';
import {
  composeTransforms,
  IDENTITY,
  worldJoint,
  worldPose,
  type Pose,
  type Transform,
} from '../../core/animation/pose';
import type { Rig } from '../../core/animation/rig';
import { add, distance, scale, subtract, type Vec3 } from '../../core/math/vector';
import { quaternionConjugate } from '../../core/rotation/quaternion';
import { composeTurns, turnVector } from '../../core/rotation/shortest-arc';
import { rigSolids } from '../../scene/rigSolids';
import type { Finish, Solid } from '../../scene/solid';
import { fallOf, ROOT, splitChannel, type Actor, type Channel } from '../film';
import { painted } from '../puppets/model';
import type { Puppet } from '../puppets/puppet';
import { byFrame } from './byFrame';
import { Carriage, type Carrier } from './Carriage';
import { Channels } from './Channels';
import type { Falls } from './Falls';
import { latticeChannel, latticed, restingPoints } from './lattice';
import { Layers } from './Layers';
import { pinned } from './pins';
import type { Solvers } from './solvers';
import { springOn } from './springs';
import type { Take } from './take';
import { Travel } from './Travel';

/** All that an actor's motion depends on. */
export interface Casting {
  readonly actor: Actor;
  readonly puppet: Puppet;
  /** For each strip, and for each hold. */
  readonly takes: readonly (Take | undefined)[];
  readonly parents: readonly (Performer | undefined)[];
  /** Only for a prop that falls. */
  readonly falls?: Falls;
  readonly stepped: boolean;
  readonly solvers: Solvers;
}

export const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);

function travelInputs({
  actor: { strips, tracks, values, rotations },
  takes,
  stepped,
}: Casting): unknown[] {
  const root = (['rotation:Root', 'scale:Root'] as const).map(
    (name) => tracks[name] ?? values[name],
  );
  return [strips, rotations, stepped, ...root, ...takes];
}

/**
 * One actor's pose at any frame, whatever was asked before: takes, then controls, keys, springs and
 * pins. Poses are local poses of the puppet's rig, whose root is in the world.
 */
export class Performer {
  readonly casting: Casting;
  readonly actor: Actor;
  readonly puppet: Puppet;
  /** In the actor's colour. */
  readonly rig: Rig;
  readonly channels: Channels;
  readonly layers: Layers;
  readonly carriage: Carriage;
  readonly pose: (frame: number) => Pose;
  /** Before springs and pins. */
  readonly keyed: (frame: number) => Pose;
  readonly #travel: Travel;
  readonly #keyedParts: (readonly [string, number])[];
  readonly #controlled: boolean;

  /** It takes over from `previous` whatever an edit has left as it was. */
  constructor(casting: Casting, previous?: Performer) {
    const { actor, puppet, takes, parents, falls, stepped, solvers } = (this.casting = casting);
    [this.actor, this.puppet] = [actor, puppet];
    const looksSame = previous?.puppet === puppet && previous.actor.colour === actor.colour;
    this.rig = looksSame
      ? previous.rig
      : actor.colour
        ? painted(puppet.rig, actor.colour)
        : puppet.rig;
    this.channels = new Channels(actor, puppet, stepped, solvers);
    this.layers = new Layers(actor.strips, takes);
    const travelsSame =
      previous && sameItems(travelInputs(previous.casting), travelInputs(casting));
    this.#travel = travelsSame ? previous.#travel : new Travel(this.layers, this.channels);

    const used = (Object.keys({ ...actor.tracks, ...actor.values }) as Channel[]).map(splitChannel);
    const moved = new Set(
      used.flatMap(([property, name]) =>
        property === 'control' || property === 'lattice' ? [] : name,
      ),
    );
    this.#controlled = used.some(([property]) => property === 'control');
    this.#keyedParts = [...puppet.parts].filter(([name, joint]) => joint > 0 && moved.has(name));
    this.carriage = new Carriage(
      (frame) => this.#ownPlace(frame),
      puppet,
      actor.holds,
      (hold) => parents[actor.holds.indexOf(hold)]?.carrier(hold.part),
      falls && actor.fall && { start: actor.fall.start, at: (frame) => falls.at(actor.id, frame) },
    );

    this.keyed = byFrame((frame) => this.#withKeys(frame), 100);
    const springs = actor.springs.map((spring) => springOn(puppet, spring, this.keyed));
    this.pose = byFrame((frame) => {
      const sprung = springs.reduce((pose, spring) => spring(pose, frame), this.keyed(frame));
      return pinned(puppet, actor.pins, sprung, frame, solvers);
    }, 100);
  }

  plays(casting: Casting): boolean {
    const inputs = ({ actor, puppet, stepped, takes, parents, falls }: Casting): unknown[] => [
      actor,
      falls,
      puppet,
      stepped,
      ...takes,
      ...parents,
    ];
    return sameItems(inputs(this.casting), inputs(casting));
  }

  /** The body's own pose from its takes and controls, to which keys are added. It has no root. */
  base(frame: number): Pose {
    const { idle, posed } = this.puppet;
    const played = this.layers.pose(idle, frame);
    if (!posed || !this.#controlled) return played;
    const set = posed((name) => this.channels.control(name, frame));
    return played === idle ? set : addPose(played, poseDifference(idle, set));
  }

  world(joint: number, frame: number): Transform {
    return worldJoint(this.rig.skeleton.parents, this.pose(frame), joint);
  }

  /** Whether the rigid-body solver places it at this frame, and not its keys. */
  isFalling(frame: number): boolean {
    const fall = this.casting.falls && fallOf(this.actor);
    return fall !== undefined && fall.start < frame && frame <= fall.end;
  }

  /** How far each control point of its lattice has moved. */
  latticeOffsets(frame: number): Vec3[] {
    const points = this.actor.lattice ? restingPoints(this.actor.lattice) : [];
    return points.map((_, i) => this.channels.value(latticeChannel(i), frame) as Vec3);
  }

  /** As it is drawn, with one solid for each of its rig's parts. */
  solids(frame: number, finish?: Finish<never>): Solid<never>[] {
    return this.bent(rigSolids(this.rig, this.pose(frame), finish), frame);
  }

  /** Its posed solids, after any lattice. */
  bent(solids: Solid<never>[], frame: number): Solid<never>[] {
    const [{ lattice }, offsets] = [this.actor, this.latticeOffsets(frame)];
    if (!lattice || !offsets.flat().some(Boolean)) return solids;
    return latticed(solids, this.pose(frame)[0], lattice, offsets);
  }

  /** One of its parts, for another actor to ride on. */
  carrier(part: string): Carrier {
    const joint = this.puppet.parts.get(part) ?? 0;
    return { at: (frame) => this.world(joint, frame), grip: (radius) => this.#palm(joint, radius) };
  }

  /** A hand holds a thing beyond its wrist and toward the body, where its palm is when idle. */
  #palm(joint: number, radius: number): Vec3 {
    const hand = this.puppet.limbs.find(({ end, isFoot }) => end === joint && !isFoot);
    if (!hand) return [0, 0, 0];
    const root = { ...IDENTITY, scale: this.#ownPlace(0).scale };
    const world = worldPose(this.rig.skeleton.parents, [root, ...this.puppet.idle]);
    const [elbow, wrist] = [world[hand.middle].position, world[joint].position];
    const inward = -Math.sign(wrist[0]) * (radius + 0.06 * distance(elbow, wrist));
    const seat = add(scale(subtract(wrist, elbow), 0.45), [inward, 0, 0]);
    return turnVector(quaternionConjugate(world[joint].rotation), seat);
  }

  #ownPlace(frame: number): Transform {
    const { rotation, position, scale: size } = this.channels.transform(ROOT, frame);
    const { offset, heading } = this.#travel.at(frame);
    return {
      rotation: composeTurns(aboutY(heading), rotation),
      position: add(position, offset),
      scale: size,
    };
  }

  #withKeys(frame: number): Pose {
    const pose = [this.carriage.at(frame) as Transform].concat(this.base(frame));
    for (const [name, joint] of this.#keyedParts) {
      const [own, key] = [pose[joint], this.channels.transform(name, frame)];
      pose[joint] = {
        ...composeTransforms(own, key),
        position: add(own.position, key.position),
        weights: own.weights,
      };
    }
    return pose;
  }
}
