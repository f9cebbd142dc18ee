import type { Vec3 } from '~/core/math/vector';
import { keepAboveFloor } from '~/core/physics/obstacles';
import { moveMasses, pullMassToward } from '~/core/physics/point-masses';
import { projectLinks } from '~/core/physics/position-based';
import { gridPairs, interleavePairs, linksBetween } from '~/core/physics/spring-links';
import { closePairs, keepApart, limitMoves } from '~/core/soft/self-collision';
import { orbit, toggle, vector } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { defineSimulation } from '~/model/simulation/simulation';
import {
  bodyAt,
  heldField,
  isCalm,
  isIntact,
  pointsOf,
  STEP_SECONDS,
  stepBody,
} from '~/model/simulation/softBody';

export const [COLUMNS, ROWS] = [8, 44];
const SPACING = 0.07;
export const THICKNESS = 0.066;
/** In metres a second. With it, the pairs that are found at the start of a step are all that can meet in it. */
const TOP_SPEED = 2.4;
const SUBSTEPS = 12;
const LENGTH = SPACING * (ROWS - 1);
/** For how long the top edge is lowered before it is let go. */
const LOWERING = 3.3;

const across = (i: number): number => SPACING * ((i % COLUMNS) - (COLUMNS - 1) / 2);
const HUNG = Array.from({ length: COLUMNS * ROWS }, (_, i): Vec3 => [
  0,
  0.04 + LENGTH - SPACING * Math.floor(i / COLUMNS),
  across(i),
]);
const { stretch, shear, bend } = gridPairs(COLUMNS, ROWS);
const WEAVE = [
  { links: linksBetween(HUNG, interleavePairs(bend)), stiffness: 4 },
  { links: linksBetween(HUNG, interleavePairs(shear)), stiffness: 400 },
  { links: linksBetween(HUNG, interleavePairs(stretch)), stiffness: Infinity },
];

export default defineSimulation({
  title: 'A towel that folds',
  summary: 'Lower a towel on to the floor, with and without self-collision.',
  fields: {
    collides: toggle({ label: 'Self-collision', default: true }),
    held: heldField(HUNG.length),
    hand: vector({
      label: 'Hand',
      default: [0, 0.5, 0],
      min: [-0.9, 0.04, -0.7],
      max: [0.9, 1.05, 0.7],
      step: 0.01,
      stride: 0.1,
    }),
    view: orbit(16, 12),
  },
  inputs: ['held', 'hand'],
  setup: ['collides'],
  opensAt: 160,
  init() {
    // Its hem starts a little to one side, so that the first fold has a way to go.
    const curled = HUNG.map(([, y, z]): Vec3 => [y < 0.4 ? (0.4 - y) * (0.4 - y) : 0, y, z]);
    return { ...bodyAt(curled, 0.001), steps: 0 };
  },
  step(body, inputs) {
    const { masses } = body;
    const pairs = inputs.collides
      ? closePairs(masses.positions, THICKNESS + 2 * TOP_SPEED * STEP_SECONDS)
      : [];
    stepBody(body, inputs, {
      substeps: SUBSTEPS,
      strength: 4,
      move(dt) {
        moveMasses(masses, 2, dt);
        for (const { links, stiffness } of WEAVE) projectLinks(masses, links, stiffness, dt);
      },
      collide(_, ended) {
        const done = ((body.steps + ended) * STEP_SECONDS) / LOWERING;
        if (done < 1)
          for (let i = 0; i < COLUMNS; i++)
            pullMassToward(masses, i, [0, 0.04 + LENGTH - (LENGTH - 0.55) * done, across(i)], 0.01);
        limitMoves(masses, (TOP_SPEED * STEP_SECONDS) / SUBSTEPS);
        keepApart(masses, pairs, THICKNESS, 0.15);
        keepAboveFloor(masses, THICKNESS / 2, 0.9);
      },
    });
    body.steps++;
  },
  isStable: isIntact,
  isAtRest: isCalm,
  observe(body) {
    const points = pointsOf(body);
    const overlaps = closePairs(body.masses.positions, 0.6 * THICKNESS).length / 2;
    return {
      points,
      overlaps,
      sentence: overlaps
        ? `${fixed(overlaps, 0)} pairs of masses are deep inside each other.`
        : 'No part of the towel is inside another.',
    };
  },
});
