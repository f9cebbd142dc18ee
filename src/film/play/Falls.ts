import type { Rigid, Transform } from '../../core/animation/pose';
import {
  add,
  dot,
  length,
  mix,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../../core/math/vector';
import { box3d, type Body3d } from '../../core/rigid3d/body';
import { stepWorld3d, world3d, type World3d } from '../../core/rigid3d/world';
import { slerp } from '../../core/rotation/quaternion';
import { turnVector } from '../../core/rotation/shortest-arc';
import { fallOf, RATE, ridesOn, type Actor, type Span } from '../film';
import { boundsOf, type Bounds } from '../puppets/bounds';
import type { Puppet } from '../puppets/puppet';
import { GRAVITY } from './flight';
import type { Performer } from './Performer';
import { centreOf, propBody, type PropShape } from './propBody';
import { Rebounds } from './Rebounds';

const STEPS_A_FRAME = 5;
const STEP = 1 / (RATE * STEPS_A_FRAME);
/** Kilograms a cubic metre. */
const DENSITY = 300;
/** The share of its spin that a ball on something loses in a second, so that it does not roll for ever. */
const ROLLING_DRAG = 3;
/** Radians a second, at which a cone that has landed on its tip goes over. */
const TOPPLE = 4;
/** The floor's width, in metres. */
const FLOOR = 2000;
/** Where a prop waits while nothing can hit it. */
const UNDERGROUND: Transform = { position: [0, -FLOOR, 0], rotation: [0, 0, 0, 1] };

const boundsKnown = new WeakMap<Puppet, Bounds>();

function shapeOf({ actor, puppet }: Performer): PropShape {
  const bounds = boundsKnown.get(puppet) ?? boundsOf(puppet.body, puppet.idle);
  boundsKnown.set(puppet, bounds);
  return { bounds, round: actor.kind === 'ball' };
}

interface Prop {
  readonly performer: Performer;
  readonly shape: PropShape;
  readonly fall?: Span;
  /** It rides on something that falls, so it cannot also push that. */
  readonly isPassenger: boolean;
  /** From its origin to its centre, in its own axes, as it is let go. */
  arm: Vec3;
  /** Its place on each frame from the start of its fall, as far as that has been worked out. */
  readonly path: Rigid[];
}

/**
 * The film's props as one world of rigid bodies. It is stepped only forward and in fixed steps, and every
 * frame is kept, so a frame is the same whatever was asked before. A prop that is not falling follows its
 * keys, and nothing moves it.
 */
export class Falls {
  /** All that the result depends on, for telling whether an edit has changed it. */
  readonly inputs: readonly unknown[];
  readonly #actors: readonly Actor[];
  readonly #ids: readonly string[];
  readonly #performers: ReadonlyMap<string, Performer>;
  readonly #rebounds = new Rebounds();
  #props: Prop[] = [];
  #world?: World3d;
  #frame = 0;

  /** `performers` need hold the props' only by the time that a frame is asked for. */
  constructor(
    actors: readonly Actor[],
    props: readonly Actor[],
    performers: ReadonlyMap<string, Performer>,
    inputs: readonly unknown[],
  ) {
    [this.#actors, this.#performers, this.inputs] = [actors, performers, inputs];
    this.#ids = props.map(({ id }) => id);
  }

  /** A prop's place at a frame during its fall. */
  at(id: string, frame: number): Rigid {
    const world = (this.#world ??= this.#begin());
    const { fall, path } = this.#props[this.#ids.indexOf(id)];
    const { start, end } = fall as Span;
    const since = Math.min(frame, end) - start;
    while (path.length <= Math.ceil(since)) this.#advance(world);
    const [a, b, share] = [path[Math.floor(since)], path[Math.ceil(since)], since % 1];
    if (a === b) return a;
    return {
      position: mix(a.position, b.position, share),
      rotation: slerp(a.rotation, b.rotation, share),
    };
  }

  #begin(): World3d {
    const performers = this.#ids.map((id) => this.#performers.get(id) as Performer);
    const fallers = performers.filter(({ actor }) => actor.fall).map(({ actor }) => actor.id);
    this.#props = performers.map((performer) => ({
      performer,
      shape: shapeOf(performer),
      fall: fallOf(performer.actor),
      isPassenger: fallers.some((id) => ridesOn(this.#actors, performer.actor.id, id)),
      arm: [0, 0, 0],
      path: [],
    }));
    this.#frame = Math.min(...this.#props.map(({ fall }) => fall?.start ?? Infinity));
    const floor = box3d([0, -FLOOR / 4, 0], [FLOOR, FLOOR / 2, FLOOR], { density: Infinity });
    return { ...world3d([floor]), gravity: [0, -GRAVITY, 0] };
  }

  /** At the velocity that it had over the last frame. */
  #release(prop: Prop): Body3d {
    const { carriage, actor } = prop.performer;
    const [before, now] = [Math.max(0, this.#frame - 1), this.#frame].map((f) => carriage.at(f));
    const unturned = { ...now, rotation: UNDERGROUND.rotation };
    prop.arm = subtract(centreOf(prop.shape, unturned), now.position);
    prop.path.push(now);
    return propBody(prop.shape, now, [before, now], actor.fall?.thrown ?? 1, DENSITY);
  }

  /** On its way to where its keys have it on the next frame. */
  #obstacle({ performer, shape, isPassenger, fall }: Prop): Body3d {
    const placeAt = (frame: number): Transform =>
      isPassenger ? UNDERGROUND : fall ? performer.carriage.at(frame) : performer.pose(frame)[0];
    const [now, next] = [placeAt(this.#frame), placeAt(this.#frame + 1)];
    return propBody(shape, now, [now, next], 1, Infinity);
  }

  #advance(world: World3d): void {
    const { bodies } = world;
    const isFalling = ({ fall }: Prop): boolean =>
      fall !== undefined && fall.start <= this.#frame && this.#frame < fall.end;
    let disturbed = false;
    this.#props.forEach((prop, i) => {
      const { tracks, holds, strips, fall } = prop.performer.actor;
      const old: Body3d | undefined = bodies[i + 1];
      const released = this.#frame === prop.fall?.start;
      if (isFalling(prop) && !released) return;
      const isStill = !fall && !holds.length && !strips.length && !Object.keys(tracks).length;
      if (old && isStill) return;
      const body = (bodies[i + 1] = released ? this.#release(prop) : this.#obstacle(prop));
      disturbed ||=
        released ||
        length(body.velocity) + length(body.spin) > 0 ||
        String(body.half) !== String(old?.half);
    });
    if (disturbed) for (const body of bodies) body.still = 0;
    if (disturbed || bodies.some(({ inverseMass, asleep }) => inverseMass && !asleep))
      for (let step = 0; step < STEPS_A_FRAME; step++) this.#step(world);

    this.#props.forEach((prop, i) => {
      if (!isFalling(prop)) return;
      const { position, orientation } = bodies[i + 1];
      const origin = subtract<Vec3>(position, turnVector(orientation, prop.arm));
      prop.path.push({ position: origin, rotation: [...orientation] });
    });
    this.#frame++;
  }

  #step(world: World3d): void {
    const { bodies } = world;
    const before = bodies.map(({ velocity }): Vec3 => [...velocity]);
    stepWorld3d(world, STEP);
    const bounces = this.#props.map(({ shape, performer }, i) =>
      shape.round && bodies[i + 1].inverseMass ? performer.puppet.bounce : 0,
    );
    this.#rebounds.apply(world, before, [0, ...bounces]);
    const touching = new Set(world.manifolds.flatMap(({ a, b }) => [a, b]));
    bodies.forEach((body, i) => {
      if (!body.inverseMass)
        Object.assign(body.position, add<Vec3>(body.position, scale(body.velocity, STEP)));
      else if (bounces[i - 1] && touching.has(i))
        Object.assign(body.spin, scale(body.spin, 1 - ROLLING_DRAG * STEP));
      else if (touching.has(i) && this.#props[i - 1].performer.actor.kind === 'cone') topple(body);
    });
  }
}

/** The box round a cone could stand on the end where the cone has only a point. */
function topple({ orientation, spin }: Body3d): void {
  const [x, y, z] = turnVector(orientation, [0, 1, 0]);
  if (y > -0.75) return;
  const axis = normalize<Vec3>(Math.abs(x) + Math.abs(z) > 0.02 ? [-z, 0, x] : [0, 0, 1]);
  Object.assign(spin, add<Vec3>(spin, scale(axis, Math.max(0, TOPPLE - dot(spin, axis)))));
}
