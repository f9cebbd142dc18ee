import { gradual } from '~/cast/gradual';
import type { Vec2 } from '~/core/math/vector';
import { addSpringForces } from '~/core/physics/mass-spring';
import { moveMasses } from '~/core/physics/point-masses';
import { gridPairs, linksBetween } from '~/core/physics/spring-links';
import { number, vector } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { defineSimulation } from '~/model/simulation/simulation';
import {
  bodyAt,
  heldField,
  isCalm,
  isIntact,
  stepBody,
  type SoftBody,
  type Hand,
} from '~/model/simulation/softBody';
import { drawnLinks, flatPointsOf } from '../flatBody';

export const TIP = 9;
/** The first two masses are clamped, which fixes the strip's direction as well as its place. */
const LEVEL = Array.from({ length: TIP + 1 }, (_, i): Vec2 => [0.15 * (i - 1), 0]);
const PAIRS = gridPairs(TIP + 1, 1);
const STRETCH = linksBetween(LEVEL, PAIRS.stretch);
const BEND = linksBetween(LEVEL, PAIRS.bend);

export const GRADES = [
  [0, 'None'],
  [50, 'Weak'],
  [1000, 'Firm'],
  [20000, 'Stiff'],
] as const;

const levelStrip = (): SoftBody => bodyAt(LEVEL, 0.001, [0, 1]);

function stepStrip(body: SoftBody, inputs: Hand & { stiffness: number }, drag: number): void {
  stepBody(body, inputs, {
    substeps: 150,
    strength: 0.4,
    move(dt) {
      addSpringForces(body.masses, STRETCH, 30000, 0.5);
      addSpringForces(body.masses, BEND, inputs.stiffness, 0);
      moveMasses(body.masses, drag, dt);
    },
  });
}

/** Where each grade of strip comes to rest. Thick air gets it there sooner, and does not change the place. */
const restingShapes = gradual(function* () {
  const shapes: { name: string; stiffness: number; points: Vec2[] }[] = [];
  for (const [stiffness, name] of GRADES) {
    const body = levelStrip();
    for (let i = 0; i < 180 && !isCalm(body); i++)
      yield stepStrip(body, { stiffness, held: -1, hand: [0, 0] }, 6);
    shapes.push({ name, stiffness, points: flatPointsOf(body) });
  }
  return shapes;
});

export default defineSimulation({
  title: 'A strip that resists bending',
  summary:
    'See cloth edge on, and stiffen the springs that skip a mass until it stands out like card.',
  fields: {
    stiffness: number({
      label: 'Bend springs',
      unit: 'N/m',
      min: 0,
      max: 20000,
      step: 10,
      default: 1000,
    }),
    held: heldField(TIP + 1),
    hand: vector({
      label: 'Hand',
      default: [0, 0],
      min: [-0.55, -1.25],
      max: [1.35, 0.2],
      step: 0.01,
    }),
  },
  inputs: ['stiffness', 'held', 'hand'],
  opensAt: 150,
  init: levelStrip,
  step: (body, inputs) => stepStrip(body, inputs, 2),
  isStable: isIntact,
  isAtRest: isCalm,
  observe(body, { stiffness }) {
    const points = flatPointsOf(body);
    return {
      points,
      resting: restingShapes(),
      stretch: drawnLinks(points, STRETCH),
      bend: stiffness > 0 ? drawnLinks(points, BEND) : [],
      sentence: `The tip of the strip is ${fixed(points[TIP][0])} metres out from the clamp, at a height of ${fixed(points[TIP][1])}.`,
    };
  },
});
