// The numbers and claims of the chapter, tried on its figures.
import { describe, expect, test } from 'vitest';
import { JOINT } from '~/cast/mannequin/skeleton';
import { generatedTake } from '~/cast/takes/takes';
import { trimClip } from '~/core/animation/bake';
import { decayOffset } from '~/core/locomotion/inertialization';
import { MATCH_WEIGHTS } from '~/core/locomotion/matcher';
import { poseDistance } from '~/core/locomotion/motion-graph';
import { nextState } from '~/core/locomotion/state-machine';
import { distance, length } from '~/core/math/vector';
import { generatedDatabase } from '~/figures/animation-graphs/database';
import { readTakes } from '~/figures/animation-graphs/matched-runner/readTakes';
import { TAKE_SETS } from '~/figures/animation-graphs/matched-runner/takeSets';
import { writeBvh } from '~/formats/bvh/writeBvh';
import { defaultState } from '~/model/state';
import { modelOf } from '../../support/catalogue';
import { steerRound } from '../../support/steering';

async function frameOf(id, state = {}, uses?) {
  const model = await modelOf(id);
  return model.derive({ ...defaultState(model.fields), ...state }, uses ?? model.uses);
}

test('a full override stops the legs, and a full additive layer does not', async () => {
  const kneeMoves = async (mode) => {
    const [a, b] = await Promise.all(
      [1.5, 1.75].map((time) => frameOf('layered-wave', { mode, time, mask: Array(21).fill(1) })),
    );
    return distance(a.pose[JOINT.LeftKnee].rotation, b.pose[JOINT.LeftKnee].rotation);
  };
  expect(await kneeMoves('override')).toBeLessThan(0.01);
  expect(await kneeMoves('additive')).toBeGreaterThan(0.2);
});

test('asking the blend space for 2 m/s gives 1.84', async () => {
  const { made, centre } = await frameOf('blend-space', { at: [0, 2], step: 60 });
  expect(made[1]).toBeCloseTo(1.84, 2);
  expect(centre[2]).toBeCloseTo(1.84, 2);
});

test('code slides at 54 cm/s and root motion misses by 1.44 m, unless they want the same', async () => {
  const [code, root] = (await frameOf('root-motion-turn')).ways;
  expect(code.sliding).toBeCloseTo(54, 0);
  expect(code.miss).toBeCloseTo(0, 6);
  expect(root.miss).toBeCloseTo(1.44, 2);
  for (const { sliding, miss } of (await frameOf('root-motion-turn', { goal: [2.1, 2.1] })).ways) {
    expect(sliding).toBeLessThan(1.5);
    expect(miss).toBeLessThan(0.01);
  }
});

describe('the state machine', () => {
  test('flickers with one threshold, and not with two', async () => {
    const shaky = { speed: 2, shaky: true, step: 600 };
    expect(
      (await frameOf('state-machine', { ...shaky, up: 2, down: 2 })).changes.length,
    ).toBeGreaterThan(12);
    expect((await frameOf('state-machine', shaky)).changes).toEqual([]);
  });

  test('jumps from a walk and comes back, but not from a run', async () => {
    const log = [
      [0, 'jumps', 0],
      [60, 'jumps', 1],
    ];
    const stateAt = async (speed, step) =>
      (await frameOf('state-machine', { speed, step, log, jumps: 1 })).state;
    expect([await stateAt(1.1, 70), await stateAt(1.1, 200), await stateAt(2.8, 70)]).toEqual([
      3, 1, 2,
    ]);
  });

  test('never runs if any arrow may be taken from anywhere', async () => {
    const anywhere = (arrows, state, values) =>
      nextState(
        arrows.map((arrow) => ({ ...arrow, from: state })),
        state,
        values,
      );
    expect((await frameOf('state-machine', { speed: 3 }, { nextState: anywhere })).state).toBe(1);
  });
});

test('the cut is 60°, the spring has no step, and 4% is left after 5/ω', async () => {
  expect((await frameOf('inertialized-joint')).sentence).toContain('60 degrees');
  const steepest = async (method) => {
    const { shown } = await frameOf('inertialized-joint', { method });
    return Math.max(...shown.slice(1).map(([, angle], i) => Math.abs(angle - shown[i][1])));
  };
  expect(await steepest('cut')).toBeGreaterThan(55);
  expect(await steepest('spring')).toBeLessThan(5);
  expect(decayOffset(1, 0, 14, 5 / 14)[0]).toBeCloseTo(0.04, 2);
});

test('the distance matrix opens on a transition, and its window tells near frames apart', async () => {
  const { points, apart } = await frameOf('distance-matrix');
  expect(points).toContainEqual([3.16, 1.72]);
  expect((await frameOf('distance-matrix', { jump: [3.16, 1.36] })).apart).toBeGreaterThan(
    4 * apart,
  );
  expect((await frameOf('distance-matrix', { jump: [1, 0.24], window: false })).apart).toBeCloseTo(
    4.8,
    1,
  );
  expect((await frameOf('distance-matrix', { jump: [1, 0.24] })).apart).toBeCloseTo(13.5, 1);
  const flat = (cloud) => cloud.map(([x, y]) => [x, y, 0]);
  const blind = await frameOf(
    'distance-matrix',
    {},
    { poseDistance: (a, b) => poseDistance(flat(a), flat(b)) },
  );
  expect(blind.points.length).toBeGreaterThan(2 * points.length);
});

describe('the matcher', { timeout: 60_000 }, () => {
  test('has 56 takes and 2,784 frames of 27 features', () => {
    const { takes, features } = generatedDatabase();
    expect([takes.length, features.length, features[0].length]).toEqual([56, 2784, 27]);
  });

  test('obeys, and slides at 12 cm/s, or 2 with its feet locked', () => {
    const { sliding, slidingLocked, headingError, speedError } = steerRound(
      generatedDatabase(),
      60,
    );
    expect([sliding, slidingLocked].map((speed) => Math.round(100 * speed))).toEqual([12, 2]);
    expect(headingError).toBeLessThan(4);
    expect(speedError).toBeLessThan(0.05);
  });

  test('skates with no weight on the pose, and stands with none on the rest', async () => {
    expect(
      steerRound(generatedDatabase(), 10, { ...MATCH_WEIGHTS, pose: 0 }).slidingLocked,
    ).toBeGreaterThan(0.3);
    expect(
      length((await frameOf('matched-runner', { path: 0, facing: 0, step: 240 })).centre),
    ).toBeLessThan(0.01);
  });

  test('comes to rest once it is told to stand', async () => {
    const log = [
      [0, 'stick', [2.7, 0.9]],
      [100, 'stick', [0, 0]],
    ];
    expect((await frameOf('matched-runner', { stick: [0, 0], log, step: 1200 })).run.halts).toBe(
      true,
    );
  });

  test('runs afresh on a reader’s files once they arrive, and names those left out', async () => {
    const file = (clip, name) => new File([writeBvh(clip)], name);
    const files = [
      file(generatedTake('walk'), 'stroll.bvh'),
      file(trimClip(generatedTake('run'), 0, 0.2), 'blink.bvh'),
      new File(['Hello'], 'notes.txt'),
    ];
    const state = { takes: 'file:stroll.bvh', step: 100 };
    expect((await frameOf('matched-runner', state)).playing.name).not.toMatch(/^stroll/);
    const set = await readTakes(files, () => {});
    TAKE_SETS.set(state.takes, set);
    expect((await frameOf('matched-runner', state)).playing.name).toMatch(/^stroll/);
    expect(set.note).toBe('2 of 3 files left out. blink.bvh: It is shorter than 0.4 s.');
    await expect(readTakes(files.slice(2), () => {})).rejects.toThrow(/^notes\.txt: /);
  });
});
