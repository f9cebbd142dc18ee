import { expect, test } from 'vitest';
import { frameCount } from '~/core/animation/clip';
import { sampleFrame } from '~/core/animation/sample';
import { BIND_POSE, mannequinBody } from '~/cast/mannequin/body';
import { mannequin } from '~/cast/mannequin/mannequin';
import { stretchedMannequin } from '~/cast/mannequin/rig';
import { deformRig } from '~/core/animation/rig';
import { posedMesh } from '~/scene/posedMesh';
import { JOINT, MANNEQUIN, mannequinPose, SOLE } from '~/cast/mannequin/skeleton';
import { finish } from '~/cast/gradual';
import { egg, sculpting } from '~/scene/sculpt';
import { jumpPose } from '~/cast/takes/actions';
import { gaitPose, RUN, WALK } from '~/cast/takes/gait';
import { generatedTake, TAKE_NAMES } from '~/cast/takes/takes';
import { applyRigid, worldPose } from '~/core/animation/pose';
import { degrees, evenlySpaced } from '~/core/math/scalar';
import { identity } from '~/core/math/matrix';
import { add, cross, distance, dot, normalize, scale, subtract } from '~/core/math/vector';
import { expectClose } from '../support/close';

const mannequinMesh = (pose) => posedMesh(mannequin(pose));
const inWorld = (pose) => worldPose(MANNEQUIN.parents, pose);
const vertices = ({ positions }) =>
  Array.from({ length: positions.length / 3 }, (_, i) => [...positions.subarray(3 * i, 3 * i + 3)]);

test('a sculpted egg is closed, faces outward, and has its volume', () => {
  const mesh = finish(
    sculpting(egg([0.1, 0, 0], [1, 0.6, 0.5]), [-1.2, -1, -1], [1.4, 1, 1], 0.05),
  );
  const points = vertices(mesh);
  let volume = 0;
  for (let i = 0; i < mesh.indices.length; i += 3) {
    const [a, b, c] = [...mesh.indices.subarray(i, i + 3)].map((index) => points[index]);
    volume += dot(a, cross(b, c)) / 6;
  }
  expectClose(volume, (4 / 3) * Math.PI * 0.3, 0.005);
  expect(points.length - mesh.indices.length / 6, 'Euler characteristic').toBe(2);
});

test('the bind pose leaves the skin where it is, and no triangle spans the body', () => {
  const { mesh } = mannequinBody();
  expectClose([...mannequinMesh(BIND_POSE).positions], [...mesh.positions], 1e-6);
  const posed = vertices(mannequinMesh(sampleFrame(generatedTake('run'), 14)));
  const sides = [...mesh.indices].map((from, i) =>
    distance(posed[from], posed[mesh.indices[i - (i % 3) + ((i + 1) % 3)]]),
  );
  expect(Math.max(...sides)).toBeLessThan(0.1);
});

test.each(TAKE_NAMES)('in the %s, what touches the floor neither slides nor sinks', (name) => {
  const take = generatedTake(name);
  const soles = (frame) => {
    const world = inWorld(sampleFrame(take, frame));
    return ['Left', 'Right'].flatMap((side) => [
      applyRigid(world[JOINT[`${side}Ankle`]], SOLE.heel),
      world[JOINT[`${side}Toe`]].position,
    ]);
  };
  let touches = 0;
  for (let frame = 1; frame < frameCount(take); frame++) {
    const before = soles(frame - 1);
    for (const [i, point] of soles(frame).entries()) {
      expect(point[1] - SOLE.radius).toBeGreaterThan(-0.003);
      if (Math.max(point[1], before[i][1]) > SOLE.radius + 1e-4) continue;
      touches++;
      expect(distance(point, before[i])).toBeLessThan(0.002);
    }
  }
  expect(touches).toBeGreaterThan(frameCount(take) / 2);
});

function kneeBends(gait, from, to) {
  return evenlySpaced(from, to, 41).map((phase) => {
    const world = inWorld(gaitPose(gait, phase));
    const span = distance(world[JOINT.LeftHip].position, world[JOINT.LeftAnkle].position);
    return degrees(2 * Math.acos(Math.min(1, span / 0.84)));
  });
}

// The published angles are those listed in docs/characters.md.
test.each([
  ['walking, at contact', WALK, 0, 0, 10],
  ['walking, as it takes the weight', WALK, 0, 0.3, 20],
  ['walking, at toe-off', WALK, 0.6, 0.6, 40],
  ['walking, in the swing', WALK, 0.6, 1, 60],
  ['running, at contact', RUN, 0, 0, 25],
  ['running, in mid-stance', RUN, 0, 0.3, 40],
  ['running, in the swing', RUN, 0.4, 1, 90],
])('the knee is within 6° of the published bend, %s', (_, gait, from, to, published) => {
  expect(Math.abs(Math.max(...kneeBends(gait, from, to)) - published)).toBeLessThan(6);
});

test('the knee never locks, and the jump falls freely', () => {
  for (const gait of [WALK, RUN]) expect(Math.min(...kneeBends(gait, 0, 1))).toBeGreaterThan(1);
  const [a, b, c] = [1.3, 1.4, 1.5].map((time) => jumpPose(time)[0].position[1]);
  expectClose((a - 2 * b + c) / 0.01, -9.8, 1e-6);
});

/** How many times the surface wraps round a point: the solid angles of its triangles, over 4π. */
function windingNumber({ positions, indices }, point) {
  const from = vertices({ positions }).map((vertex) => normalize(subtract(vertex, point)));
  let sum = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [from[indices[i]], from[indices[i + 1]], from[indices[i + 2]]];
    sum += Math.atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
  }
  return sum / (2 * Math.PI);
}

test.each([
  ['hanging', [0, 0, -85]],
  ['raised', [0, 0, 75]],
  ['swung overhead', [-165, 0, -75]],
  ['twisted', [-100, 0, 0]],
])('with its arm %s, the shoulder is still 9 cm thick', (_, angles) => {
  const pose = mannequinPose({ LeftShoulder: angles });
  const [mesh, { position }] = [mannequinMesh(pose), inWorld(pose)[JOINT.LeftShoulder]];
  for (const axis of identity(3)) {
    for (const reach of [-0.045, 0.045])
      expect(windingNumber(mesh, add(position, scale(axis, reach)))).toBeGreaterThan(0.5);
  }
});

test('a mannequin with longer shins is as much taller', () => {
  const heightOf = (shins) => {
    const rig = stretchedMannequin(MANNEQUIN.names.map((name) => (/Ankle/.test(name) ? shins : 1)));
    const heights = vertices(deformRig(rig, rig.skeleton.rest)[0]).map(([, y]) => y);
    return Math.max(...heights) - Math.min(...heights);
  };
  expectClose(heightOf(1.5) - heightOf(1), 0.21, 0.005);
});
