import { blendFace, type Weights } from '~/cast/face/face';
import { MOODS } from '~/cast/face/moods';
import { dot, type Vec2 } from '~/core/math/vector';
import { orbit, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { forShapes } from '../weights';

/** Anticlockwise round the dial, from the right. */
const RECIPES: readonly Weights[] = [MOODS.happy, MOODS.surprised, MOODS.sad, MOODS.angry];

// Sculpted now, and not in the middle of the first drag round the dial.
for (const recipe of RECIPES) blendFace(recipe);

function sharesAt([x, y]: Vec2): number[] {
  return [x, y, -x, -y].map((share) => Math.max(0, share));
}

/** The weight of every shape at a point of the dial. */
export function recipeAt(mood: Vec2): Weights {
  return forShapes((shape) =>
    dot(
      sharesAt(mood),
      RECIPES.map((recipe) => recipe[shape] ?? 0),
    ),
  );
}

export default defineFigure({
  title: 'Four moods, and all between',
  summary: 'Drag one knob between happy, sad, angry and surprised, and the face follows.',
  fields: {
    mood: vector({ label: 'Mood', min: [-1, -1], max: [1, 1], step: 0.01, default: [0.85, 0.3] }),
    view: orbit(-10, 4),
  },
  constrain(next) {
    const [x, y] = next.mood;
    const beyond = Math.max(1, Math.hypot(x, y) - 1e-9);
    return { ...next, mood: [x / beyond, y / beyond] as const };
  },
  derive({ mood }) {
    const [x, y] = mood;
    return {
      shape: blendFace(recipeAt(mood)),
      shares: sharesAt(mood),
      sentence: `The face is ${fixed(Math.abs(x))} ${x > 0 ? 'happy' : 'sad'} and ${fixed(Math.abs(y))} ${y > 0 ? 'surprised' : 'angry'}.`,
    };
  },
});
