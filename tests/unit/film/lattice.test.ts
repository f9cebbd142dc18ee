import { readFileSync } from 'node:fs';
import { validateBytes } from 'gltf-validator';
import { AnimationMixer, Vector3 } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { freeFormDeform } from '~/core/deform/lattice';
import { seededRandom } from '~/core/math/random';
import {
  add,
  cross,
  distance,
  normalize,
  perpendicular,
  scale,
  subtract,
} from '~/core/math/vector';
import { copiedPose } from '~/film/edit/copyPose';
import { restedLattice, shaped, withLattice, withoutLattice } from '~/film/edit/latticeEdits';
import { readFilm } from '~/film/file/filmFile';
import { RATE } from '~/film/film';
import { filmGlb } from '~/film/out/writeOut';
import { latticeSurface, restingPoints } from '~/film/play/lattice';
import { Production } from '~/film/play/Production';
import { solid } from '~/scene/solid';
import { drawnVertices, Shoot, WALK } from '../../support/films';
import { expectClose } from '../support/close';

const furthest = (a, b) => a.reduce((most, p, i) => Math.max(most, distance(p, b[i])), 0);

function caged(kind, more, counts = [2, 3, 2]) {
  const shoot = new Shoot();
  const id = shoot.add(kind, more);
  shoot.put(withLattice(shoot.performer(id), counts, 0));
  const drag = (frame, point, step, reach) =>
    shoot.key(id, frame, shaped(shoot.performer(id), point, step, reach, frame));
  return { shoot, id, drag };
}

test('points go where the chapter’s function takes them, and normals stay square to the surface', () => {
  const random = seededRandom(2);
  const within = (size) => [0, 1, 2].map(() => size * (2 * random() - 1));
  const lattice = { min: [-1, -2, -1.5], max: [1.2, 2, 1], counts: [2, 4, 3] };
  const offsets = restingPoints(lattice).map(() => within(0.4));
  const controlPoints = restingPoints(lattice).map((point, i) => add(point, offsets[i]));
  const bend = (point) => freeFormDeform({ ...lattice, controlPoints }, point);
  for (let round = 0; round < 50; round++) {
    const [p, n] = [within(0.9), normalize(within(1))];
    const mesh = { positions: Float32Array.from(p), normals: Float32Array.from(n) };
    const { positions, normals } = latticeSurface(lattice, offsets, solid(mesh, {}));
    expectClose([...positions], bend(p), 1e-5);
    const [u, v] = [perpendicular(n), cross(n, perpendicular(n))].map((way) =>
      subtract(bend(add(p, scale(way, 1e-6))), bend(p)),
    );
    expectClose([...normals], normalize(cross(scale(u, 1e6), scale(v, 1e6))), 1e-4);
  }
});

test('moving the top level is a squash and a shear of the posed body, in the actor’s own axes', () => {
  const values = {
    'position:Root': [3, 0, 1],
    'rotation:Root': [0, 90, 0],
    'scale:Root': [2, 2, 2],
  };
  const { shoot, id, drag } = caged('mannequin', { values }, [2, 2, 2]);
  const plain = drawnVertices(shoot.performer(id), 0);
  drag(10, 2, [0.3, -0.5, 0], 'Level');
  const actor = shoot.performer(id);
  const [low, high] = [actor.actor.lattice.min[1], actor.actor.lattice.max[1]];
  const wanted = plain.map(([x, y, z]) => {
    const share = (y / 2 - low) / (high - low);
    return [x, y - share, z - 0.6 * share];
  });
  expect(furthest(drawnVertices(actor, 10), wanted)).toBeLessThan(1e-4);
  expect(furthest(drawnVertices(actor, 0), plain), 'the first frame stays').toBe(0);
  expect(copiedPose(actor, 10)).toEqual({});
  shoot.key(id, 20, restedLattice(actor.actor));
  expect(furthest(drawnVertices(shoot.performer(id), 20), plain)).toBe(0);
  expect(withoutLattice(actor.actor).tracks).toEqual({});
});

test('a swell widens its level evenly, and a point moves alone', () => {
  const { shoot, id } = caged('box');
  const values = shaped(shoot.performer(id), 3, [0.1, 0, -0.1], 'Swell', 0);
  expect(Object.keys(values)).toEqual([2, 3, 8, 9].map((i) => `lattice:${i}`));
  expectClose(
    Object.values(values),
    [
      [-0.1, 0, -0.1],
      [0.1, 0, -0.1],
      [-0.1, 0, 0.1],
      [0.1, 0, 0.1],
    ],
    1e-4,
  );
  expect(shaped(shoot.performer(id), 3, [1, 2, 3], 'Point', 0)).toEqual({ 'lattice:3': [1, 2, 3] });
});

test.each([
  [
    'box',
    {
      values: { 'position:Root': [0, 2, 0], 'rotation:Root': [20, 0, 30] },
      fall: { start: 2, thrown: 1 },
    },
    0.001,
  ],
  [
    'face',
    {
      tracks: {
        'control:jawOpen': [0, 1].map((x) => ({ frame: 40 * x, value: [x], mode: 'linear' })),
      },
    },
    0.002,
  ],
  ['mannequin', { strips: [WALK] }, 0.004],
])(
  'three.js plays the GLB of a bent %s with every vertex where the studio has it',
  async (kind, more, tolerance) => {
    const { shoot, id, drag } = caged(kind, more);
    drag(15, 4, [0.2, -0.2, 0], 'Level');
    drag(30, 3, [0.2, 0, -0.2], 'Swell');
    drag(45, 11, [0, 0.2, 0.1], 'Point');
    const production = new Production({ ...shoot.film, frames: 60 }, shoot.library);
    const bytes = await filmGlb(production);
    expect((await validateBytes(bytes)).issues.numErrors).toBe(0);
    const { scene, animations } = await new GLTFLoader().parseAsync(bytes.buffer, '');
    const mixer = new AnimationMixer(scene);
    mixer.clipAction(animations[0]).play();
    const meshes = [];
    scene.traverse(
      (each) => 'Lattice 1' in (each.morphTargetDictionary ?? {}) && meshes.push(each),
    );

    for (const frame of [0, 22, 59]) {
      mixer.setTime(frame / RATE);
      scene.updateMatrixWorld(true);
      const theirs = meshes.map((mesh) =>
        Array.from({ length: mesh.geometry.attributes.position.count }, (_, i) =>
          mesh.localToWorld(mesh.getVertexPosition(i, new Vector3())).toArray(),
        ),
      );
      const performer = production.performer(id);
      const all = drawnVertices(performer, frame);
      expect(theirs.flat()).toHaveLength(all.length);
      for (const { mesh } of performer.rig.parts) {
        const ours = all.splice(0, mesh.positions.length / 3);
        const alike = theirs.filter(({ length }) => length === ours.length);
        expect(Math.min(...alike.map((each) => furthest(ours, each)))).toBeLessThan(tolerance);
      }
      const weights = meshes.flatMap((mesh) => mesh.morphTargetInfluences);
      expect(weights.every((weight) => weight >= 0 && weight <= 1)).toBe(true);
    }
  },
);

test.each([
  [(actor) => (actor.lattice.max = actor.lattice.min), /lattice of “Mannequin” is flat/],
  [(actor) => (actor.lattice.counts[0] = 1e6), /damaged at actors.1.lattice.counts.0/],
  [(actor) => delete actor.lattice, /moves a point that its lattice lacks/],
  [(actor) => (actor.fall = { start: 0.5, thrown: 1 }), /damaged at actors.1.fall.start/],
])('a bad lattice or fall is refused by its cause (%#)', (edit, cause) => {
  const film = JSON.parse(readFileSync('tests/samples/film-v2.film', 'utf8'));
  edit(film.actors[1]);
  expect(() => readFilm(JSON.stringify(film))).toThrow(cause);
});
