import { armAngles, mannequinPose } from '~/cast/mannequin/skeleton';
import { ragdollPose } from '~/core/control/ragdoll';
import { clamp, degrees, evenlySpaced } from '~/core/math/scalar';
import { add, cross, dot, normalize, perpendicular, scale, type Vec3 } from '~/core/math/vector';
import { quaternionFromAxisAngle } from '~/core/rotation/axis-angle';
import { rotateByQuaternion } from '~/core/rotation/quaternion';
import { orbit, toggle, vector } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { drawnToys, FIRST_TOY, isAsleep, isSound, toysOf } from '~/model/simulation/playroom';
import { defineSimulation } from '~/model/simulation/simulation';
import { heldField } from '~/model/simulation/softBody';
import { DOLL } from '../doll';
import { dollRoom, PART_COUNT, stepDoll } from '../dollRoom';

export const [FOREARM, SHIN] = [10, 7];
const RADIUS = 0.3;
const FLOATING = mannequinPose(
  {
    LeftHip: [-45, 0, 12],
    LeftKnee: [60, 0, 0],
    RightHip: [0, 0, -6],
    RightKnee: [12, 0, 0],
    ...armAngles('Left', 10, 55, 30),
    ...armAngles('Right', 15, 70, 60),
  },
  [0, 1.2, 0],
);

const nameOf = (part: number): string =>
  DOLL.skeleton.names[DOLL.parts[part].joint].replace(/(?<=.)[A-Z]/, ' $&').toLowerCase();

export default defineSimulation({
  title: 'The joints of a ragdoll',
  summary: 'Pull any part of a weightless ragdoll, and see how far its joint will go.',
  fields: {
    skin: toggle({ label: 'Show the skin', default: false }),
    held: heldField(PART_COUNT),
    hand: vector({
      label: 'Hand',
      default: [0, 1.4, 0],
      min: [-1.2, 0.1, -1.2],
      max: [1.2, 2.3, 1.2],
      step: 0.01,
      stride: 0.1,
    }),
    view: orbit(52, 8),
  },
  inputs: ['held', 'hand'],
  init() {
    const room = dollRoom(FLOATING, { friction: 1.5 });
    const { bodies } = room.world;
    bodies[FIRST_TOY] = { ...bodies[FIRST_TOY], inverseMass: 0, inverseMoments: [0, 0, 0] };
    room.world.gravity = [0, 0, 0];
    // The trunk and neck spring back, so that a pull on an arm moves mostly the arm.
    for (const { motor } of room.world.joints.slice(0, 3))
      Object.assign(motor ?? {}, { kp: 150, kd: 20 });
    return { ...room, chosen: SHIN };
  },
  step(room, inputs) {
    // The pelvis is fixed, and has no joint of its own.
    if (inputs.held > 0) room.chosen = inputs.held;
    for (const { velocity } of toysOf(room)) for (let k = 0; k < 3; k++) velocity[k] *= 0.9;
    stepDoll(room, { ...inputs, held: inputs.held || -1 }, 70);
  },
  isStable: isSound,
  isAtRest: isAsleep,
  observe(room) {
    const { bodies, joints } = room.world;
    const ranges = [room.chosen, joints[room.chosen - 1].a - FIRST_TOY]
      .filter((part) => part > 0)
      .flatMap((part) => {
        const { a, b, anchors, hinge, limit } = joints[part - 1];
        if (!limit) return [];
        const inWorld = (body: number, own: Vec3): Vec3 =>
          rotateByQuaternion(bodies[body].orientation, own);
        const pivot = add(bodies[a].position, inWorld(a, anchors[0]));
        const [middle, bone] = [inWorld(a, limit.axes[0]), inWorld(b, limit.axes[1])];
        const turned = (axis: Vec3, angle: number, v: Vec3): Vec3 =>
          rotateByQuaternion(quaternionFromAxisAngle(axis, angle), v);
        const edge = turned(normalize(cross(middle, perpendicular(middle))), limit.swing, middle);
        const rim = evenlySpaced(-1, 1, 33)
          .map((t) =>
            hinge
              ? turned(inWorld(a, hinge[0]), t * limit.swing, middle)
              : turned(middle, Math.PI * t, edge),
          )
          .map((direction) => add(pivot, scale(direction, RADIUS)));
        const left = Math.max(0, degrees(limit.swing - Math.acos(clamp(dot(middle, bone), -1, 1))));
        const name = nameOf(part);
        return {
          pivot,
          rim,
          tip: add(pivot, scale(bone, RADIUS)),
          hinged: Boolean(hinge),
          said: `The ${name} is a ${hinge ? 'hinge' : 'ball joint'}, ${left < 1 ? 'at' : `${fixed(left, 0)}° from`} its limit.`,
        };
      });
    return {
      pose: ragdollPose(DOLL, toysOf(room)),
      parts: drawnToys(room),
      chosen: room.chosen,
      ranges,
      sentence: ranges.map(({ said }) => said).join(' '),
    };
  },
});
