// A square of cloth in space, as position-based dynamics.
import { mix, type Vec3 } from '~/core/math/vector';
import { blowOnCloth, gridNormals } from '~/core/physics/cloth-air';
import { keepAboveFloor } from '~/core/physics/obstacles';
import { moveMasses, pullMassToward } from '~/core/physics/point-masses';
import { projectLinks } from '~/core/physics/position-based';
import { gridPairs, interleavePairs, linksBetween } from '~/core/physics/spring-links';
import {
  bodyAt,
  follow,
  STEP_SECONDS,
  stepBody,
  type SoftBody,
  type Hand,
} from '~/model/simulation/softBody';

/** Masses along each edge, and its length in metres. */
export const COLUMNS = 25;
export const WIDTH = 1.6;
export const COUNT = COLUMNS * COLUMNS;
export const CORNERS = [0, COLUMNS - 1, COUNT - COLUMNS, COUNT - 1];
/** The gap kept from what it touches, so that the triangles between masses stay outside too. */
export const THICKNESS = 0.016;

const MASS = 0.3 / COUNT;
const SUBSTEPS = 15;
/** How far a pin may draw its mass in one small step. It yields before the cloth tears. */
const PIN_REACH = 0.03;

/** The points of the square, given how far across and down it each is, from 0 to 1. */
function square(place: (across: number, down: number) => Vec3): Vec3[] {
  return Array.from({ length: COUNT }, (_, i) =>
    place((i % COLUMNS) / (COLUMNS - 1), Math.floor(i / COLUMNS) / (COLUMNS - 1)),
  );
}

const FLAT = square((across, down) => [across * WIDTH, down * WIDTH, 0]);
const PAIRS = gridPairs(COLUMNS, COLUMNS);
export const WEAVE = [
  { links: linksBetween(FLAT, interleavePairs(PAIRS.bend)), stiffness: 1.5 },
  { links: linksBetween(FLAT, interleavePairs(PAIRS.shear)), stiffness: 8 },
  { links: linksBetween(FLAT, interleavePairs(PAIRS.stretch)), stiffness: Infinity },
];

/** It holds a mass `at` a point, and travels from there to its `home`. */
export interface Pin {
  index: number;
  at: Vec3;
  home: Vec3;
}

export interface Fabric extends SoftBody {
  pins: Pin[];
  steps: number;
}

export function fabricAt(place: (across: number, down: number) => Vec3): Fabric {
  return { ...bodyAt(square(place), MASS), pins: [], steps: 0 };
}

/** A smooth wave between −1 and 1 with period 1. A sine would differ between engines. */
export function wave(phase: number): number {
  const s = 2 * (phase - Math.floor(phase)) - 1;
  return 4 * s * (Math.abs(s) - 1);
}

/** A wind that blows toward +z at about `speed`, swelling and veering as real wind does. */
export function breeze(speed: number, steps: number): Vec3 {
  const t = steps * STEP_SECONDS;
  const swell = 1 + 0.3 * wave(0.47 * t) + 0.15 * wave(1.3 * t);
  return [speed * (0.35 + 0.5 * wave(0.71 * t)), speed * 0.15 * wave(1.7 * t), speed * swell];
}

export function stepFabric(
  fabric: Fabric,
  inputs: Hand,
  wind: Vec3,
  collide?: (begun: number, ended: number) => void,
  blow = blowOnCloth,
): void {
  const { masses, pins } = fabric;
  const starts = pins.map(({ at }) => at);
  for (const pin of pins) pin.at = follow(pin.at, pin.home, 1.8);
  blow(masses, gridNormals(masses.positions, COLUMNS), wind, 3, STEP_SECONDS);
  stepBody(fabric, inputs, {
    substeps: SUBSTEPS,
    strength: 9,
    move(dt) {
      moveMasses(masses, 0.9, dt);
      for (const { links, stiffness } of WEAVE) projectLinks(masses, links, stiffness, dt);
    },
    collide(begun, ended) {
      pins.forEach(({ index, at }, i) =>
        pullMassToward(masses, index, mix(starts[i], at, ended), PIN_REACH),
      );
      collide?.(begun, ended);
      keepAboveFloor(masses, THICKNESS, 0.5);
    },
  });
  fabric.steps++;
}
