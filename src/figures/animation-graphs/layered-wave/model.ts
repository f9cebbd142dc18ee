import { JOINT, MANNEQUIN } from '~/cast/mannequin/skeleton';
import { WAVE_SECONDS, wavePose } from '~/cast/takes/actions';
import { gaitPose, WALK } from '~/cast/takes/gait';
import { addPose, blendPoses, jointMask, poseDifference } from '~/core/animation/blend';
import { choice, number, orbit, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { playLoop, timeField } from '~/model/time';

const STRIDES = 4;
export const NAMES = MANNEQUIN.names.map((name) =>
  name.replace(/(?<=.)[A-Z]/, (letter) => ` ${letter.toLowerCase()}`),
);

export default defineFigure({
  title: 'A wave layered over a walk',
  summary:
    'Paint the joints that the wave may move. The rest go on walking. Both takes are generated.',
  fields: {
    mask: vector({
      label: 'Mask',
      parts: NAMES,
      min: NAMES.map(() => 0),
      max: NAMES.map(() => 1),
      step: 0.25,
      default: jointMask(MANNEQUIN, [JOINT.RightCollar]),
    }),
    mode: choice({
      label: 'Kind of layer',
      options: { override: 'Override', additive: 'Additive' },
      default: 'override',
    }),
    weight: number({ label: 'Weight', min: 0, max: 1, step: 0.05, default: 1 }),
    time: timeField(WAVE_SECONDS, 1.95),
    view: orbit(-35, 8),
  },
  made: ['mask'],
  uses: { blendPoses },
  playback: playLoop('time'),
  derive({ mask, mode, weight, time }, uses) {
    const strides = (STRIDES * time) / WAVE_SECONDS;
    const walk = gaitPose(WALK, strides);
    const gone = strides * WALK.stride;
    // Both play on the spot, and the blend is then carried along.
    const base = walk.with(0, {
      ...walk[0],
      position: [walk[0].position[0], walk[0].position[1], 0],
    });
    const wave = wavePose(time);
    const pose =
      mode === 'override'
        ? uses.blendPoses(base, wave, weight, mask)
        : addPose(base, poseDifference(wavePose(0), wave), weight, mask);
    const [x, y] = pose[0].position;
    return {
      pose: pose.with(0, { ...pose[0], position: [x, y, gone] }),
      gone,
      sentence: `An ${mode} layer of waving moves ${mask.filter(Boolean).length} of the walker’s ${mask.length} joints.`,
    };
  },
});
