import { LEGS, MANNEQUIN } from '~/cast/mannequin/skeleton';
import { recent } from '~/cast/recent';
import { alongArc } from '~/cast/takes/locomotion';
import type { Clip } from '~/core/animation/clip';
import { composeRigid, IDENTITY, placePose, type Pose, type Rigid } from '~/core/animation/pose';
import { sampleClip } from '~/core/animation/sample';
import { footSliding } from '~/core/locomotion/foot-lock';
import { radians } from '~/core/math/scalar';
import { distance, length, type Vec2, type Vec3 } from '~/core/math/vector';
import { number, orbit, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { playLoop, timeField } from '~/model/time';
import { stamped, type Footprint } from '../floor';
import { loopOf } from '../loops';

const [SECONDS, RATE] = [3, 50];
const FRAMES = [...Array(SECONDS * RATE + 1).keys()];

/** At each frame, the pose and the footprints so far. */
interface Walk {
  poses: Pose[];
  prints: (readonly Footprint[])[];
  path: Vec3[];
  sliding: number;
}

function carried(loop: Clip, roots: readonly Rigid[]): Walk {
  const poses = roots.map((root, i): Pose =>
    placePose(MANNEQUIN.parents, sampleClip(loop, (i / RATE) % loop.duration), root),
  );
  let sofar: readonly Footprint[] = [];
  return {
    poses,
    prints: poses.map((pose) => (sofar = stamped(sofar, pose, 150))),
    path: roots.filter((_, i) => i % 10 === 0).map(({ position }) => position),
    sliding: footSliding(MANNEQUIN, poses, LEGS, 1 / RATE),
  };
}

/** Along the one arc that sets off toward +z and ends at the goal. */
const byCode = recent((loop: Clip, goal: Vec2) => {
  const half = Math.atan2(goal[0], goal[1]);
  const arc = length(goal) * (half ? half / Math.sin(half) : 1);
  return carried(
    loop,
    FRAMES.map((i) => alongArc(arc / SECONDS, (2 * half) / SECONDS, i / RATE)),
  );
});

const byRootMotion = recent((loop: Clip, step: Rigid, compose: typeof composeRigid) => {
  let root = IDENTITY;
  return carried(
    loop,
    FRAMES.map((i) => (root = i ? compose(root, step) : root)),
  );
});

export default defineFigure({
  title: 'One turn, in place and with root motion',
  summary:
    'Drag the goal. Code gets there but slides the feet; root motion keeps its footing and misses.',
  fields: {
    goal: vector({
      label: 'Goal',
      unit: 'm',
      parts: ['x', 'z'],
      min: [-0.6, 0.6],
      max: [3, 3.4],
      step: 0.05,
      default: [0.9, 1.3],
    }),
    speed: number({
      label: 'The clip’s speed',
      unit: 'm/s',
      min: 0.6,
      max: 1.2,
      step: 0.05,
      default: 1.1,
    }),
    turning: number({
      label: 'The clip’s turning',
      unit: '°/s',
      min: 0,
      max: 50,
      step: 5,
      default: 30,
    }),
    time: timeField(SECONDS, SECONDS),
    view: orbit(-35, 36),
  },
  uses: { composeRigid },
  playback: playLoop('time'),
  derive({ goal, speed, turning, time }, uses) {
    const loop = loopOf(speed, radians(turning));
    const step = alongArc(speed, radians(turning), 1 / RATE);
    const frame = Math.round(time * RATE);
    const ways = [byCode(loop, goal), byRootMotion(loop, step, uses.composeRigid)].map(
      ({ poses, prints, path, sliding }) => ({
        pose: poses[frame],
        prints: prints[frame],
        path,
        sliding: 100 * sliding,
        miss: distance(path[path.length - 1], [goal[0], 0, goal[1]]),
      }),
    );
    return {
      ways,
      sentence: `Moved by code, the feet slide at ${fixed(ways[0].sliding, 0)} cm/s. Root motion misses the goal by ${fixed(ways[1].miss)} metres.`,
    };
  },
});
