import { JOINT, MANNEQUIN } from '~/cast/mannequin/skeleton';
import { jumpPose } from '~/cast/takes/actions';
import { RUN_SPEED, WALK_SPEED } from '~/cast/takes/footsteps';
import { eventsBetween } from '~/core/animation/events';
import { moveJoint, worldPosition, type Pose } from '~/core/animation/pose';
import { sampleClip } from '~/core/animation/sample';
import { blendMany } from '~/core/locomotion/blend-space';
import { fadeToward, nextState, type Transition } from '~/core/locomotion/state-machine';
import { seededRandom } from '~/core/math/random';
import { lerp, smoothstep } from '~/core/math/scalar';
import { dot, type Vec2 } from '~/core/math/vector';
import { number, orbit, toggle, type NumberField } from '~/model/fields';
import { defineSimulation } from '~/model/simulation/simulation';
import { loopOf } from '../loops';

const DT = 1 / 60;
export const STATES = ['Idle', 'Walk', 'Run', 'Jump'];
const [IDLE, WALK, RUN, JUMP] = STATES.keys();
const SPEEDS = [0, WALK_SPEED, RUN_SPEED];
/** The part of the jump that is played, in seconds. */
const [JUMP_FROM, JUMP_TO] = [0.55, 2.45];
export const SHOWN_SECONDS = 4;
const FOOTSTEPS = [
  { name: 'Left', time: 0 },
  { name: 'Right', time: 0.5 },
];

export function transitionsOf(up: number, down: number): Transition[] {
  return [
    { from: IDLE, to: JUMP, parameter: 'jump', above: 0 },
    { from: WALK, to: JUMP, parameter: 'jump', above: 0 },
    { from: JUMP, to: IDLE, parameter: 'done', above: 0 },
    { from: IDLE, to: WALK, parameter: 'speed', above: 0.4 },
    { from: WALK, to: IDLE, parameter: 'speed', below: 0.2 },
    { from: WALK, to: RUN, parameter: 'speed', above: up },
    { from: RUN, to: WALK, parameter: 'speed', below: down },
  ];
}

const noise = Array.from({ length: 64 }, seededRandom(3));
/** Within 0.25 either way, with a new value every seventh step. */
function tremor(step: number): number {
  const knot = Math.floor(step / 7);
  return 0.5 * (lerp(noise[knot % 64], noise[(knot + 1) % 64], smoothstep(step / 7 - knot)) - 0.5);
}

const jumpZ = (time: number): number => jumpPose(time)[0].position[2];
const speedField = (label: string, min: number, opening: number): NumberField =>
  number({ label, unit: 'm/s', min, max: 3, step: 0.05, default: opening });

export default defineSimulation({
  title: 'A state machine that stands, walks, runs and jumps',
  summary:
    'Drag the wanted speed, and watch the graph light up. Drag the thresholds to edit its transitions.',
  fields: {
    speed: speedField('Wanted speed', 0, 1.1),
    up: speedField('Walk to run above', 0.6, 2.3),
    down: speedField('Run to walk below', 0.6, 1.7),
    fade: number({ label: 'Fade', unit: 's', min: 0.02, max: 1, step: 0.02, default: 0.3 }),
    shaky: toggle({ label: 'Shaky thumb', default: false }),
    jumps: number({ label: 'Presses of Jump', min: 0, max: 999, step: 1, whole: true, default: 0 }),
    view: orbit(-60, 10),
  },
  inputs: ['speed', 'up', 'down', 'fade', 'shaky', 'jumps'],
  uses: { nextState },
  opensAt: 200,
  init: () => ({
    steps: 0,
    state: IDLE,
    weights: [1, 0, 0, 0],
    last: { from: IDLE, step: -60 },
    changes: [] as number[],
    jumps: 0,
    jumpTime: JUMP_FROM,
    phase: 0.3,
    gone: 0,
    speeds: [] as number[],
    events: [] as { step: number; name: string }[],
  }),
  step(world, { speed: asked, up, down, fade, shaky, jumps }, uses) {
    const speed = Math.max(0, asked + (shaky ? tremor(world.steps) : 0));
    const parameters = {
      speed,
      jump: Number(jumps !== world.jumps),
      done: Number(world.jumpTime >= JUMP_TO),
    };
    const state = uses.nextState(transitionsOf(up, down), world.state, parameters);
    const recent = (step: number): boolean => step > world.steps - SHOWN_SECONDS / DT;
    if (state !== world.state && state in STATES) {
      if (state === JUMP) world.jumpTime = JUMP_FROM;
      world.last = { from: world.state, step: world.steps };
      world.changes.push(world.steps);
      world.state = state;
    }
    const weights = fadeToward(world.weights, world.state, DT / fade);

    // The walk and the run share a phase, and their footsteps are events on it.
    const moving = weights[WALK] + weights[RUN];
    const [walk, run] = [WALK, RUN].map((gait) => loopOf(SPEEDS[gait], 0));
    const phase =
      world.phase + (moving && DT / lerp(walk.duration, run.duration, weights[RUN] / moving));
    const met =
      moving > 0.5
        ? eventsBetween({ ...walk, duration: 1, events: FOOTSTEPS }, world.phase, phase, true)
        : [];
    world.gone += dot(SPEEDS, weights) * DT;
    if (weights[JUMP]) {
      world.gone += weights[JUMP] * (jumpZ(world.jumpTime + DT) - jumpZ(world.jumpTime));
      world.jumpTime += DT;
    }
    Object.assign(world, { weights, phase, jumps });
    world.events = [
      ...world.events.filter(({ step }) => recent(step)),
      ...met.map(({ name }) => ({ name, step: world.steps })),
    ];
    world.changes = world.changes.filter(recent);
    world.speeds = [...world.speeds, speed].slice(-SHOWN_SECONDS / DT);
    world.steps++;
  },
  isStable: ({ gone }) => gone < 1e6,
  isAtRest: ({ weights, changes, jumps }, values) =>
    weights[IDLE] === 1 &&
    !changes.length &&
    values.speed <= 0.4 &&
    !values.shaky &&
    jumps === values.jumps,
  observe({ steps, state, weights, last, changes, phase, gone, jumpTime, speeds, events }) {
    const loops = SPEEDS.map((speed) => loopOf(speed, 0)).map((loop) =>
      sampleClip(loop, (phase % 1) * loop.duration),
    );
    const along = (pose: Pose, z: number): Pose => moveJoint(MANNEQUIN.parents, pose, 0, [0, 0, z]);
    const pose = along(
      blendMany([...loops, along(jumpPose(jumpTime), -jumpZ(jumpTime))], weights),
      gone,
    );
    const ago = (step: number): number => (step - steps) * DT;
    const step = events.at(-1);
    return {
      pose,
      gone,
      state,
      weights: [...weights],
      taken: ago(last.step) > -0.6 ? last.from : -1,
      changes: changes.map(ago),
      trace: speeds.map((speed, i): Vec2 => [(i + 1 - speeds.length) * DT, speed]),
      events: events.map((event) => ago(event.step)),
      ripples:
        step && ago(step.step) > -0.2
          ? [
              {
                age: -ago(step.step),
                at: worldPosition(
                  MANNEQUIN.parents,
                  pose,
                  step.name === 'Left' ? JOINT.LeftAnkle : JOINT.RightAnkle,
                ),
              },
            ]
          : [],
      sentence: `The state is ${STATES[state]}. Transitions in the last ${SHOWN_SECONDS} seconds: ${changes.length}.`,
    };
  },
});
