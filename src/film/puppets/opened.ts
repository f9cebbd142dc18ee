// A reader's glTF as a puppet.
import { standingPose } from '../../cast/takes/actions';
import { bakeClip } from '../../core/animation/bake';
import { isHumanoid } from '../../core/animation/humanoid/humanoid';
import { guessJointMap, type JointMap } from '../../core/animation/humanoid/joint-map';
import { retarget } from '../../core/animation/humanoid/retarget';
import { JOINT, MANNEQUIN } from '../../cast/mannequin/skeleton';
import type { Pose } from '../../core/animation/pose';
import type { Rig } from '../../core/animation/rig';
import { sampleClip } from '../../core/animation/sample';
import { boundsOf } from './bounds';
import { puppetOf, type Control, type Puppet } from './puppet';

const MOST_CONTROLS = 200;

/** The lowest and highest y of its surface. */
function heightsOf(rig: Rig, pose: Pose): [number, number] {
  const [[, low], [, high]] = boundsOf(rig, pose);
  return low < high ? [low, high] : [0, 1];
}

/** Most bodies are modelled with their arms out. This is the mannequin's stance on one. */
function atEase({ skeleton }: Rig, targetMap: JointMap): Pose {
  const stance = bakeClip(MANNEQUIN, 0.1, 0.02, standingPose);
  return sampleClip(retarget(stance, skeleton, { sourceMap: JOINT, targetMap, up: '+y' }), 0);
}

/** Morph targets of one name, on whatever surfaces, are one control. */
function morphControls(rig: Rig, idle: Pose): Pick<Puppet, 'controls' | 'posed'> {
  const namesOn = new Map<number, string[]>();
  const controls = new Map<string, Control>();
  for (const { joint, morphs } of rig.parts) {
    const names = morphs.map(({ name }, k) => name.slice(0, 80) || `Shape ${k + 1}`);
    if (names.length > (namesOn.get(joint)?.length ?? 0)) namesOn.set(joint, names);
    names.forEach((name, k) => {
      const rest = idle[joint].weights?.[k] ?? 0;
      if (controls.size < MOST_CONTROLS)
        controls.set(name, { name, label: name, min: 0, max: 1, step: 0.01, rest });
    });
  }
  return {
    controls: [...controls.values()],
    posed: (value) =>
      idle.map((own, joint) => {
        const weights = namesOn.get(joint)?.map((name) => value(name));
        return weights ? { ...own, weights } : own;
      }),
  };
}

export function openedPuppet(rig: Rig): Puppet {
  const { skeleton, bindings, parts, clips } = rig;
  const guess = bindings.length ? guessJointMap(skeleton) : {};
  const map = isHumanoid(skeleton, guess) ? guess : undefined;
  const idle = map ? atEase(rig, map) : skeleton.rest;
  const [low, high] = heightsOf(rig, idle);
  const joints = new Set([
    ...bindings.flatMap((binding) => binding.joints),
    ...parts.flatMap(({ joint, skin }) => (skin ? [] : joint)),
    ...Object.values(map ?? {}).flatMap((joint) => joint ?? []),
  ]);
  return puppetOf(rig, {
    height: high - low,
    lift: map ? 0 : -low,
    idle,
    map,
    joints: [...joints].sort((a, b) => a - b),
    looks: map?.Head === undefined ? [] : [map.Neck, map.Head],
    takes: new Map(
      clips.map((clip, i) => [
        `clip:${i + 1}`,
        { label: clip.name || `Clip ${i + 1}`, clip: () => clip },
      ]),
    ),
    ...morphControls(rig, idle),
  });
}
