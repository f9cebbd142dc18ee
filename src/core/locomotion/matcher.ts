// Motion matching. Which frame plays, and where, depends only on arithmetic and square roots.
import {
  composeRigid,
  IDENTITY,
  placePose,
  type Pose,
} from '../animation/pose';
import { sampleClip } from '../animation/sample';
import { clamp } from '../math/scalar';
import { length, type Vec2, type Vector } from '../math/vector';
import { DATABASE_RATE, rootStep, type MotionDatabase } from './database';
import {
  FEATURE_GROUPS,
  featureWeights,
  matchCost,
  pathFeatures,
  type MatchWeights,
} from './features';
import {
  inertialize,
  transitionOffset,
  type PoseOffset,
} from './inertialization';
import {
  predictPath,
  steerToward,
  turnedBy,
  turnToward,
  type Mover,
} from './trajectory';

/** A character that is moved by motion matching. Its `speed` is the one that its path is predicted from. */
export interface Matcher extends Mover {
  /** In the database, perhaps between two. */
  readonly frame: number;
  /** Of the last jump, and the seconds since that and since the last search. */
  readonly offset?: PoseOffset;
  readonly sinceJump: number;
  readonly sinceSearch: number;
}

/** A frame of a database, and how badly it fits. */
export interface Match {
  readonly frame: number;
  readonly cost: number;
}

export const MATCH_WEIGHTS: MatchWeights = { pose: 1, path: 4, facing: 2 };
const SEARCH_INTERVAL = 0.1;
/** A jump must save this much cost. */
const JUMP_COST = 0.15;
/** The last frames of a take are never jumped to, nor those this near to the one playing. */
const MARGIN = 6;
const SPRING_RATE = 18;
/** The most by which the root is turned beyond its take, in radians for each metre that it goes. */
const STEERING = 0.7;

/** A character at the origin, facing +z, on a frame of its database. */
export function startMatcher(frame: number = 0): Matcher {
  return {
    root: IDENTITY,
    speed: 0,
    frame,
    sinceJump: 0,
    sinceSearch: SEARCH_INTERVAL,
  };
}

/** The features to look for: the pose's from the frame that is playing, and the path's from the player. */
export function matchQuery(
  { features, spread }: MotionDatabase,
  matcher: Matcher,
  wanted: Vec2,
): number[] {
  const [first] = FEATURE_GROUPS.path;
  const path = pathFeatures(matcher.root, predictPath(matcher, wanted));
  return [
    ...features[Math.round(matcher.frame)].slice(0, first),
    ...path.map((value, k) => value / spread[first + k]),
  ];
}

/** The cheapest frame of each take, the best first. It tries them all, but for the last fifth of a second. */
export function bestMatches(
  { takes, features }: MotionDatabase,
  query: Vector,
  weights: Vector,
  costOf: typeof matchCost = matchCost,
): Match[] {
  const best = takes.map(({ first, last }) => {
    let match = { frame: first, cost: costOf(query, features[first], weights) };
    for (let frame = first + 1; frame <= last - MARGIN; frame++) {
      const cost = costOf(query, features[frame], weights);
      if (cost < match.cost) match = { frame, cost };
    }
    return match;
  });
  return best.sort((a, b) => a.cost - b.cost);
}

/** The local pose `ahead` seconds from now, in the space that the root has now. */
function poseAhead(
  database: MotionDatabase,
  matcher: Matcher,
  ahead: number,
): Pose {
  const { frame, offset, sinceJump } = matcher;
  const later = frame + ahead * DATABASE_RATE;
  const played = sampleClip(database.poses, later / DATABASE_RATE);
  const pose = offset
    ? inertialize(played, offset, SPRING_RATE, sinceJump + ahead)
    : played;
  if (!ahead) return pose;
  return placePose(
    database.poses.skeleton.parents,
    pose,
    rootStep(database, frame, later),
  );
}

/** The character's local pose, with its hips in the world. */
export function matcherPose(database: MotionDatabase, matcher: Matcher): Pose {
  return placePose(
    database.poses.skeleton.parents,
    poseAhead(database, matcher, 0),
    matcher.root,
  );
}

function jumped(
  database: MotionDatabase,
  matcher: Matcher,
  frame: number,
  dt: number,
): Matcher {
  const landed = { ...matcher, frame, offset: undefined, sinceJump: 0 };
  const motion = (own: Matcher): [Pose, Pose] => [
    poseAhead(database, own, 0),
    poseAhead(database, own, dt),
  ];
  return {
    ...landed,
    offset: transitionOffset(motion(matcher), motion(landed), dt),
  };
}

/** The character `dt` seconds later, for a wanted velocity (x, z) in m/s. `dt` is at most 1/30 s. */
export function stepMatcher(
  database: MotionDatabase,
  matcher: Matcher,
  wanted: Vec2,
  dt: number,
  weights: MatchWeights = MATCH_WEIGHTS,
  costOf: typeof matchCost = matchCost,
): Matcher {
  if (!(dt > 0 && dt <= 1 / DATABASE_RATE))
    throw new RangeError('Take steps of more than 0 and at most 1/30 s.');
  let next = matcher;

  // Step 1. Now and then, search. Jump if that is cheaper than playing on, or if the take is ending.
  const playing = Math.round(next.frame);
  const ending = next.frame + 2 > database.takes[database.takeOf[playing]].last;
  if (ending || next.sinceSearch > SEARCH_INTERVAL - dt / 2) {
    const [query, each] = [
      matchQuery(database, next, wanted),
      featureWeights(weights),
    ];
    const [best] = bestMatches(database, query, each, costOf);
    const saving = costOf(query, database.features[playing], each) - best.cost;
    if (
      ending ||
      (saving > JUMP_COST && Math.abs(best.frame - playing) >= MARGIN)
    )
      next = jumped(database, next, best.frame, dt);
    next = { ...next, sinceSearch: 0 };
  }

  // Step 2. Play on, with root motion. No take has just the right turn, so add a little.
  const frame = next.frame + dt * DATABASE_RATE;
  const step = rootStep(database, next.frame, frame);
  const root = composeRigid(next.root, step);
  const most = STEERING * length(step.position);
  return {
    ...next,
    frame,
    root: turnedBy(
      root,
      clamp(8 * dt * turnToward(root, wanted)[1], -most, most),
    ),
    speed: steerToward(next, wanted, dt).speed,
    sinceJump: next.sinceJump + dt,
    sinceSearch: next.sinceSearch + dt,
  };
}
