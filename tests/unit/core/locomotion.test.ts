import { describe, expect, test } from 'vitest';
import { LEGS, MANNEQUIN } from '~/cast/mannequin/skeleton';
import { RUN_SPEED, WALK_SPEED } from '~/cast/takes/footsteps';
import { gaitPose, RUN, WALK } from '~/cast/takes/gait';
import { alongArc, mirrored, orderedTake, steadyLoop } from '~/cast/takes/locomotion';
import { placeClip } from '~/core/animation/bake';
import { framesOf } from '~/core/animation/clip';
import { IDENTITY, placePose, worldPose, type Pose } from '~/core/animation/pose';
import { sampleClip, sampleFrame } from '~/core/animation/sample';
import { blendMany, blendSpaceWeights } from '~/core/locomotion/blend-space';
import { motionDatabase } from '~/core/locomotion/database';
import { footSliding } from '~/core/locomotion/foot-lock';
import { decayOffset, inertialize, transitionOffset } from '~/core/locomotion/inertialization';
import { bestMatches, startMatcher, stepMatcher } from '~/core/locomotion/matcher';
import { poseDistance, transitionPoints } from '~/core/locomotion/motion-graph';
import { fadeToward } from '~/core/locomotion/state-machine';
import { predictPath } from '~/core/locomotion/trajectory';
import { decay } from '~/core/math/decay';
import { seededRandom } from '~/core/math/random';
import { weightedSum } from '~/core/math/weighted-sum';
import { quaternionFromAxisAngle } from '~/core/rotation/axis-angle';
import { turnVector } from '~/core/rotation/shortest-arc';
import { expectClose } from '../support/close';

const joints = (pose: Pose) => worldPose(MANNEQUIN.parents, pose).map(({ position }) => position);

test('decay is the exponential', () => {
  for (const x of [0, 0.01, 1, 7, 20]) expect(decay(x) / Math.exp(-x)).toBeCloseTo(1, 9);
  expect(decay(1e9)).toBe(0);
});

test('a blend space’s weights rebuild the point, and stay a blend outside it', () => {
  const points = [
    [0, 0],
    [2, 0],
    [0, 1],
    [2, 1],
  ];
  const triangles = [
    [0, 1, 2],
    [1, 3, 2],
  ];
  const random = seededRandom(1);
  for (let i = 0; i < 50; i++) {
    const at = [2 * random(), random()];
    expectClose(weightedSum(points, blendSpaceWeights(points, triangles, at)), at);
  }
  expectClose(blendSpaceWeights(points, triangles, [-1, -1]), [1, 0, 0, 0]);
});

test('many poses blend to the weighted mean of their angles and places', () => {
  const pose = (angle) => [
    { rotation: quaternionFromAxisAngle([0, 1, 0], angle), position: [angle, 0, 0] },
  ];
  const [{ rotation, position }] = blendMany([9, 0, 1, 2].map(pose), [0, 0.2, 0.3, 0.5]);
  expectClose([...rotation, ...position], [...pose(1.3)[0].rotation, 1.3, 0, 0], 1e-6);
});

test('an interrupted fade keeps the others’ proportions', () => {
  expectClose(fadeToward([0.6, 0.2, 0.2], 2, 0.4), [0.3, 0.1, 0.6]);
  expect(fadeToward([0.1, 0.9], 1, 0.4)).toEqual([0, 1]);
});

test('the offset follows its differential equation', () => {
  let [x, v] = [2, 30];
  for (let i = 0; i < 200_000; i++) [x, v] = [x + 1e-6 * v, v - 1e-6 * (81 * x + 18 * v)];
  expectClose(decayOffset(2, 30, 9, 0.2), [x, v], 1e-3);
});

test('an inertialized pose leaves with the old motion’s place and velocity, and ends as the new', () => {
  const h = 1e-5;
  const [old, next] = [(t) => gaitPose(RUN, 0.7 + t), (t) => gaitPose(WALK, 0.2 + t)];
  const offset = transitionOffset([old(0), old(h)], [next(0), next(h)], h);
  const shown = (t) => joints(inertialize(next(t), offset, 15, t));
  expectClose(shown(0), joints(old(0)), 1e-9);
  expect(poseDistance(shown(h), joints(old(h))) / h).toBeLessThan(0.01);
  expectClose(shown(2), joints(next(2)), 1e-9);
});

test('transition points are the low minima away from the diagonal', () => {
  const distances = [
    [0, 5, 5, 1],
    [5, 0, 5, 5],
    [5, 5, 0, 5],
    [3, 5, 5, 0],
  ];
  expect(transitionPoints(distances, 2, 2)).toEqual([[0, 3]]);
  expect(transitionPoints(distances, 4, 2)).toEqual([
    [0, 3],
    [3, 0],
  ]);
});

test('a predicted path turns right round when asked, and stands when not', () => {
  const [, , z] = turnVector(
    predictPath({ root: IDENTITY, speed: 2 }, [0, -2])[8].rotation,
    [0, 0, 1],
  );
  expect(z).toBeLessThan(-0.95);
  expectClose(predictPath({ root: IDENTITY, speed: 0 }, [0, 0])[8].position, [0, 0, 0]);
});

test('foot sliding is the speed of a body that is dragged along standing', () => {
  const poses = [0, 1, 2].map((i) =>
    placePose(MANNEQUIN.parents, MANNEQUIN.rest, alongArc(0.3, 0, i / 10)),
  );
  expect(footSliding(MANNEQUIN, poses, LEGS, 0.1)).toBeCloseTo(0.3, 9);
});

test.each([
  [0, 1.5],
  [WALK_SPEED, 0],
  [WALK_SPEED, -1.5],
  [RUN_SPEED, 1.5],
])('the loop at %d m/s and %d rad/s closes, and keeps its footing on its arc', (speed, turning) => {
  const loop = steadyLoop(speed, turning);
  expectClose(joints(sampleClip(loop, loop.duration)), joints(sampleClip(loop, 0)), 1e-3);
  const poses = framesOf(loop).map((i) =>
    placePose(
      MANNEQUIN.parents,
      sampleFrame(loop, i),
      alongArc(speed, turning, i * loop.frameTime),
    ),
  );
  expect(footSliding(MANNEQUIN, poses, LEGS, loop.frameTime)).toBeLessThan(0.03);
});

describe('a database', () => {
  const turn = orderedTake(WALK_SPEED, [[0.2, WALK_SPEED, 90]], 1.5);
  const database = motionDatabase([turn, mirrored(turn)], LEGS);

  test('has the same features wherever a take was performed', () => {
    // The roots are rounded to a micron, which the path past a take's end magnifies.
    const moved = placeClip(turn, alongArc(3, 1, 2.5));
    expectClose(
      motionDatabase([moved], LEGS).features,
      motionDatabase([turn], LEGS).features,
      2e-3,
    );
  });

  test('finds each frame from its own features', () => {
    for (const frame of [3, 20, 60]) {
      const query = database.features[frame];
      expect(
        bestMatches(
          database,
          query,
          query.map(() => 1),
        )[0],
      ).toEqual({ frame, cost: 0 });
    }
  });

  test('is never played across the end of a take', () => {
    let matcher = startMatcher();
    for (let i = 0; i < 300; i++) {
      matcher = stepMatcher(database, matcher, [1, -1], 1 / 30);
      expect(database.takeOf[Math.floor(matcher.frame - 1)]).toBe(
        database.takeOf[Math.ceil(matcher.frame)],
      );
    }
  });

  test('refuses no takes, and a step that is too long', () => {
    expect(() => motionDatabase([], LEGS)).toThrow('one or more takes');
    expect(() => stepMatcher(database, startMatcher(), [0, 1], 0.1)).toThrow('at most 1/30');
  });
});
