import { wrapAngle } from '~/core/math/angle';
import { degrees, radians } from '~/core/math/scalar';
import { angle, orbit } from '~/model/fields';
import { defineFigure } from '~/model/figure';
import { fixed } from '~/model/numerals';

export default defineFigure({
  title: 'The silhouette test',
  summary: 'Turn a pose until its outline alone says what is going on.',
  fields: { turn: angle({ label: 'Turn', min: 0, max: 180, default: 75 }), view: orbit(0, 5) },
  derive({ turn, view }) {
    const shown = (facing: number): string =>
      fixed(100 * Math.abs(Math.sin(radians(facing - view[0]))), 0);
    function title(facing: number): string {
      const away = Math.abs(degrees(wrapAngle(radians(facing - view[0]))));
      return away < 5 ? 'Head-on' : `Turned ${fixed(away, 0)}°`;
    }
    return {
      turns: [0, radians(turn)],
      titles: [title(0), title(turn)] as const,
      sentence: `Two robots play horns, in colour and in silhouette. ${title(0)}, the first shows ${shown(0)}% of its horn's length. ${title(turn)}, the second shows ${shown(turn)}%.`,
    };
  },
});
