import { describe, expect, test } from 'vitest';
import { refitGuess } from '~/core/control/cross-entropy';
import { pdTorque } from '~/core/control/pd';
import { seededRandom } from '~/core/math/random';
import { degrees } from '~/core/math/scalar';
import { dot, normalize, scale } from '~/core/math/vector';
import { rotateByQuaternion } from '~/core/rotation/quaternion';
import { twistAngle } from '~/core/rotation/swing-twist';
import { inertiaWith } from '~/figures/physics-characters/arm';
import { standingBiped, stepBiped } from '~/figures/physics-characters/biped';
import capture from '~/figures/physics-characters/capture-point/model';
import { DOLL } from '~/figures/physics-characters/doll';
import hits from '~/figures/physics-characters/hit-reactions/model';
import arm from '~/figures/physics-characters/pd-arm/model';
import stand from '~/figures/physics-characters/ragdoll-joints/model';
import cloud, { rewardOf } from '~/figures/physics-characters/search-cloud/model';
import walkers, { GAITS } from '~/figures/physics-characters/shoved-walker/model';
import stable from '~/figures/physics-characters/stable-pd/model';
import stair from '~/figures/physics-characters/stair-ragdoll/model';
import { defaultState } from '~/model/state';
import { expectClose } from '../support/close';

const SLOW = { timeout: 60_000 };
const frameOf = (model, state = {}, uses = model.uses) =>
  model.derive({ ...defaultState(model.fields), ...state }, uses);

/** In degrees, read from the skeleton's pose and not from the solver's joints. */
function pastLimits(pose) {
  return Math.max(
    ...DOLL.parts
      .slice(1)
      .flatMap(({ joint, limit: { bone, middle, swing, twist = Infinity }, hinge }) => {
        const { rotation } = pose[joint];
        const between = (u, v) => Math.acos(Math.min(1, dot(normalize(u), normalize(v))));
        return [
          between(rotateByQuaternion(rotation, bone), middle) - swing,
          Math.abs(twistAngle(rotation, bone)) - twist,
          hinge ? between(rotateByQuaternion(rotation, hinge), hinge) : 0,
        ].map(degrees);
      }),
  );
}

function worstOver(model, state, steps) {
  let worst = 0;
  for (let step = 0; step <= steps; step++) {
    const { pose, run } = frameOf(model, { ...state, step });
    expect(run.blewUp).toBe(false);
    worst = Math.max(worst, pastLimits(pose));
  }
  return worst;
}

describe('the ragdoll', () => {
  test('has 14 parts, which weigh 70 kg', () =>
    expectClose(
      [DOLL.parts.length, DOLL.parts.reduce((sum, { mass }) => sum + mass, 0)],
      [14, 70],
      1e-9,
    ));

  test.each([0.5, 1.2, 3])(
    'keeps its limits down the stairs at %f m/s, and goes to sleep',
    SLOW,
    (push) => {
      expect(worstOver(stair, { push }, 200)).toBeLessThan(5);
      expect(frameOf(stair, { push, step: 600 }).run.halts).toBe(true);
    },
  );

  test('is far out of them when they are off', () =>
    expect(worstOver(stair, { limits: false }, 120)).toBeGreaterThan(40));

  test.each([
    ['on the stairs', stair, 2],
    ['on its stand', stand, 1],
  ])('keeps them when it is hauled about %s', SLOW, (_, model, reach) => {
    const random = seededRandom(5);
    const log = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => [
      [40 * n + 1, 'held', 1 + Math.floor(13 * random())],
      [40 * n + 1, 'hand', [reach * (2 * random() - 1), 0.2 + 2 * random(), random() - 0.5]],
    ]);
    expect(
      worstOver(model, { log: [[0, 'held', -1], [0, 'hand', [0, 1, 0]], ...log] }, 330),
    ).toBeLessThan(5);
  });
});

test('the arm droops, rings and settles as the text says', () => {
  expectClose(inertiaWith(3), 1.56, 1e-9);
  expectClose(frameOf(arm).short, 21, 0.5);
  expectClose(frameOf(arm, { kp: 400, kd: 50 }).short, 4, 0.1);
  const { short, overshoot } = frameOf(arm, { kd: 22, compensated: true });
  expectClose([short, overshoot], [0, 0], 0.01);
  expect(frameOf(arm, { kd: 0 }).sentence).toMatch(/still moving/);
  const weak = {
    pdTorque: (now, target, gains, forward) =>
      pdTorque(now, target, { ...gains, maxTorque: 25 }, forward),
  };
  expect(frameOf(arm, { kd: 22, compensated: true }, weak).now).toBeLessThan(0);
});

test('plain PD blows up just where its stability number passes 4, and stable PD never does', () => {
  const growth = (kp) => {
    const { plain } = frameOf(stable, { kp });
    return Math.abs((plain[20][1] - 1) / (plain[18][1] - 1));
  };
  expect([growth(245) < 1, growth(250) > 1]).toEqual([true, true]);
  expect([245, 250].map((kp) => /blows/.test(frameOf(stable, { kp }).sentence))).toEqual([
    false,
    true,
  ]);
  expectClose(frameOf(stable, { kp: 1000 }).stable[20][1], 1, 1e-3);
});

test(
  'the tracker follows to a centimetre, sags when weak, and falls with nothing holding its hips',
  SLOW,
  () => {
    expect(frameOf(hits, { strength: 100, step: 140 }).error).toBeLessThan(0.015);
    expect(frameOf(hits, { strength: 12, step: 140 }).error).toBeGreaterThan(0.05);
    expect(
      frameOf(hits, { strength: 100, help: false, step: 260 }).pose[0].position[1],
    ).toBeLessThan(0.3);
    const log = [
      [0, 'strength', 0],
      [90, 'strength', 60],
    ];
    expect(frameOf(hits, { log, throwing: false, step: 90 }).error).toBeGreaterThan(0.5);
    expect(frameOf(hits, { log, throwing: false, step: 300 }).error).toBeLessThan(0.05);
  },
);

test('a foot on the capture point stops the pendulum', () => {
  expect(
    [0.25, 0.364, 0.45].map(
      (foot) => frameOf(capture, { foot }).sentence.match(/short|rest|far/)[0],
    ),
  ).toEqual(['short', 'rest', 'far']);
});

test(
  'the walker with foot placement takes 100 N s either way, at any moment of its step',
  SLOW,
  () => {
    const falls = (gait, shove) =>
      [0, 1, 2, 3, 4].filter((moment) => {
        const biped = standingBiped(0);
        for (let step = -720 - 18 * moment; step < 1200; step++)
          stepBiped(biped, gait, step >= 0 && step < 48 ? 5 * shove : 0);
        return biped.fallen > 0;
      }).length;
    expect([-100, 0, 100].map((shove) => falls(GAITS[0], shove))).toEqual([0, 0, 0]);
    expect([-100, 0].map((shove) => falls(GAITS[1], shove))).toEqual([5, 0]);
    expect([-160, -100, 80].map((shove) => frameOf(walkers, { shove, step: 500 }).falls)).toEqual([
      [1, 1],
      [0, 1],
      [0, 0],
    ]);
    const heedless = { swingTarget: (usual, ahead, _, cd) => usual + cd * ahead };
    const alone = (uses) => frameOf(walkers, { shove: 0, step: 1200 }, uses);
    expectClose(alone(heedless).walkers[0].hips[0] / alone().walkers[0].hips[0], 2, 0.2);
    expect(alone({ swingTarget: (usual) => usual }).falls[0]).toBeGreaterThan(0);
  },
);

test('the search finds the gains that trying them all does, and stalls if its spread is halved', () => {
  let best = -Infinity;
  for (let kp = 10; kp <= 400; kp += 10)
    for (let kd = 2; kd <= 80; kd += 2) best = Math.max(best, rewardOf([kp, kd], 2e-4));
  const { mean } = frameOf(cloud, { done: 30 });
  expectClose(rewardOf(mean, 2e-4), best, 0.01);
  expect(frameOf(cloud, { done: 30, effort: 'cheap' }).mean[0]).toBeGreaterThan(2 * mean[0]);
  const timid = (guess, elite) => ({
    mean: refitGuess(guess, elite).mean,
    spread: scale(refitGuess(guess, elite).spread, 0.5),
  });
  expect(frameOf(cloud, { done: 30 }, { refitGuess: timid }).mean[0]).toBeGreaterThan(2 * mean[0]);
});

test('once the arm rests, the push alone holds it up, unless gravity is cancelled', () => {
  const [plain, helped] = [false, true].map((compensated) => {
    const { push, brake, holding } = frameOf(arm, { kd: 22, compensated }).parts;
    return [push, brake, holding].map((curve) => curve.at(-1)[1]);
  });
  expectClose(plain, [plain[2], 0, plain[2]], 0.01);
  expectClose(helped, [0, 0, 5 * 9.81 * 0.6 * Math.cos(Math.PI / 9)], 0.05);
});
