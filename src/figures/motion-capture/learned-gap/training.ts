// The network, and the generated walks and runs that it learns from. It never sees the course's own takes.
import { gradual } from '~/cast/gradual';
import { JOINT, SIDES } from '~/cast/mannequin/skeleton';
import { RUN, WALK, type Gait } from '~/cast/takes/gait';
import { gaitTake } from '~/cast/takes/takes';
import { CONTEXT, exampleOf } from '~/core/capture/inbetweener';
import { newNetwork, trainOnce, type Example, type Network } from '~/core/capture/network';
import { seededRandom } from '~/core/math/random';

/** In frames: half a second. */
export const SPAN = 25;
export const JOINTS = [
  JOINT.Hips,
  JOINT.Chest,
  ...SIDES.flatMap((side) =>
    (['Shoulder', 'Elbow', 'Hip', 'Knee', 'Ankle'] as const).map((part) => JOINT[`${side}${part}`]),
  ),
];

export const GAITS = 8;
const GAPS_EACH = 24;
const HIDDEN = 16;
const RATE = 0.02;

const lessons = gradual(function* () {
  const random = seededRandom(7);
  const vary = (value: number, by: number): number => value * (1 + by * (2 * random() - 1));
  const all: Example[] = [];
  for (let i = 0; i < GAITS; i++) {
    const usual = i % 8 < 5 ? WALK : RUN;
    const { swing, centre, bend } = usual.arms;
    const gait: Gait = {
      ...usual,
      seconds: vary(usual.seconds, 0.2),
      stride: vary(0.93 * usual.stride, 0.07),
      lean: vary(usual.lean, 0.8),
      arms: { swing: vary(swing, 0.7), centre: vary(centre, 1), bend: vary(bend, 0.3) },
    };
    const take = gaitTake(gait, 3);
    const stride = gait.seconds / take.frameTime;
    for (let n = 0; n < GAPS_EACH; n++) {
      yield;
      const start = CONTEXT + Math.round((n * stride) / GAPS_EACH);
      all.push(exampleOf({ take, start, span: SPAN, joints: JOINTS }));
    }
  }
  return all
    .map((example) => ({ example, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ example }) => example);
});

const trained: Network[] = [];

/** The network after this many passes through its examples. Each pass is made once, when first asked for. */
export function networkAfter(passes: number): Network {
  const [{ input, wanted }] = lessons();
  trained[0] ??= newNetwork(input.length, HIDDEN, wanted.length);
  while (trained.length <= passes)
    trained.push(trainOnce(trained[trained.length - 1], lessons(), RATE));
  return trained[passes];
}
