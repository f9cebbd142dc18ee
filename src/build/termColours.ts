import { parse, type Plugin } from 'postcss';
import { termStyles } from '../stage/termStyles';

/** Ends the kit's style sheet with every term's colours, which are then fetched once for all pages. */
export function termColours(): Plugin {
  return {
    postcssPlugin: 'inbetween:term-colours',
    Once(sheet): void {
      const from = sheet.source?.input.file;
      if (from?.endsWith('stage.css')) sheet.append(parse(termStyles(), { from }));
    },
  };
}
