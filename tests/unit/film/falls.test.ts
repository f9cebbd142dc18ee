import { readFileSync } from 'node:fs';
import RAPIER from '@dimforge/rapier3d-compat';
import { expect, test } from 'vitest';
import { seededRandom } from '~/core/math/random';
import { distance, subtract } from '~/core/math/vector';
import { turnVector } from '~/core/rotation/shortest-arc';
import { withActor } from '~/film/edit/casting';
import { readFilm, writeFilm } from '~/film/file/filmFile';
import { RATE } from '~/film/film';
import { Library } from '~/film/play/Library';
import { Production } from '~/film/play/Production';
import { boundsOf } from '~/film/puppets/bounds';
import { Shoot } from '../../support/films';
import { expectClose } from '../support/close';

const G = 9.8;
/** Half the side of the crate, with its bars. */
const HALF = 0.31;

const standing = (position, rotation = [0, 0, 0]) => ({
  values: { 'position:Root': position, 'rotation:Root': rotation },
});
const dropped = (position, start = 0, rotation) => ({
  ...standing(position, rotation),
  fall: { start, thrown: 1 },
});
const steady = (...keys) => keys.map(([frame, value]) => ({ frame, value, mode: 'linear' }));
const placeOf = (performer, frame) => performer.pose(frame)[0].position;

test('it leaves with the velocity and spin of its keys, on a parabola that later keys do not bend', () => {
  const shoot = new Shoot();
  const tracks = {
    'position:Root': steady([0, [0, 5, 0]], [48, [4, 11, -2]]),
    'rotation:Root': steady([0, [0, 0, 0]], [48, [0, 120, 0]]),
  };
  const id = shoot.add('box', { tracks, fall: { start: 12, thrown: 1 } });
  const box = shoot.performer(id);
  for (const frame of [0, 12, 13, 20.4, 36]) {
    const [t, aloft] = [frame / RATE, Math.max(0, frame - 12) / RATE];
    // Semi-implicit Euler at 240 Hz falls 2 cm too far in a second.
    expectClose(placeOf(box, frame), [2 * t, 5 + 3 * t - (G * aloft ** 2) / 2, -t], 0.025);
    const angle = (t * Math.PI) / 3;
    const ahead = turnVector(box.pose(frame)[0].rotation, [0, 0, 1]);
    expectClose(ahead, [Math.sin(angle), 0, Math.cos(angle)], 1e-3);
  }
  shoot.change(id, { fall: { start: 12, thrown: 2 } });
  expect(placeOf(shoot.performer(id), 36)[0]).toBeCloseTo(1 + 4, 3);
});

test('a ball rises to the square of its restitution, and comes to rest on a plinth', () => {
  const shoot = new Shoot();
  shoot.add('plinth');
  const ball = shoot.performer(shoot.add('ball', dropped([0, 3.13, 0])));
  const heights = Array.from({ length: 200 }, (_, frame) => placeOf(ball, frame)[1] - 1.13);
  expect(Math.min(...heights)).toBeGreaterThan(-0.005);
  expect(Math.max(...heights.slice(17))).toBeCloseTo(2 * 0.62 ** 2, 1);
  expect(heights.at(-1)).toBeCloseTo(0, 2);
});

test.each(['ball', 'plane', 'box', 'plinth', 'stool', 'cone', 'hat'])(
  'a thrown %s stops, and is not in the floor',
  (kind) => {
    const shoot = new Shoot();
    const tracks = { 'position:Root': steady([0, [0, 1.5, 0]], [12, [1.5, 2, 0]]) };
    const more = { ...standing([0, 0, 0], [20, 30, 50]), tracks, fall: { start: 6, thrown: 1 } };
    const prop = shoot.performer(shoot.add(kind, more));
    expect(distance(placeOf(prop, 300), placeOf(prop, 2880))).toBeLessThan(1e-6);
    const [[, lowest]] = boundsOf(prop.rig, prop.pose(300));
    expect(lowest).toBeGreaterThan(-0.005);
    expect(lowest).toBeLessThan(0.05);
  },
);

test('a crate that slides into another leaves both where Rapier does', async () => {
  const shoot = new Shoot();
  const tracks = { 'position:Root': steady([0, [-1.5, HALF, 0]], [24, [2.5, HALF, 0]]) };
  const ids = [
    shoot.add('box', { tracks, fall: { start: 3, thrown: 1 } }),
    shoot.add('box', dropped([0, HALF, 0])),
  ];
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: -G, z: 0 });
  world.timestep = 1 / 480;
  const cuboid = (...half) => RAPIER.ColliderDesc.cuboid(...half).setFriction(Math.sqrt(0.3));
  world.createCollider(cuboid(50, 1, 50).setTranslation(0, -1, 0));
  const bodies = [-1, 0].map((x) => {
    const made = RAPIER.RigidBodyDesc.dynamic().setTranslation(x, HALF, 0);
    const body = world.createRigidBody(made.setLinvel(-4 * x, 0, 0));
    world.createCollider(cuboid(HALF, HALF, HALF), body);
    return body;
  });
  for (let step = 0; step < 960; step++) world.step();
  const theirs = bodies.map((body) => Object.values(body.translation()));
  expect(theirs[1][0]).toBeGreaterThan(0.2);
  expectClose(
    ids.map((id) => placeOf(shoot.performer(id), 60)),
    theirs,
    0.02,
  );
});

test('a keyed prop pushes a loose one that has long been at rest, and keeps to its keys', () => {
  const shoot = new Shoot();
  const tracks = { 'position:Root': steady([60, [-1, 0.3, 0]], [108, [1, 0.3, 0]]) };
  const ids = [shoot.add('box', { tracks }), shoot.add('box', dropped([0, HALF, 0]))];
  const [pusher, pushed] = ids.map((id) => placeOf(shoot.performer(id), 150));
  expectClose(pusher, [1, 0.3, 0]);
  // It slides v² / 2μg beyond where the pusher stops.
  expectClose(pushed, [1 + 2 * HALF + 1 / (2 * Math.sqrt(0.3) * G), HALF, 0], 0.02);
});

test('it falls out of a hold, carries a rider, and is picked up again with no jump', () => {
  const shoot = new Shoot();
  const tracks = { 'position:Root': steady([0, [0, 0, 3]], [240, [10, 0, 3]]) };
  const ride = (parent, start, end) => ({ parent, part: 'Root', grip: false, start, end });
  const carrier = shoot.add('mannequin', { tracks });
  const holds = [ride(carrier, 0, 50), ride(carrier, 100, 2880)];
  const springs = [{ part: 'Root', frequency: 3, decay: 8, amount: 0 }];
  const box = shoot.add('box', { ...dropped([0, 2, 0], 24), holds, springs });
  const hat = shoot.add('hat', { ...dropped([0, 2.32, 0], 70), holds: [ride(box, 0, 2880)] });
  const [crate, rider] = [box, hat].map((id) => shoot.performer(id));
  // The hat, let go on the crate, is taken along by friction.
  expectClose(subtract(placeOf(rider, 200), placeOf(crate, 200)), [0, HALF, 0], 0.15);
  expectClose(placeOf(crate, 24), [1, 2, 0], 1e-6);
  expectClose(subtract(placeOf(rider, 60), placeOf(crate, 60)), [0, 0.32, 0], 0.01);
  expect(placeOf(crate, 99)[1]).toBeCloseTo(HALF, 2);
  expectClose(subtract(placeOf(crate, 124), placeOf(crate, 99)), [1, 0, 0], 1e-3);
});

function heap(count) {
  const [shoot, random] = [new Shoot(), seededRandom(3)];
  for (let i = 0; i < count; i++) {
    const turn = [0, 1, 2].map(() => 90 * random());
    const kind = ['box', 'ball', 'stool', 'cone'][i % 4];
    shoot.add(kind, dropped([random(), 1 + 1.1 * i, random()], i % 5, turn));
  }
  return shoot;
}
const placesIn = ({ performers }, frame) => performers.map(({ pose }) => pose(frame)[0]);

test('a full cast in a heap is the same in any order of frames, and after saving', () => {
  const { film, library } = heap(39);
  const [forward, scrubbed] = [film, readFilm(writeFilm(film))].map(
    (each) => new Production(each, library),
  );
  const played = Array.from({ length: 200 }, (_, frame) => placesIn(forward, frame));
  for (const frame of [199, 3, 120, 0, 60])
    expect(placesIn(scrubbed, frame)).toEqual(played[frame]);
  for (const { position } of played[199]) expect(position[1]).toBeGreaterThan(-0.01);
});

test('an edit of an obstacle changes the fall, and an edit of a camera keeps it', () => {
  const shoot = new Shoot();
  const [plinth, box] = [shoot.add('plinth'), shoot.add('box', dropped([0, 2, 0]))];
  const previous = new Production(shoot.film, shoot.library);
  const after = (id) => {
    const film = withActor(shoot.film, { ...previous.performer(id).actor, ...standing([3, 0, 0]) });
    return new Production(film, shoot.library, { previous }).performer(box);
  };
  expect(placeOf(previous.performer(box), 99)[1]).toBeCloseTo(1.01 + HALF, 2);
  expect(placeOf(after(plinth), 99)[1]).toBeCloseTo(HALF, 2);
  expect(after('a1')).toBe(previous.performer(box));
});

test.each([0, -1, 1e5])('a prop that is scaled by %d and flung stays finite', (size) => {
  const shoot = heap(4);
  const tracks = { 'position:Root': steady([0, [0, -1e5, 0]], [1, [0, 0, 0]]) };
  const values = { 'scale:Root': [size, size, 1] };
  shoot.add('box', { tracks, values, fall: { start: 1, thrown: 4 } });
  const places = placesIn(new Production(shoot.film, shoot.library), 100);
  expect(
    places.flatMap((each) => [...each.position, ...each.rotation]).every(Number.isFinite),
  ).toBe(true);
});

test('version 2 opens whole, and a film that needs nothing of it is written as version 1', () => {
  const text = readFileSync('tests/samples/film-v2.film', 'utf8');
  const film = readFilm(text);
  expect(JSON.parse(writeFilm(film))).toEqual(JSON.parse(text));
  const ball = new Production(film, new Library()).performers.find(
    ({ actor }) => actor.kind === 'ball',
  );
  expect(ball.isFalling(film.frames)).toBe(true);
  expect(JSON.parse(writeFilm(new Shoot().film)).version).toBe(1);
});

test.each([150, 180, -170])('a cone that lands on its tip at %i° does not stay there', (turn) => {
  const shoot = new Shoot();
  const cone = shoot.performer(shoot.add('cone', dropped([0, 1.2, 0], 0, [0, 0, turn])));
  expect(turnVector(cone.pose(70)[0].rotation, [0, 1, 0])[1]).toBeGreaterThan(-0.1);
});
