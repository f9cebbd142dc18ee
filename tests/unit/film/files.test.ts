import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { AnimationMixer, Vector3 } from 'three';
import { BVHLoader } from 'three/examples/jsm/loaders/BVHLoader.js';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { afterAll, expect, test } from 'vitest';
import { convertFilm } from '~/apps/cli/convert/convertFilm';
import { filmFromHop } from '~/apps/studio/fromHop';
import { hopperPose, hopperRig } from '~/cast/hopper';
import { worldPose } from '~/core/animation/pose';
import { seededRandom } from '~/core/math/random';
import hopEditor from '~/figures/keyframes/hop-editor/model';
import { readFilm, readFilmFile, writeFilm } from '~/film/file/filmFile';
import { RATE } from '~/film/film';
import { filmGlb, produce } from '~/film/out/writeOut';
import { cameraFor } from '~/film/play/lens';
import { Library } from '~/film/play/Library';
import { Production } from '~/film/play/Production';
import { FileFault } from '~/formats/FileFault';
import { writeLink } from '~/model/link';
import { at, example, EXAMPLES } from '../../support/films';
import { expectClose } from '../support/close';

const SAMPLE = 'tests/samples/film-v1.film';
const text = readFileSync(SAMPLE, 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'inbetween-film-'));
afterAll(() => rmSync(folder, { recursive: true }));

function produced(given) {
  const { film, contents } = readFilmFile(given);
  return produce(
    film,
    contents.map((files) => files.map(({ name, bytes }) => new File([bytes], name))),
  );
}

function changed(edit) {
  const value = JSON.parse(text);
  edit(value);
  return JSON.stringify(value);
}

test('version 1 opens whole, with its character and its take, and plays as it did', async () => {
  const { film, contents } = readFilmFile(text);
  expect(JSON.parse(writeFilm(film, contents))).toEqual(JSON.parse(text));
  const { performers } = await produced(text);
  const places = [0, 20, 47].map((frame) =>
    performers.map((each) => each.world([...each.puppet.parts.values()].at(-1), frame).position),
  );
  expectClose(places, JSON.parse(readFileSync('tests/samples/film-v1.places.json', 'utf8')), 1e-4);
});

test.each([
  ['', /not a film/],
  ['{"cells":[]}', /not a film/],
  [text.slice(0, 2000), /cut short/],
  [text.replace(',', ',,'), /damaged or cut short.*position \d+/],
  [changed((film) => (film.version = '1')), /should be the number 1/],
  [changed((film) => (film.version = 3)), /newer edition/],
  [changed((film) => (film.frames = 1e9)), /damaged at frames/],
  [changed((film) => film.actors.push(...Array(40).fill(film.actors[0]))), /more than 40 actors/],
  [
    changed((film) => (film.actors[1].springs = Array(61).fill(film.actors[1].springs[0]))),
    /more than 60 springs/,
  ],
  [
    changed((film) => film.actors[1].tracks['rotation:Head'].reverse()),
    /keys of “Mannequin” are out of order/,
  ],
  [
    changed((film) => (film.actors[1].tracks['rotation:Head'][0].value[1] = null)),
    /damaged at actors.1.tracks.rotation:Head.0.value.1/,
  ],
  [
    changed(
      (film) =>
        (film.actors[1].holds = [{ ...film.actors[2].holds[0], parent: film.actors[2].id }]),
    ),
    /its own parent/,
  ],
  [changed((film) => (film.actors[1].colour = 'url(x)')), /colour/],
  [changed((film) => (film.cuts[0].camera = film.actors[1].id)), /names no camera/],
  [changed((film) => (film.contents[0][0].base64 = 'AAAA')), /character “tentacle.glb” is damaged/],
  [changed((film) => film.contents.pop()), /take “wave.bvh” is missing/],
])('a bad file is refused by its cause (%#)', (given, cause) => {
  expect(() => readFilmFile(given)).toThrow(cause);
});

test('whatever is changed in a film, it is refused, or else it plays with no NaN', () => {
  const [random, library] = [seededRandom(5), new Library()];
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const plain = changed((film) => delete film.contents);
  let played = 0;
  for (let round = 0; round < 600; round++) {
    const film = JSON.parse(plain);
    let [owner, name] = [film, random() < 0.8 ? 'actors' : oneOf(Object.keys(film))];
    while (typeof owner[name] === 'object' && Object.keys(owner[name]).length && random() < 0.95)
      [owner, name] = [owner[name], oneOf(Object.keys(owner[name]))];
    owner[name] = oneOf([
      0,
      0,
      -1,
      1,
      2880,
      1e5,
      -1e5,
      1e-300,
      '',
      '__proto__',
      'constructor',
      'Root',
      'a1',
      'camera',
      null,
      [],
      {},
    ]);
    let read;
    try {
      read = readFilm(JSON.stringify(film));
    } catch (error) {
      expect(error).toBeInstanceOf(FileFault);
      continue;
    }
    const production = new Production(read, library);
    for (const frame of [0, 21.5, 47]) {
      const { solids, clouds, camera } = production.shot(
        frame,
        cameraFor(production.viewpoint(frame)),
      );
      const numbers = solids.flatMap(({ matrix, at, deformation }) => [
        ...matrix.flat(),
        ...at,
        ...(deformation?.skinning ?? []),
      ]);
      const all = [
        ...numbers,
        ...clouds.flatMap(({ sprites }) => [...sprites]),
        ...camera.eye,
        ...camera.spread,
      ];
      expect(all.every(Number.isFinite), `${name} = ${JSON.stringify(owner[name])}`).toBe(true);
    }
    played++;
  }
  expect(played).toBeGreaterThan(60);
});

test.each([...EXAMPLES, SAMPLE])(
  'the GLB of %s is valid, and three.js plays its actors and its cuts',
  async (name) => {
    const production =
      name === SAMPLE ? await produced(text) : new Production(example(name), new Library());
    const glb = await filmGlb(production);
    const { issues } = await validateBytes(glb, { maxIssues: 0, writeTimestamp: false });
    expect(issues.messages.filter(({ severity }) => severity < 2).slice(0, 5)).toEqual([]);
    const noImages = () => ({ name: 'no images', loadTexture: async () => null });
    const { scene, animations, cameras } = await new GLTFLoader()
      .register(noImages)
      .parseAsync(glb.slice().buffer, '');
    const mixer = new AnimationMixer(scene);
    mixer.clipAction(animations[0]).play();
    const body = production.performers.find(({ actor }) => actor.kind === 'mannequin');
    const placeOf = (node) => node.getWorldPosition(new Vector3()).toArray();
    for (const share of [0, 0.3, 0.55, 0.9]) {
      const frame = Math.round(share * production.film.frames);
      mixer.setTime(frame / RATE);
      expectClose(
        placeOf(scene.getObjectByName(body.actor.name).getObjectByName('RightWrist')),
        at(body, 'RightWrist', frame),
        1e-3,
      );
      expectClose(
        placeOf(cameras.find((each) => each.name === 'Film_camera')),
        production.viewpoint(frame).position,
        1e-3,
      );
    }
  },
);

test('the command writes the same GLB, says what it lost, and gives one actor’s BVH', async () => {
  const warnings = [];
  const convert = (out, more) =>
    convertFilm({ input: SAMPLE, out: join(folder, out), format: out.slice(-3), ...more }, (line) =>
      warnings.push(line),
    );
  await convert('a.glb');
  const production = await produced(text);
  expect(readFileSync(join(folder, 'a.glb')).equals(await filmGlb(production))).toBe(true);
  expect(warnings.join()).toMatch(/no cuts.*Particles are left out/);

  await convert('a.bvh', { actor: 'mannequin' });
  const { skeleton, clip } = new BVHLoader().parse(readFileSync(join(folder, 'a.bvh'), 'utf8'));
  const mixer = new AnimationMixer(skeleton.bones[0]);
  mixer.clipAction(clip).play();
  mixer.setTime(30 / RATE);
  const head = skeleton.getBoneByName('Head').getWorldPosition(new Vector3()).divideScalar(100);
  expectClose(head.toArray(), at(production.performers[1], 'Head', 30), 1e-3);

  await expect(convert('b.bvh', { actor: 'Nobody' })).rejects.toThrow(
    /no character called “Nobody”. It has: “Mannequin”/,
  );
  writeFileSync(join(folder, 'cut.film'), text.slice(0, 999));
  await expect(convert('b.glb', { input: join(folder, 'cut.film') })).rejects.toThrow(
    /cut.film: It is damaged or cut short/,
  );
});

test('the graph editor’s hop moves in the studio as it does in the figure', () => {
  const state = Object.fromEntries(
    Object.entries(hopEditor.fields).map(([name, field]) => [name, field.default]),
  );
  const film = readFilm(writeFilm(filmFromHop(writeLink('hop-editor', hopEditor, state))));
  const hopper = new Production(film, new Library()).performers[1];
  for (let frame = 0; frame < film.frames; frame++) {
    const { pose } = hopEditor.derive({ ...state, time: (frame / RATE) % 1 });
    const theirs = worldPose(hopperRig().skeleton.parents, hopperPose(pose));
    for (const joint of hopper.puppet.parts.values())
      if (joint) expectClose(hopper.world(joint, frame).position, theirs[joint - 1].position, 0.02);
  }
  // A channel that drives a control directly has no more keys than it had, four times over.
  expect(hopper.actor.tracks['control:stretch'].length).toBeLessThanOrEqual(
    4 * state.stretch.length + 2,
  );
});
