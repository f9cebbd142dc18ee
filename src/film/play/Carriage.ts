import {
  applyRigid,
  composeRigid,
  invertRigid,
  type Rigid,
  type Transform,
} from '../../core/animation/pose';
import { smoothstep } from '../../core/math/scalar';
import { add, mix, scale, subtract, type Vec3 } from '../../core/math/vector';
import { NO_TURN } from '../../core/rotation/axis-angle';
import { quaternionConjugate, type Quaternion } from '../../core/rotation/quaternion';
import { composeTurns, turnVector } from '../../core/rotation/shortest-arc';
import { RATE, type Hold } from '../film';
import type { Puppet } from '../puppets/puppet';
import { flight } from './flight';

/** A prop is drawn into a hand over this many frames, and a throw's speed is the mean over as many. */
export const HANDOVER_FRAMES = 3;

/** The part that carries an actor in a hold. */
export interface Carrier {
  at(frame: number): Rigid;
  /** In that part's space, where a hand holds something of this radius. */
  grip(radius: number): Vec3;
}

/** `axes` turns a change in the root's keyed position into the world. */
export type Placed = Transform & { readonly axes: Quaternion };

/** Where the rigid-body solver has it, after the frame `start`. */
export interface Falling {
  readonly start: number;
  readonly at: (frame: number) => Rigid;
}

interface Leg {
  readonly start: number;
  at(frame: number): Placed;
}

/**
 * An actor's place in the world through its holds and its fall. Nothing jumps when it is taken or let go, and its
 * own keys go on moving it from wherever that leaves it.
 */
export class Carriage {
  readonly #own: (frame: number) => Transform;
  readonly #puppet: Puppet;
  readonly #legs: Leg[];

  constructor(
    own: (frame: number) => Transform,
    puppet: Puppet,
    holds: readonly Hold[],
    carrierOf: (hold: Hold) => Carrier | undefined,
    fall?: Falling,
  ) {
    this.#own = own;
    this.#puppet = puppet;
    this.#legs = [{ start: -Infinity, at: (frame) => ({ ...own(frame), axes: NO_TURN }) }];
    const take = (hold: Hold): void => {
      const carrier = carrierOf(hold);
      if (!carrier) return;
      // Not before it is needed, since it may be taken from a fall, which needs the whole cast.
      const before = this.#legAt(hold.start);
      let leg: Leg | undefined;
      const at = (frame: number): Placed =>
        (leg ??= this.#held(hold, carrier, before.at(hold.start))).at(frame);
      const held = { start: hold.start, at };
      this.#legs.push(held, this.#freed(hold, held));
    };
    const fallsAt = fall?.start ?? Infinity;
    holds.filter(({ start }) => start <= fallsAt).forEach(take);
    if (fall) this.#legs.push(this.#fallen(fall, this.#legAt(fall.start)));
    holds.filter(({ start }) => start > fallsAt).forEach(take);
  }

  at(frame: number): Placed {
    return this.#legAt(frame).at(frame);
  }

  #legAt(frame: number): Leg {
    return this.#legs.findLast(({ start }) => start <= frame) as Leg;
  }

  /** Of its own keys, only those of its scale still count. */
  #fallen({ start, at }: Falling, before: Leg): Leg {
    return {
      start,
      at: (frame) =>
        frame === start
          ? before.at(frame)
          : { ...at(frame), scale: this.#own(frame).scale, axes: NO_TURN },
    };
  }

  /** What its own keys have done to it since a frame. */
  #since(start: number): (frame: number) => Transform {
    const first = this.#own(start);
    return (frame) => {
      const now = this.#own(frame);
      const rotation = composeTurns(quaternionConjugate(first.rotation), now.rotation);
      return { rotation, position: subtract(now.position, first.position), scale: now.scale };
    };
  }

  #radius({ scale: size = [1, 1, 1] }: Transform): number {
    return this.#puppet.lift * Math.abs(size[1]);
  }

  #held({ start, grip }: Hold, carrier: Carrier, taken: Placed): Leg {
    const back = invertRigid(carrier.at(start));
    const offset = composeRigid(back, taken);
    const inHand = grip ? carrier.grip(this.#radius(taken)) : offset.position;
    const since = this.#since(start);
    const at = (frame: number): Placed => {
      const [parent, own] = [carrier.at(frame), since(frame)];
      const axes = composeTurns(parent.rotation, back.rotation);
      const seat = mix(
        offset.position,
        inHand,
        start ? smoothstep((frame - start) / HANDOVER_FRAMES) : 1,
      );
      return {
        position: add(applyRigid(parent, seat), turnVector(axes, own.position)),
        rotation: composeTurns(composeTurns(parent.rotation, offset.rotation), own.rotation),
        scale: own.scale,
        axes,
      };
    };
    return { start, at };
  }

  #freed({ start, end, thrown }: Hold, held: Leg): Leg {
    let release: { left: Placed; velocity: Vec3; since: (frame: number) => Transform } | undefined;
    const at = (frame: number): Placed => {
      if (!release) {
        const [left, frames] = [held.at(end), Math.min(HANDOVER_FRAMES, end - start)];
        const moved = subtract(left.position, held.at(end - frames).position);
        release = {
          left,
          velocity: scale(moved, ((thrown ?? 0) * RATE) / frames),
          since: this.#since(end),
        };
      }
      const { left, velocity } = release;
      const own = release.since(frame);
      const flown =
        thrown === undefined
          ? { position: left.position, rotation: NO_TURN }
          : flight(
              left.position,
              velocity,
              this.#radius(left),
              this.#puppet.bounce,
              (frame - end) / RATE,
            );
      return {
        position: add(flown.position, own.position),
        rotation: composeTurns(composeTurns(flown.rotation, left.rotation), own.rotation),
        scale: own.scale,
        axes: NO_TURN,
      };
    };
    return { start: end, at };
  }
}
