// What we write, played by Blender. It is started once, for all the files.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { generatedTake, TAKE_NAMES } from '~/cast/takes/takes';
import { frameCount } from '~/core/animation/clip';
import { retarget } from '~/core/animation/humanoid/retarget';
import { deformRig } from '~/core/animation/rig';
import { sampleClip } from '~/core/animation/sample';
import { moveVertex } from '~/core/deform/linear-blend';
import { subtract } from '~/core/math/vector';
import { turnVector } from '~/core/rotation/shortest-arc';
import { RATE } from '~/film/film';
import { readFilm } from '~/film/file/filmFile';
import { filmGlb } from '~/film/out/writeOut';
import { Library } from '~/film/play/Library';
import { isCrew, Production } from '~/film/play/Production';
import { writeBvh } from '~/formats/bvh/writeBvh';
import { writeGlb } from '~/formats/gltf/writeGlb';
import { ensureBlender } from '../../scripts/blender';
import { at, drawnVertices, example, EXAMPLES } from '../support/films';
import { bare, exportedCharacter, jointsAt, mannequinWith, tentacle } from '../support/rigs';
import { expectClose } from '../unit/support/close';

const character = exportedCharacter();
const RIGS = {
  ...Object.fromEntries(TAKE_NAMES.map((name) => [`${name}.glb`, mannequinWith(name)])),
  'bare.glb': bare(generatedTake('run')),
  'character.glb': character,
  'retargeted.glb': { ...character, clips: [retarget(generatedTake('jump'), character.skeleton)] },
  'tentacle.glb': tentacle(),
  'mannequin.bvh': bare(generatedTake('jump')),
  'character.bvh': { ...character, parts: [] },
};

/** One is between frames. Blender blends quaternions part by part, so the tentacle's are at its keys. */
function framesOf(name) {
  const last = frameCount(RIGS[name].clips[0]) - 1;
  return name === 'tentacle.glb' ? [0, 6, 12, 24] : [0, last >> 2, (last >> 1) + 0.5, last];
}

const BENT_FRAMES = [0, 20, 40, 72];
const bent = new Production(
  readFilm(readFileSync('tests/samples/film-v2.film', 'utf8')),
  new Library(),
);
const FILM_FRAMES = [0, 45, 106, 183, 257, 295, 335];

function boundsOf(parts) {
  const points = parts.flatMap(({ positions, matrix }) =>
    Array.from({ length: positions.length / 3 }, (_, i) =>
      moveVertex(matrix, [...positions.subarray(3 * i, 3 * i + 3)]),
    ),
  );
  return [Math.min, Math.max].map((pick) =>
    [0, 1, 2].map((axis) =>
      points.reduce((most, point) => pick(most, point[axis]), points[0][axis]),
    ),
  );
}

const folder = mkdtempSync(join(tmpdir(), 'inbetween-blender-'));
let played;

beforeAll(async () => {
  const jobs = [];
  for (const [name, rig] of Object.entries(RIGS)) {
    const [path, [clip]] = [join(folder, name), rig.clips];
    writeFileSync(path, name.endsWith('.bvh') ? writeBvh(clip) : await writeGlb(rig));
    jobs.push({ path, rate: Math.round(1 / clip.frameTime), frames: framesOf(name) });
  }
  for (const name of EXAMPLES) {
    const path = join(folder, `${name}.glb`);
    writeFileSync(path, await filmGlb(new Production(example(name), new Library())));
    jobs.push({ path, rate: RATE, frames: FILM_FRAMES });
  }
  writeFileSync(join(folder, 'bent.glb'), await filmGlb(bent));
  jobs.push({ path: join(folder, 'bent.glb'), rate: RATE, frames: BENT_FRAMES });
  const lists = ['jobs.json', 'results.json'].map((name) => join(folder, name));
  writeFileSync(lists[0], JSON.stringify(jobs));
  const blender = ensureBlender();
  const flags = ['-b', '--factory-startup', '--python-exit-code', '1'];
  // Debian's Blender takes the libraries of the first Python on PATH.
  const PATH = dirname(realpathSync(blender)) + delimiter + process.env.PATH;
  const { status, stdout, stderr } = spawnSync(
    blender,
    [...flags, '-P', 'tests/support/playInBlender.py', '--', ...lists],
    { encoding: 'utf8', env: { ...process.env, PATH } },
  );
  expect(status, stdout + stderr).toBe(0);
  const results = JSON.parse(readFileSync(lists[1], 'utf8'));
  played = Object.fromEntries(
    [...Object.keys(RIGS), ...EXAMPLES, 'bent'].map((name, i) => [name, results[i]]),
  );
}, 600_000);

afterAll(() => rmSync(folder, { recursive: true }));

const nameIn = (file, name) => (file.endsWith('.bvh') ? name.replace(':', '_') : name);

test.each(Object.keys(RIGS))(
  '%s is one armature, with its joints and skin where ours are',
  (name) => {
    const rig = RIGS[name];
    const [{ names }, [clip]] = [rig.skeleton, rig.clips];
    const joints = rig.bindings[0]?.joints ?? [...names.keys()];
    expect(played[name].armatures).toBe(1);
    framesOf(name).forEach((frame, i) => {
      const { bones, bounds } = played[name].poses[i];
      const time = frame * clip.frameTime;
      const [ours, tolerance] = [jointsAt(clip, time), frame % 1 ? 1e-3 : 1e-4];
      expectClose(
        joints.map((joint) => bones[nameIn(name, names[joint])]),
        joints.map((joint) => ours[joint]),
        tolerance,
      );
      if (rig.parts.length > 0)
        expectClose(bounds, boundsOf(deformRig(rig, sampleClip(clip, time))), tolerance);
    });
  },
);

test('a character’s BVH has its rest pose for the armature’s', () => {
  const { skeleton, bindings, clips } = character;
  const ours = jointsAt({ ...clips[0], tracks: [] }, 0);
  const { joints } = bindings[0];
  expectClose(
    joints.map((joint) => played['character.bvh'].rest[nameIn('.bvh', skeleton.names[joint])]),
    joints.map((joint) => subtract(ours[joint], ours[joints[0]])),
    1e-4,
  );
});

test('morphs keep their names, and the texture arrives', () => {
  expect(played['tentacle.glb'].shapeKeys).toEqual(expect.arrayContaining(['Swell', 'Büschel 笑']));
  expect(played['tentacle.glb'].images).toEqual([[2, 2]]);
});

test.each(EXAMPLES)('the film %s has its actors and its cuts where the studio has them', (name) => {
  const production = new Production(example(name), new Library());
  const cast = production.performers.filter(({ actor }) => !isCrew(actor));
  const body = cast.find(({ actor }) => actor.kind === 'mannequin');
  FILM_FRAMES.forEach((frame, i) => {
    const { bones, bounds, cameras } = played[name].poses[i];
    for (const part of ['RightWrist', 'LeftToe'])
      expectClose(bones[part], at(body, part, frame), 1e-3);
    expectClose(
      bounds,
      boundsOf(cast.flatMap(({ rig, pose }) => deformRig(rig, pose(frame)))),
      1e-3,
    );
    const { position, rotation } = production.viewpoint(frame);
    expectClose(
      cameras['Film camera'].slice(0, 2),
      [position, turnVector(rotation, [0, 0, 1])],
      1e-3,
    );
  });
});

test('a film with a lattice and falling props fills the room that it does in the studio', () => {
  const cast = bent.performers.filter(({ actor }) => !isCrew(actor));
  BENT_FRAMES.forEach((frame, i) => {
    const points = cast.flatMap((performer) => drawnVertices(performer, frame));
    const corners = [Math.min, Math.max].map((pick) =>
      [0, 1, 2].map((axis) => pick(...points.map((point) => point[axis]))),
    );
    expectClose(played.bent.poses[i].bounds, corners, 0.005);
  });
});
