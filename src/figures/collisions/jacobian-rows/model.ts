import { degrees, radians } from '~/core/math/scalar';
import { add, dot, length, mix, polar, scale, type Vec2, type Vector } from '~/core/math/vector';
import { solveRow } from '~/core/rigid3d/row';
import { angle, vector } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';
import { playOnce, stepField } from '~/model/time';
import { placedShape, rectangle } from '../shapes';

export const HALF = 1.2;
/** An arrow on the rod shows this many seconds of travel. */
export const LEAD = 0.6;
const MOST = 10;
/** A rod of 1 kg: its velocity across, its velocity up, and its spin. */
const INVERSE_MASSES = [1, 1, 3 / (HALF * HALF)];

export default defineFigure({
  title: 'A pin is two rows',
  summary: 'Stop the end of a moving rod, first across and then up, in turn.',
  fields: {
    turn: angle({ label: 'Direction of the rod', min: -90, max: 30, default: -35 }),
    push: vector({
      label: 'Velocity',
      unit: 'm/s',
      default: [-0.4, 1.1],
      min: [-1.2, -0.9],
      max: [1.2, 1.2],
      step: 0.05,
    }),
    solved: stepField('Rows solved', MOST, 0),
  },
  playback: playOnce('solved', 8),
  uses: { solveRow },
  derive({ turn, push, solved }, uses) {
    const centre = polar(HALF, radians(turn));
    /** The Jacobian of the point that is this far along the rod from its centre. */
    const rowsAt = (along: number): Vector[] => {
      const [x, y] = polar(along, radians(turn));
      return [
        [1, 0, -y],
        [0, 1, x],
      ];
    };
    const history: Vector[] = [[...push, 0]];
    while (history.length <= MOST)
      history.push(
        uses.solveRow(
          rowsAt(-HALF)[(history.length - 1) % 2],
          INVERSE_MASSES,
          history[history.length - 1],
        ),
      );
    const now = mix(history[Math.floor(solved)], history[Math.ceil(solved)], solved % 1);
    const speedAt = (along: number, velocities = now): Vec2 => [
      dot(rowsAt(along)[0], velocities),
      dot(rowsAt(along)[1], velocities),
    ];
    const end = speedAt(-HALF);
    return {
      centre,
      rod: placedShape(rectangle(HALF + 0.1, 0.1), centre, turn),
      end,
      /** The end's velocity at first, and after each row. */
      path: history.map((velocities) => speedAt(-HALF, velocities)),
      /** Where the rod would be at three moments to come, if nothing more were done. */
      ghosts: [LEAD / 3, (2 * LEAD) / 3, LEAD].map((time) =>
        placedShape(
          rectangle(HALF + 0.1, 0.1),
          add(centre, [time * now[0], time * now[1]]),
          turn + degrees(time * now[2]),
        ),
      ),
      row: solved > 0 ? (Math.ceil(solved) - 1) % 2 : -1,
      arrows: [-0.5, 0, 0.5, 1].map((share) => {
        const from = scale(centre, 1 + share);
        return [from, add(from, scale(speedAt(share * HALF), LEAD))];
      }),
      sentence: `The pinned end moves at ${fixed(length(end))}\u00a0m/s: ${fixed(end[0])} across and ${fixed(end[1])} up.`,
    };
  },
});
