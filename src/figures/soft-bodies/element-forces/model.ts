import { recent } from '~/cast/recent';
import { evenlySpaced, radians } from '~/core/math/scalar';
import { add, length, polar, scale, type Vec2 } from '~/core/math/vector';
import {
  neoHookeanStress,
  triangleForces,
  triangleGradient,
  type StressLaw,
} from '~/core/soft/triangle';
import { angle, number } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { lawsWith, MATERIALS } from '../materials';

export const REST = [90, 210, 330].map((turn) => polar(1, radians(turn)));

/** The triangle stretched along its height, and then turned. */
export const posed = (turn: number, stretch: number): Vec2[] =>
  REST.map(([x, y]) => add(polar(x, radians(turn)), polar(stretch * y, radians(turn + 90))));

function forcesOn(corners: readonly Vec2[], neoHookean: StressLaw): Vec2[][] {
  const F = triangleGradient(REST, corners);
  return lawsWith(neoHookean).map((law) => triangleForces(REST, law(F, 1, 1)));
}

/** For each material, the size of the force on the top corner against the turn. */
const curvesAt = recent((stretch: number, neoHookean: StressLaw): Vec2[][] => {
  const turns = evenlySpaced(-90, 90, 61);
  const forces = turns.map((turn) => forcesOn(posed(turn, stretch), neoHookean));
  return MATERIALS.map((_, m) => turns.map((turn, i) => [turn, length(forces[i][m][0])]));
});

export default defineFigure({
  title: 'The forces of one element',
  summary: 'Turn a triangle without straining it. Only the linear material objects.',
  fields: {
    turn: angle({ label: 'Turn', min: -90, max: 90, default: -50, detents: [0] }),
    stretch: number({
      label: 'Stretch',
      min: -0.8,
      max: 1.7,
      step: 0.01,
      default: 1.25,
      detents: [1],
    }),
  },
  uses: { neoHookeanStress },
  derive({ turn, stretch }, uses) {
    const corners = posed(turn, stretch);
    const forces = forcesOn(corners, uses.neoHookeanStress);
    const [linear, corotated, neoHookean] = forces.map(([top]) => fixed(length(top)));
    return {
      corners,
      // Long arrows are drawn shorter than their share, to keep them on the stage.
      tips: forces.map((own) =>
        own.map((force, i) => add(corners[i], scale(force, 1.3 / (1 + length(force))))),
      ),
      forces,
      curves: curvesAt(stretch, uses.neoHookeanStress),
      sentence: `The force on the top corner is ${linear} if linear, ${corotated} if corotated and ${neoHookean} if neo-Hookean.`,
    };
  },
});
