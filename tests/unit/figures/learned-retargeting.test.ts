// The section's claims, and its measures tried on takes whose errors are known.
import { expect, test } from 'vitest';
import { generatedTake } from '~/cast/takes/takes';
import { editClip, placeClip } from '~/core/animation/bake';
import { sampleFrame } from '~/core/animation/sample';
import { distance } from '~/core/math/vector';
import { quaternionFromAxisAngle } from '~/core/rotation/axis-angle';
import { copyAngles, wristOf } from '~/figures/motion-capture/shared-pose-space/bodies';
import { measurer, posesOf } from '~/figures/motion-capture/shared-pose-space/errors';
import { featuresOf, withFeatures } from '~/figures/motion-capture/shared-pose-space/features';
import { examplePairs } from '~/figures/motion-capture/shared-pose-space/training';
import { framesOf } from '../support/frames';

test('a take that floats by 3 cm and drifts by 20 is measured so', () => {
  const wave = generatedTake('wave');
  const moved = editClip(wave, (pose, frame) => {
    const [x, y, z] = pose[0].position;
    return pose.with(0, { ...pose[0], position: [x + frame / 1000, y + 0.03, z] });
  });
  const { hands, slide, floor } = measurer(wave)(posesOf(moved)).errors;
  expect([hands, slide, floor].map((value) => value.toFixed(1))).toEqual(['0.0', '20.0', '3.0']);
});

test('features ignore where a body stands and faces, and give its pose back', () => {
  const run = generatedTake('run');
  const turned = placeClip(run, {
    rotation: quaternionFromAxisAngle([0, 1, 0], 3),
    position: [4, 0, -2],
  });
  const [pose, elsewhere] = [run, turned].map((take) => sampleFrame(take, 20));
  expect(distance(featuresOf(pose), featuresOf(elsewhere))).toBeLessThan(1e-9);
  const blank = copyAngles(elsewhere).map((own, joint) =>
    joint ? { ...own, rotation: [0, 0, 0, 1] } : own,
  );
  const back = withFeatures(blank, featuresOf(copyAngles(pose)));
  expect(distance(wristOf(back, 'Left'), wristOf(copyAngles(elsewhere), 'Left'))).toBeLessThan(
    1e-9,
  );
});

test('there are 1,000 examples of 46 numbers', () => {
  const pairs = examplePairs(7);
  expect([pairs.length, pairs[0][0].length]).toEqual([1000, 46]);
});

test(
  'the network beats copying at the wrists and loses at the feet, and IK beats both',
  { timeout: 60_000 },
  async () => {
    const [wave, walk, untrained] = await framesOf(
      'shared-pose-space',
      {},
      { take: 'walk' },
      { epochs: 0 },
    );
    expect([wave.learned, wave.copied].map(({ errors }) => errors.hands.toFixed(1))).toEqual([
      '1.6',
      '9.7',
    ]);
    expect([walk.learned, walk.copied].map(({ errors }) => Math.round(errors.slide))).toEqual([
      10, 7,
    ]);
    expect(
      Math.max(...Object.values(wave.ik.errors), ...Object.values(walk.ik.errors)),
    ).toBeLessThan(0.05);
    expect(distance(...wave.codes)).toBeLessThan(distance(...untrained.codes) / 10);
  },
);
