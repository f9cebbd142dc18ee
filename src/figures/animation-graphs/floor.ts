// What is drawn on the floor. These are solids, since marks would be drawn over the character.
import { LEGS, MANNEQUIN, SOLE } from '~/cast/mannequin/skeleton';
import { applyRigid, worldJoint, type Pose } from '~/core/animation/pose';
import { add, distance, normalize, scale, type Vec2, type Vec3 } from '~/core/math/vector';
import { turnVector } from '~/core/rotation/shortest-arc';
import { drum, hoop, rod } from '~/scene/shapes';
import { solid, type Finish, type Solid } from '~/scene/solid';
import type { Term } from '~/stage/terms';

export function floorLine(
  points: readonly Vec3[],
  radius: number,
  finish: Finish<Term>,
): Solid<Term>[] {
  const lifted = points.map(([x, , z]): Vec3 => [x, radius, z]);
  return lifted
    .slice(1)
    .flatMap((to, i) =>
      distance(lifted[i], to) > 1e-4 ? [rod(lifted[i], to, radius, finish)] : [],
    );
}

const RINGS = [hoop(1, 0.008, 0.004), hoop(1, 0.06, 0.01)];

export function floorRing([x, , z]: Vec3, radius: number, term: Term): Solid<Term> {
  return solid(
    RINGS[radius > 1 ? 0 : 1],
    { term, opacity: 0.8 },
    { at: [x, 0.003, z], size: radius },
  );
}

export interface Footprint {
  readonly foot: number;
  /** The ball of the foot, and the way that it points, as (x, z). */
  readonly at: Vec2;
  readonly way: Vec2;
  /** It is so near this foot's last print that the foot must have slid. */
  readonly slid: boolean;
}

/** The last `most` prints, after one more for each foot whose ball is on the floor in a new place. */
export function stamped(
  prints: readonly Footprint[],
  pose: Pose,
  most: number,
  shifts?: readonly Vec3[],
): readonly Footprint[] {
  return LEGS.reduce((sofar, leg, foot) => {
    const ankle = worldJoint(MANNEQUIN.parents, pose, leg.ankle);
    const [x, y, z] = add(applyRigid(ankle, SOLE.ball), shifts?.[foot] ?? [0, 0, 0]);
    const last = sofar.findLast((print) => print.foot === foot);
    const moved = last ? distance(last.at, [x, z]) : Infinity;
    if (y > SOLE.radius + 0.002 || moved < 0.03) return sofar;
    const left = turnVector(ankle.rotation, [1, 0, 0]);
    const print: Footprint = {
      foot,
      at: [x, z],
      way: normalize<Vec2>([-left[2], left[0]], [0, 1]),
      slid: moved < 0.12,
    };
    return [...sofar, print].slice(-most);
  }, prints);
}

const DISC = drum(1, 1, 0.05);

/** Those within `reach` of a point, beyond which the floor has faded. */
export function footprintSolids(
  prints: readonly Footprint[],
  centre: Vec3,
  reach: number,
): Solid<Term>[] {
  const near = prints.filter(({ at }) => distance(at, [centre[0], centre[2]]) < reach);
  return near.map(({ at, way, slid }) => {
    const [x, z] = add(at, scale(way, -0.06));
    return solid<Term>(DISC, slid ? { term: 'footSlide' } : { material: 'steel' }, {
      at: [x, slid ? 0.003 : 0.001, z],
      size: [0.045, 0.004, 0.12],
      turn: [
        [way[1], 0, way[0]],
        [0, 1, 0],
        [-way[0], 0, way[1]],
      ],
    });
  });
}
