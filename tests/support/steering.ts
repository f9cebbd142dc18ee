// Steers a motion-matched character round a seeded course, and measures how it goes.
import { MANNEQUIN } from '~/cast/mannequin/skeleton';
import { worldJoint, type Pose } from '~/core/animation/pose';
import type { MotionDatabase } from '~/core/locomotion/database';
import {
  applyFootLocks,
  footSliding,
  updateFootLock,
  type FootLock,
} from '~/core/locomotion/foot-lock';
import { matcherPose, MATCH_WEIGHTS, startMatcher, stepMatcher } from '~/core/locomotion/matcher';
import { turnToward } from '~/core/locomotion/trajectory';
import { seededRandom } from '~/core/math/random';
import { degrees } from '~/core/math/scalar';
import { distance, polar } from '~/core/math/vector';

const DT = 1 / 60;
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** Every two seconds it is told to stand, walk or run, in a new direction. Errors are those as each order ends. */
export function steerRound(database: MotionDatabase, orders: number, weights = MATCH_WEIGHTS) {
  const random = seededRandom(1);
  let matcher = startMatcher();
  let locks: FootLock[] = [];
  const [free, locked]: Pose[][] = [[], []];
  const [headings, speeds]: number[][] = [[], []];
  let jumps = 0;
  for (let order = 0; order < orders; order++) {
    const speed = [1.1, 2.85, 2.85, 0, 2.85, 1.1, 0][order % 7];
    const wanted = polar(speed, 2 * Math.PI * random());
    let from = matcher.root.position;
    for (let step = 0; step < 120; step++) {
      if (step === 90) from = matcher.root.position;
      matcher = stepMatcher(database, matcher, wanted, DT, weights);
      if (matcher.sinceJump === DT) jumps++;
      const pose = matcherPose(database, matcher);
      const down = database.contacts[Math.round(matcher.frame)];
      locks = database.legs.map((leg, i) =>
        updateFootLock(locks[i], worldJoint(MANNEQUIN.parents, pose, leg.ankle), leg, down[i], DT),
      );
      free.push(pose);
      locked.push(applyFootLocks(MANNEQUIN, pose, database.legs, locks));
    }
    if (speed) headings.push(degrees(2 * Math.asin(Math.abs(turnToward(matcher.root, wanted)[1]))));
    speeds.push(Math.abs(distance(from, matcher.root.position) / (30 * DT) - speed));
  }
  return {
    poses: locked,
    sliding: footSliding(MANNEQUIN, free, database.legs, DT),
    slidingLocked: footSliding(MANNEQUIN, locked, database.legs, DT),
    headingError: mean(headings),
    speedError: mean(speeds),
    jumpsPerSecond: jumps / (2 * orders),
  };
}
