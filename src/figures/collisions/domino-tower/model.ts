import { add, distance, normalize, subtract, type Vec3 } from '~/core/math/vector';
import { box3d, type Body3d } from '~/core/rigid3d/body';
import { rotateByQuaternion } from '~/core/rotation/quaternion';
import { orbit, vector } from '~/model/fields';
import { defineSimulation } from '~/model/simulation/simulation';
import { heldField } from '~/model/simulation/softBody';
import { drawnToys, isAsleep, isSound, playroom, stepPlayroom } from '~/model/simulation/playroom';

export const DOMINOES = 50;
const STOREYS = 5;

/** Back along the front, round the left end, and on toward the tower. */
function places(): Vec3[] {
  const path = (t: number): Vec3 => [
    -2.9 + 5.4 * t * t - 0.9 * t,
    0,
    -1.75 * (1.5 * t - 0.5 * t * t * t),
  ];
  const found = [path(-1)];
  for (let t = -1; found.length <= DOMINOES; t += 0.0005)
    if (distance(path(t), found[found.length - 1]) >= 0.235) found.push(path(t));
  return found;
}

const PLACES = places();
const facing = (i: number): Vec3 => normalize(subtract(PLACES[i + 1], PLACES[i]));

function toys(): Body3d[] {
  const dominoes = PLACES.slice(0, DOMINOES).map((place, i) => {
    const [x, , z] = facing(i);
    const options = { orientation: [0, -z, 0, 1 + x], density: 900, friction: 0.35 } as const;
    const push = { velocity: [0.7 * x, 0, 0.7 * z], spin: [3 * z, 0, -3 * x] } as const;
    return box3d(
      add(place, [0, 0.24, 0]),
      [0.07, 0.48, 0.24],
      i ? options : { ...options, ...push },
    );
  });
  // Two thin posts to a storey, and a slab on them. The last domino takes a post away.
  const [x, , z] = facing(DOMINOES - 1);
  const orientation = normalize([0, -z, 0, 1 + x] as const);
  const piece = (offset: Vec3, size: Vec3): Body3d =>
    box3d(add(PLACES[DOMINOES], rotateByQuaternion(orientation, offset)), size, {
      orientation,
      density: 60,
      friction: 0.3,
    });
  const tower = Array.from({ length: STOREYS }, (_, n) => [
    piece([0.05, 0.56 * n + 0.25, 0], [0.06, 0.5, 0.3]),
    piece([0.5, 0.56 * n + 0.25, 0], [0.06, 0.5, 0.3]),
    piece([0.275, 0.56 * n + 0.53, 0], [0.62, 0.06, 0.4]),
  ]);
  return [...dominoes, ...tower.flat()];
}

export default defineSimulation({
  title: 'Dominoes and a tower',
  summary: 'Fifty dominoes run at a tower. Pull any piece about, and rewind.',
  fields: {
    held: heldField(DOMINOES + 3 * STOREYS),
    hand: vector({
      label: 'Hand',
      default: [0, 1, 0],
      min: [-3.6, 0.1, -2.6],
      max: [3.6, 3, 2.6],
      step: 0.01,
      stride: 0.1,
    }),
    view: orbit(8, 24),
  },
  inputs: ['held', 'hand'],
  opensAt: 70,
  init: () => playroom(toys()),
  step: (room, inputs) => stepPlayroom(room, inputs),
  isStable: isSound,
  isAtRest: isAsleep,
  observe(room) {
    const drawn = drawnToys(room);
    const fallen = drawn
      .slice(0, DOMINOES)
      .filter(({ orientation }) => rotateByQuaternion(orientation, [0, 1, 0])[1] < 0.8).length;
    const standing = drawn[drawn.length - 1].at[1] > 2.5;
    return {
      toys: drawn,
      fallen,
      standing,
      sentence: `${fallen} of ${DOMINOES} dominoes have fallen, and the tower ${standing ? 'stands' : 'is down'}.`,
    };
  },
});
