import { recent } from '~/cast/recent';
import { steadyLoop } from '~/cast/takes/locomotion';

/** `steadyLoop`, made once. */
export const loopOf = recent(steadyLoop, 16);
