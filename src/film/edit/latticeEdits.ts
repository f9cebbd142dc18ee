// Giving an actor a lattice, and shaping it.
import { add, type Vec3 } from '../../core/math/vector';
import { entriesOf, splitChannel, THINNEST_LATTICE, type Actor, type ByChannel } from '../film';
import { gridPlace, latticeChannel } from '../play/lattice';
import type { Performer } from '../play/Performer';
import { boundsOf, unplaced } from '../puppets/bounds';
import { tidy, type Values } from './keying';

/** What goes with a dragged point: nothing, its whole level, or its level's other sides, outward as it goes outward. */
export const REACHES = ['Point', 'Level', 'Swell'] as const;
export type Reach = (typeof REACHES)[number];

/** The margin round the surface, as a share of its longest side. */
const MARGIN = 0.02;

/** The lattice fits the actor as it is posed at this frame. */
export function withLattice({ actor, rig, pose }: Performer, counts: Vec3, frame: number): Actor {
  const [low, high] = boundsOf(rig, unplaced(pose(frame)));
  const margin = Math.max(THINNEST_LATTICE, ...high.map((x, i) => MARGIN * (x - low[i])));
  // One that stands on its origin keeps its lowest points on the floor.
  const min = tidy(low.map((x, i) => (i === 1 ? x : x - margin))) as Vec3;
  const max = tidy(high.map((x) => x + 2 * THINNEST_LATTICE + margin)) as Vec3;
  return { ...actor, lattice: { min, max, counts } };
}

/** Its keys go with it. */
export function withoutLattice(actor: Actor): Actor {
  const others = <Value>(record: ByChannel<Value>): ByChannel<Value> =>
    Object.fromEntries(entriesOf(record).filter(([name]) => splitChannel(name)[0] !== 'lattice'));
  return {
    ...actor,
    lattice: undefined,
    tracks: others(actor.tracks),
    values: others(actor.values),
  };
}

/** The values after one control point has taken a step, in the lattice's space. */
export function shaped(
  performer: Performer,
  point: number,
  step: Vec3,
  reach: Reach,
  frame: number,
): Values {
  const { lattice } = performer.actor;
  if (!lattice) return {};
  const held = gridPlace(lattice, point);
  /** From −1 at one side to 1 at the other. */
  const side = (place: Vec3, axis: number): number =>
    (2 * place[axis]) / (lattice.counts[axis] - 1) - 1;
  const [x, z] = [side(held, 0), side(held, 2)];
  const [width, , depth] = lattice.max.map((high, axis) => high - lattice.min[axis]);
  // How far the step takes the held point from the level's middle, as a share of where it rests.
  const swell =
    (step[0] * x * width + step[2] * z * depth) / ((x * width) ** 2 + (z * depth) ** 2 || 1);
  return Object.fromEntries(
    performer.latticeOffsets(frame).flatMap((offset, other) => {
      const place = gridPlace(lattice, other);
      if (reach === 'Point' ? other !== point : place[1] !== held[1]) return [];
      const own: Vec3 =
        reach === 'Swell'
          ? [swell * side(place, 0) * width, step[1], swell * side(place, 2) * depth]
          : step;
      return [[latticeChannel(other), add(offset, own)]];
    }),
  );
}

/** The values that put every control point back, of those that have ever been moved. */
export function restedLattice({ tracks, values }: Actor): Values {
  const moved = entriesOf({ ...values, ...tracks } as ByChannel<unknown>).map(([name]) => name);
  const points = moved.filter((name) => splitChannel(name)[0] === 'lattice');
  return Object.fromEntries(points.map((name) => [name, [0, 0, 0]]));
}
