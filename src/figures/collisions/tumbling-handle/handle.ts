import type { Matrix } from '~/core/math/matrix';
import { subtract } from '~/core/math/vector';
import { block } from '~/scene/shapes';
import { placed, solid, type Solid } from '~/scene/solid';
import type { Term } from '~/stage/terms';
import { CENTRE, PARTS } from './model';

const AT_REST = PARTS.map(({ at, size }, i) =>
  solid<Term>(block(size, 0.05), { material: i ? 'steel' : 'shell' }, { at: subtract(at, CENTRE) }),
);

/** The handle, with its centre of mass at the origin. */
export const handle = (placement: { turn?: Matrix; size?: number }): Solid<Term>[] =>
  placed(AT_REST, placement);
