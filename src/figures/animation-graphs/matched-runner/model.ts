import { MANNEQUIN } from '~/cast/mannequin/skeleton';
import { applyRigid, composeRigid, invertRigid, worldJoint } from '~/core/animation/pose';
import { DATABASE_RATE, pathAhead, type MotionDatabase } from '~/core/locomotion/database';
import { featureWeights, matchCost } from '~/core/locomotion/features';
import { applyFootLocks, updateFootLock, type FootLock } from '~/core/locomotion/foot-lock';
import {
  bestMatches,
  MATCH_WEIGHTS,
  matcherPose,
  matchQuery,
  startMatcher,
  stepMatcher,
} from '~/core/locomotion/matcher';
import { predictPath } from '~/core/locomotion/trajectory';
import { add, length, mix, scale, subtract, type Vec2, type Vec3 } from '~/core/math/vector';
import { choice, number, orbit, toggle, vector, type NumberField } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { defineSimulation } from '~/model/simulation/simulation';
import { generatedDatabase, standingFrame } from '../database';
import { stamped, type Footprint } from '../floor';
import { footballAt, rolled } from './football';
import { TAKE_SETS } from './takeSets';

const DT = 1 / 60;
/** In m/s. Less than the first asks the runner to stand. */
export const [DEAD_ZONE, TOP_SPEED] = [0.55, 2.85];
const CANDIDATES = 4;

/** A frame of a take: the costs of its pose, path and facing, and where it would lead. */
export interface Candidate {
  name: string;
  time: number;
  costs: readonly number[];
  path: readonly Vec3[];
}

const databaseNamed = (takes: string): MotionDatabase =>
  TAKE_SETS.get(takes)?.database ?? generatedDatabase();

/** What a stick asks for: nothing near its middle, and otherwise between a walk and the top speed. */
export function wantedOf(stick: Vec2): Vec2 {
  const speed = length(stick);
  return speed < DEAD_ZONE ? [0, 0] : scale(stick, Math.min(TOP_SPEED, Math.max(1, speed)) / speed);
}

const weight = (label: string, opening: number): NumberField =>
  number({ label, min: 0, max: 8, step: 0.1, default: opening });

export default defineSimulation({
  title: 'A runner steered by motion matching',
  summary:
    'Drag in the ring, or use the arrow keys. Ten times a second, it searches its takes for the frame that fits.',
  fields: {
    stick: vector({
      label: 'Wanted velocity',
      unit: 'm/s',
      parts: ['x', 'z'],
      min: [-3, -3],
      max: [3, 3],
      step: 0.05,
      default: [2.7, 0.9],
    }),
    pose: weight('Pose', MATCH_WEIGHTS.pose),
    path: weight('Path', MATCH_WEIGHTS.path),
    facing: weight('Facing', MATCH_WEIGHTS.facing),
    locked: toggle({ label: 'Lock the feet', default: true }),
    search: toggle({ label: 'Show the search', default: false }),
    takes: choice<string>({
      label: 'Takes',
      options: { generated: 'Generated takes' },
      files: true,
      default: 'generated',
    }),
    view: orbit(0, 27),
  },
  inputs: ['stick', 'pose', 'path', 'facing', 'locked'],
  setup: ['takes'],
  made: ['takes'],
  uses: { matchCost },
  opensAt: 62,
  shelved: ({ takes }) => TAKE_SETS.get(takes),
  init: ({ takes }) => ({
    matcher: startMatcher(standingFrame(databaseNamed(takes))),
    locks: [] as FootLock[],
    prints: [] as readonly Footprint[],
    football: footballAt(3, 1.1),
    camera: { at: [0, 0, 0] as Vec3, velocity: [0, 0, 0] as Vec3 },
    stillFor: 0,
  }),
  step(world, { stick, takes, locked, ...weights }, uses) {
    const database = databaseNamed(takes);
    const before = world.matcher.root.position;
    const matcher = stepMatcher(
      database,
      world.matcher,
      wantedOf(stick),
      DT,
      weights,
      uses.matchCost,
    );
    const pose = matcherPose(database, matcher);
    const down = database.contacts[Math.round(matcher.frame)];
    world.matcher = matcher;
    world.locks = database.legs.map((leg, i) =>
      updateFootLock(
        world.locks[i],
        worldJoint(MANNEQUIN.parents, pose, leg.ankle),
        leg,
        locked && down[i],
        DT,
      ),
    );
    world.prints = stamped(
      world.prints,
      pose,
      30,
      world.locks.map(({ shift }) => shift),
    );

    const { position } = matcher.root;
    const running = scale(subtract(position, before), 1 / DT);
    const velocity = mix(world.camera.velocity, running, 0.12);
    world.camera = { at: mix(add(world.camera.at, scale(velocity, DT)), position, 0.06), velocity };
    world.football = rolled(world.football, position, running, DT);
    const [x, , z] = world.football.velocity;
    world.stillFor =
      length(running) + length([x, z]) < 0.1 && length(stick) < DEAD_ZONE ? world.stillFor + DT : 0;
  },
  isStable: ({ matcher }) => length(matcher.root.position) < 1e5,
  isAtRest: ({ stillFor }, { stick }) => stillFor > 1 && length(stick) < DEAD_ZONE,
  observe({ matcher, locks, prints, football, camera }, state, uses) {
    const database = databaseNamed(state.takes);
    const { takes, takeOf, roots, features, legs } = database;
    const wanted = wantedOf(state.stick);
    const played = matcherPose(database, matcher);
    const query = matchQuery(database, matcher, wanted);
    const costOf = (frame: number, kind: 'pose' | 'path' | 'facing'): number =>
      uses.matchCost(
        query,
        features[frame],
        featureWeights({ pose: 0, path: 0, facing: 0, [kind]: state[kind] }),
      );
    const describe = (frame: number): Candidate => {
      const { name, first, last } = takes[takeOf[frame]];
      const carry = composeRigid(matcher.root, invertRigid(roots[frame]));
      return {
        name,
        time: (frame - first) / DATABASE_RATE,
        costs: [costOf(frame, 'pose'), costOf(frame, 'path'), costOf(frame, 'facing')],
        path: [roots[frame], ...pathAhead(roots, frame, last)].map(({ position }) =>
          applyRigid(carry, position),
        ),
      };
    };
    const playing = describe(Math.round(matcher.frame));
    const best = state.search
      ? bestMatches(database, query, featureWeights(state), uses.matchCost)
      : [];
    return {
      body: locks.length ? applyFootLocks(MANNEQUIN, played, legs, locks) : played,
      centre: camera.at,
      wantedPath: [matcher.root, ...predictPath(matcher, wanted)],
      playing,
      candidates: best.slice(0, CANDIDATES).map(({ frame }) => describe(frame)),
      prints,
      football,
      sentence: `The runner goes at ${fixed(length(camera.velocity), 1)} metres a second, and plays the take “${playing.name}”.`,
    };
  },
});
