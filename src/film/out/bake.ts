// A film as one rig with one clip, keyed at every frame, for programs that know nothing of the studio.
import { bakeClip } from '../../core/animation/bake';
import type { Clip } from '../../core/animation/clip';
import { IDENTITY, placePose, type Pose } from '../../core/animation/pose';
import type { Rig } from '../../core/animation/rig';
import type { Skeleton } from '../../core/animation/skeleton';
import { shortestArc } from '../../core/rotation/shortest-arc';
import type { Staging } from '../../formats/gltf/write/staging';
import { ASPECT, cameraAt, RATE } from '../film';
import { halfWidth } from '../play/lens';
import type { Performer } from '../play/Performer';
import { isCrew, toSun, type Production } from '../play/Production';
import { setNamed } from '../puppets/sets';
import { withLatticeBaked } from './latticeMorphs';

function baked(skeleton: Skeleton, frames: number, poseAt: (frame: number) => Pose): Clip {
  return bakeClip(skeleton, frames / RATE, 1 / RATE, (time) => poseAt(Math.round(time * RATE)));
}

/** One joint, and nothing to see. */
function marker(name: string, place = IDENTITY): Rig {
  return {
    skeleton: { names: [name], parents: [-1], rest: [place], tips: [] },
    bindings: [],
    parts: [],
    clips: [],
  };
}

const moving = (rig: Rig, frames: number, poseAt: (frame: number) => Pose): Rig => ({
  ...rig,
  clips: [baked(rig.skeleton, frames, poseAt)],
});

/** Side by side in one skeleton, with their first clips as one. */
function merged(rigs: readonly Rig[], name: string, frames: number): Rig {
  let [joints, skins] = [0, 0];
  const shifted = rigs.map(({ skeleton, bindings, parts, clips: [clip] }) => {
    const [first, skin] = [joints, skins];
    [joints, skins] = [joints + skeleton.parents.length, skins + bindings.length];
    return {
      ...skeleton,
      parents: skeleton.parents.map((parent) => (parent < 0 ? -1 : parent + first)),
      tips: skeleton.tips.map((tip) => ({ ...tip, parent: tip.parent + first })),
      bindings: bindings.map((each) => ({
        ...each,
        joints: each.joints.map((joint) => joint + first),
      })),
      parts: parts.map((part) => ({
        ...part,
        joint: part.joint + first,
        skin: part.skin && { ...part.skin, binding: part.skin.binding + skin },
      })),
      tracks: (clip?.tracks ?? []).map((track) => ({ ...track, joint: track.joint + first })),
    };
  });
  type Piece = (typeof shifted)[number];
  const all = <Name extends keyof Piece>(list: Name): Piece[Name] =>
    shifted.flatMap((piece): readonly unknown[] => piece[list]) as Piece[Name];
  const skeleton = {
    names: all('names'),
    parents: all('parents'),
    rest: all('rest'),
    tips: all('tips'),
  };
  const clip = {
    name,
    skeleton,
    duration: frames / RATE,
    frameTime: 1 / RATE,
    tracks: all('tracks'),
  };
  return { skeleton, bindings: all('bindings'), parts: all('parts'), clips: [clip] };
}

/** An actor's root takes its name. The first camera is the film's own, which follows the cuts. */
export function bakeFilm(production: Production): { rig: Rig; staging: Staging } {
  const { film, performers } = production;
  const { frames } = film;
  const cameras = [
    { name: 'Film camera', id: undefined },
    ...film.actors.filter(({ kind }) => kind === 'camera'),
  ];
  const rigs = [
    ...cameras.map(({ name, id }) =>
      moving(marker(name), frames, (frame) => [production.viewpoint(frame, id)]),
    ),
    marker('Sun', { position: [0, 6, 0], rotation: shortestArc([0, 0, 1], toSun(film)) }),
    setNamed(film.set).rig,
    ...performers.flatMap((performer) => {
      const { actor } = performer;
      if (isCrew(actor)) return [];
      const { rig, pose } = withLatticeBaked(performer, frames);
      const skeleton = { ...rig.skeleton, names: rig.skeleton.names.with(0, actor.name) };
      return moving({ ...rig, skeleton }, frames, pose);
    }),
  ];
  const staged = cameras.map(({ id }, joint) => {
    const fieldOfView = 2 * Math.atan(halfWidth(production.viewpoint(0, id).lens) / ASPECT);
    return { joint, fieldOfView, aspect: ASPECT };
  });
  return {
    rig: merged(rigs, film.title, frames),
    staging: { cameras: staged, sun: cameras.length },
  };
}

/** What a GLB of this film cannot hold, each as a sentence. */
export function lostInGlb(production: Production): string[] {
  const { film } = production;
  const everyFrame = Array.from({ length: film.frames + 1 }, (_, frame) => frame);
  const lenses = new Set(
    everyFrame.map((frame) =>
      production.performer(cameraAt(film, frame))?.channels.control('lens', frame),
    ),
  );
  const zooms = film.actors.some(({ tracks }) => (tracks['control:lens']?.length ?? 0) > 1);
  return [
    `Takes, tangents, pins, springs, parents and falls are baked into a key on every frame, ${RATE} a second.`,
    'The sky and the studio’s fill lights are left out. The sun is kept.',
    film.cuts.length > 0 && 'glTF has no cuts, so “Film camera” jumps from one camera to the next.',
    (lenses.size > 1 || zooms) &&
      'glTF cannot animate a lens, so each camera keeps the one that it has at frame 0.',
    film.actors.some(({ lattice }) => lattice) &&
      'glTF has no lattices, so each is baked into morph targets. On a body that moves inside its lattice, they are approximate.',
    film.actors.some(({ kind }) => kind === 'emitter') && 'Particles are left out.',
  ].filter((line) => line !== false);
}

/** A BVH file holds a skeleton, so a prop has none. */
export const hasSkeleton = ({ puppet, actor }: Performer): boolean =>
  !isCrew(actor) && puppet.parts.size > 1;

/** One character's motion on its own skeleton, and the joints of it that are bones. */
export function bakeActor(
  { actor, puppet: { body, map }, pose }: Performer,
  frames: number,
): { clip: Clip; bones: number[] } {
  const clip = baked(body.skeleton, frames, (frame) => {
    const [root, ...rest] = pose(frame);
    return placePose(body.skeleton.parents, rest, root);
  });
  const bones = actor.kind === 'file' || map ? body.bindings.flatMap(({ joints }) => joints) : [];
  return { clip: { ...clip, name: actor.name }, bones };
}
