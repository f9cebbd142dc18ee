import { applyRigid, placePose } from '~/core/animation/pose';
import { sampleFrame } from '~/core/animation/sample';
import { DATABASE_RATE } from '~/core/locomotion/database';
import { length, type Vec3 } from '~/core/math/vector';
import { turnVector } from '~/core/rotation/shortest-arc';
import { orbit } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { frameField, playLoop } from '~/model/time';
import { generatedDatabase } from '../database';

const TAKE = 'Run: 90° left 1';
const LAST = 42;

export default defineFigure({
  title: 'The features of one frame',
  summary:
    'Scrub a generated turn. Each frame is described by its feet, its hips and the path ahead of it.',
  fields: { frame: frameField(LAST, 4), view: orbit(-40, 24) },
  playback: playLoop('frame', (3 * LAST) / DATABASE_RATE),
  derive({ frame }) {
    const { takes, poses, roots, features, spread } = generatedDatabase();
    const index = (takes.find(({ name }) => name === TAKE)?.first ?? 0) + Math.round(frame);
    const root = roots[index];
    const values = features[index].map((value, k) => value * spread[k]);
    const space = (k: number): Vec3 => [values[k], values[k + 1], values[k + 2]];
    const level = (k: number): Vec3 => [values[k], 0, values[k + 1]];
    const pose = placePose(poses.skeleton.parents, sampleFrame(poses, index), root);
    return {
      pose,
      centre: applyRigid(root, [0.25, 0, 0.7]),
      moving: [applyRigid(root, space(0)), applyRigid(root, space(3)), pose[0].position].map(
        (at, i) => ({
          at,
          velocity: turnVector(root.rotation, space(6 + 3 * i)),
        }),
      ),
      from: root.position,
      ahead: [0, 2, 4].map((k) => ({
        at: applyRigid(root, level(15 + k)),
        facing: turnVector(root.rotation, level(21 + k)),
      })),
      sentence: `The hips move at ${fixed(length(space(12)), 1)} metres a second. In 0.9 seconds the runner will be ${fixed(values[20], 1)} metres ahead and ${fixed(values[19], 1)} to the left.`,
    };
  },
});
