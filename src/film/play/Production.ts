import type { Cloud } from '../../cast/cloud';
import { radians } from '../../core/math/scalar';
import { add, scale, type Vec3 } from '../../core/math/vector';
import type { Camera } from '../../scene/camera';
import { rigSolids } from '../../scene/rigSolids';
import type { Solid } from '../../scene/solid';
import { cameraAt, PROPS, ridesOn, type Actor, type Film } from '../film';
import type { Puppet } from '../puppets/puppet';
import { setNamed, type FilmSet } from '../puppets/sets';
import { Falls } from './Falls';
import type { Viewpoint } from './lens';
import type { Library } from './Library';
import { particlesOf } from './particles';
import { Performer, sameItems, type Casting } from './Performer';
import { SOLVERS, type Solvers } from './solvers';

/** Shadows fall within about this many metres of a point ahead of the camera. */
const SHADOW_RADIUS = 6.5;

/** A frame as the renderer takes it. */
export interface Shot {
  solids: Solid<never>[];
  clouds: Cloud[];
  sky: FilmSet['sky'];
  sun: Vec3;
  camera: Camera;
  ground: { centre: Vec3; radius: number; tile: number };
}

/** A camera or an emitter is seen only while editing. */
export const isCrew = ({ kind }: Actor): boolean => kind === 'camera' || kind === 'emitter';

/** What can fall, and be fallen on: the course's props, and any file but a human body. */
export const isProp = ({ kind }: Actor, { map }: Puppet): boolean =>
  kind === 'file' ? !map : PROPS.some((each) => each === kind);

export function toSun({ sun }: Film): Vec3 {
  const [round, up] = sun.map(radians);
  return [Math.cos(up) * Math.sin(round), Math.sin(up), Math.cos(up) * Math.cos(round)];
}

interface Options {
  stepped?: boolean;
  /** It has the same solvers. */
  previous?: Production;
  solvers?: Solvers;
}

/** A film, ready to show any frame. */
export class Production {
  readonly film: Film;
  /** In the order of the film's actors. */
  readonly performers: readonly Performer[];
  readonly #byId = new Map<string, Performer>();
  readonly #falls?: Falls;

  /** Performers of `previous` that an edit has not touched are kept, with all that they have worked out. */
  constructor(
    film: Film,
    library: Library,
    { stepped = false, previous, solvers = SOLVERS }: Options = {},
  ) {
    this.film = film;
    const partsOf = (actor: Actor): Pick<Casting, 'puppet' | 'takes'> => {
      const puppet = library.puppet(actor, film.files);
      return {
        puppet,
        takes: actor.strips.map(({ take }) => library.take(puppet, take, film.files)),
      };
    };
    const props = film.actors.filter((actor) => isProp(actor, library.puppet(actor, film.files)));
    if (props.some(({ fall }) => fall)) {
      const involved = film.actors.filter(({ id }) =>
        props.some((prop) => prop.id === id || ridesOn(film.actors, prop.id, id)),
      );
      const inputs = involved.flatMap((actor) => [actor, ...Object.values(partsOf(actor)).flat()]);
      const [old, all] = [previous && previous.#falls, [stepped, ...inputs]];
      this.#falls =
        old && sameItems(old.inputs, all) ? old : new Falls(film.actors, props, this.#byId, all);
    }
    const cast = (actor: Actor): Performer => {
      const done = this.#byId.get(actor.id);
      if (done) return done;
      const parents = actor.holds.map(({ parent }) => {
        const carrier = film.actors.find(({ id }) => id === parent);
        return carrier && cast(carrier);
      });
      const falls = actor.fall && props.includes(actor) ? this.#falls : undefined;
      const casting = { actor, ...partsOf(actor), parents, falls, stepped, solvers };
      const old = previous?.performer(actor.id);
      const performer = old?.plays(casting) ? old : new Performer(casting, old);
      this.#byId.set(actor.id, performer);
      return performer;
    };
    this.performers = film.actors.map(cast);
  }

  performer(id: string | undefined): Performer | undefined {
    return this.#byId.get(id ?? '');
  }

  /** Of one camera, or of the one that the cuts choose. */
  viewpoint(frame: number, id = cameraAt(this.film, frame)): Viewpoint {
    const camera = this.#byId.get(id) as Performer;
    const [{ position, rotation }] = camera.pose(frame);
    return { position, rotation, lens: camera.channels.control('lens', frame) };
  }

  /** `cast` is drawn in place of the actors. */
  shot(frame: number, camera: Camera, cast?: Solid<never>[]): Shot {
    const { rig, sky } = setNamed(this.film.set);
    const solids = rigSolids(rig, rig.skeleton.rest).concat(
      cast ?? this.performers.flatMap((each) => (isCrew(each.actor) ? [] : each.solids(frame))),
    );
    const emitters = this.performers.filter(({ actor }) => actor.kind === 'emitter');
    const [x, , z] = add(camera.eye, scale(camera.back, -SHADOW_RADIUS));
    return {
      solids,
      clouds: emitters.map((emitter) => particlesOf(emitter, frame)),
      sky,
      sun: toSun(this.film),
      camera,
      ground: { centre: [x, 0, z], radius: SHADOW_RADIUS, tile: 1 },
    };
  }
}
