import { SIDES } from '~/cast/mannequin/skeleton';
import { recent } from '~/cast/recent';
import { editClip } from '~/core/animation/bake';
import { frameCount, type Clip } from '~/core/animation/clip';
import type { Pose } from '~/core/animation/pose';
import { runNetwork } from '~/core/capture/network';
import { retargetByCode, type SharedSpace } from '~/core/capture/shared-space';
import { distance, type Vec2, type Vec3 } from '~/core/math/vector';
import { number, orbit } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { clipNamed, takeField } from '~/model/takes';
import { progressField } from '~/model/time';
import { PLAYS_CLIP, poseAt } from '../clip';
import { copyAngles, retargetByIk, wristGoal, wristOf } from './bodies';
import { checkpointAt } from './checkpoints';
import { measurer, posesOf, type Errors, type Measures } from './errors';
import { featuresOf, withFeatures } from './features';
import { EPOCHS } from './training';

/** A scrape stays on the floor for this many frames after its step. */
const LINGER = 15;
/** In metres. A foot that stays put leaves no mark. */
const LEAST_SCRAPE = 0.005;

/** What one method makes of the present frame. */
export interface Result {
  readonly pose: Pose;
  readonly wrists: readonly { readonly at: Vec3; readonly goal: Vec3 }[];
  readonly scrapes: readonly (readonly Vec3[])[];
  /** Over the whole take. */
  readonly errors: Errors;
}

function decodedPose(
  source: Pose,
  { encoders, decoders }: SharedSpace,
  retarget = retargetByCode,
): Pose {
  return withFeatures(copyAngles(source), retarget(encoders[0], decoders[1], featuresOf(source)));
}

export function retargetByNetwork(take: Clip, space: SharedSpace): Clip {
  return editClip(take, (source) => decodedPose(source, space));
}

/** All that training does not change. */
const untaught = recent((take: Clip) => {
  const measure = measurer(take);
  const clip = retargetByIk(take);
  const [sources, solved] = [take, clip].map(posesOf);
  const copies = sources.map(copyAngles);
  return {
    measure,
    copies,
    features: [sources, solved].map((poses) => poses.map(featuresOf)),
    copied: measure(copies),
    ik: { clip, ...measure(solved) },
  };
});

/** The take's measures after some epochs, and its paths on the first two axes of the latent space. */
const taught = recent((take: Clip, epochs: number) => {
  const { encoders, decoders } = checkpointAt(epochs).space;
  const { measure, copies, features } = untaught(take);
  const drawn = { ...encoders[1], output: encoders[1].output.slice(0, 2) };
  const codes = [encoders[0], drawn].map((encoder, body) =>
    features[body].map((pose) => runNetwork(encoder, pose)),
  );
  return {
    learned: measure(
      codes[0].map((code, frame) => withFeatures(copies[frame], runNetwork(decoders[1], code))),
    ),
    paths: codes.map((path) => path.map(([x, y]): Vec2 => [x, y])),
  };
}, EPOCHS + 1);

export default defineFigure({
  title: 'Learned retargeting',
  summary:
    'Two bodies learn one latent space of poses. Compare its hands and feet with copied angles and IK, on a take it has not seen.',
  fields: {
    epochs: number({
      label: 'Training',
      unit: 'epochs',
      min: 0,
      max: EPOCHS,
      step: 1,
      whole: true,
      default: EPOCHS,
    }),
    take: takeField('wave'),
    progress: progressField(44),
    view: orbit(-12, 10),
  },
  made: ['take'],
  uses: { retargetByCode },
  playback: PLAYS_CLIP,
  *warm({ take }) {
    yield void clipNamed(take);
    yield void untaught(clipNamed(take));
  },
  derive({ epochs: wanted, take: name, progress }, uses) {
    const take = clipNamed(name);
    const { epochs, space } = checkpointAt(Math.round(wanted));
    const { copied, ik } = untaught(take);
    const { learned, paths } = taught(take, epochs);
    const source = poseAt(take, progress);
    const now = Math.round(((frameCount(take) - 1) * progress) / 100);
    const result = ({ steps, errors }: Measures, pose: Pose): Result => ({
      pose,
      wrists: SIDES.map((side) => ({
        at: wristOf(pose, side),
        goal: wristGoal(source, pose, side),
      })),
      scrapes: steps
        .filter(({ first, scrape }) => first < now && now < first + scrape.length + LINGER)
        .map(({ first, scrape }) => scrape.slice(0, now - first + 1))
        .filter((scrape) => scrape.some((point) => distance(point, scrape[0]) > LEAST_SCRAPE)),
      errors,
    });
    const each = (measure: keyof Errors): string =>
      `${fixed(copied.errors[measure], 1)} centimetres with copied angles, ${fixed(ik.errors[measure], 1)} with IK and ${fixed(learned.errors[measure], 1)} with the network`;
    return {
      source,
      copied: result(copied, copyAngles(source)),
      ik: result(ik, poseAt(ik.clip, progress)),
      learned: result(learned, decodedPose(source, space, uses.retargetByCode)),
      paths,
      codes: paths.map((path) => path[now]),
      hasSteps: ik.steps.length > 0,
      sentence: `After ${epochs} ${epochs === 1 ? 'epoch' : 'epochs'}, a wrist misses its goal by ${each('hands')}. In a step, a foot slides ${each('slide')}.`,
    };
  },
});
