// What the simulations in space share: a floor, the reader's hand, and plain data to draw.
import { length, subtract, type Vec3 } from '../../core/math/vector';
import { box3d, isActive, type Body3d } from '../../core/rigid3d/body';
import { joint3d, type Joint3d } from '../../core/rigid3d/joints';
import { stepWorld3d, world3d, type World3d } from '../../core/rigid3d/world';
import { matrixFromQuaternion, type Quaternion } from '../../core/rotation/quaternion';
import { follow, STEP_SECONDS, type Hand } from './softBody';
import { ball, block } from '../../scene/shapes';
import { solid, type Finish, type Mesh, type Solid } from '../../scene/solid';

/** The floor, and a fixed body under it that the hand pulls from, come before the toys. */
export const FIRST_TOY = 2;
export const ANCHOR = 1;
const ANCHOR_AT: Vec3 = [0, -5, 0];

export interface Playroom {
  world: World3d;
  held: number;
}

export function playroom(toys: Body3d[], join?: (bodies: Body3d[]) => Joint3d[]): Playroom {
  const fixed = { density: Infinity };
  const bodies = [
    box3d([0, -1, 0], [200, 2, 200], fixed),
    box3d(ANCHOR_AT, [1, 1, 1], fixed),
    ...toys,
  ];
  return { world: world3d(bodies, join?.(bodies)), held: -1 };
}

/** The hand is one more joint, at a toy's centre, that can lift so many times that toy's weight. */
export function stepPlayroom(room: Playroom, { held, hand }: Hand, lifts = 12): void {
  const { bodies, joints } = room.world;
  const toy = bodies[FIRST_TOY + held];
  if (held !== room.held) {
    if (room.held >= 0) joints.pop();
    if (held >= 0)
      joints.push(
        joint3d(bodies, ANCHOR, FIRST_TOY + held, toy.position, {
          strength: (9.8 * lifts) / toy.inverseMass,
        }),
      );
    room.held = held;
  }
  if (held >= 0) {
    const grip = joints[joints.length - 1];
    grip.anchors = [subtract(follow(toy.position, hand, 7), ANCHOR_AT), grip.anchors[1]];
    for (let k = 0; k < 3; k++) toy.spin[k] *= 0.85;
    toy.still = 0;
  }
  stepWorld3d(room.world, STEP_SECONDS);
}

export const toysOf = ({ world }: Playroom): Body3d[] => world.bodies.slice(FIRST_TOY);
export const isSound = (room: Playroom): boolean =>
  toysOf(room).every(({ velocity }) => length(velocity) < 100);
export const isAsleep = (room: Playroom): boolean => !toysOf(room).some(isActive);

export interface DrawnToy {
  at: Vec3;
  orientation: Quaternion;
  half: Vec3;
  round: boolean;
  asleep: boolean;
}

export function drawnToys(room: Playroom): DrawnToy[] {
  return toysOf(room).map(({ position, orientation, half, round, asleep }) => ({
    at: [...position],
    orientation: [...orientation],
    half,
    round,
    asleep,
  }));
}

const blocks = new Map<string, Mesh>();

export function toySolid(
  { at, orientation, half, round }: DrawnToy,
  finish: Finish<never>,
): Solid<never> {
  if (round) return ball(at, half[0], finish);
  const mesh =
    blocks.get(String(half)) ??
    block([2 * half[0], 2 * half[1], 2 * half[2]], 0.12 * Math.min(...half));
  blocks.set(String(half), mesh);
  return solid(mesh, finish, { at, turn: matrixFromQuaternion(orientation) });
}

// prettier-ignore
const PAINTS: Vec3[] = [[0.86, 0.35, 0.14], [0.93, 0.69, 0.14], [0.1, 0.63, 0.5], [0.19, 0.5, 0.83], [0.84, 0.5, 0.72]];
export const paint = (n: number): Finish<never> => ({ colour: PAINTS[n % PAINTS.length] });
