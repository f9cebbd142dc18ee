import type { Vec3 } from '../../../core/math/vector';
import { withLattice } from '../../../film/edit/latticeEdits';
import { isCrew } from '../../../film/play/Production';
import type { Workspace } from '../Workspace.svelte';

/** Control points across, up and deep. The first is the usual one. */
export const LATTICE_SIZES: readonly Vec3[] = [
  [2, 3, 2],
  [2, 2, 2],
  [2, 4, 2],
  [3, 3, 3],
];

/** Shows the chosen actor's lattice, and first gives it one if it has none. */
export function shapeChosen(ws: Workspace): void {
  if (!ws.actor || isCrew(ws.actor)) return ws.say('Choose a character or a prop to bend.', true);
  if (!ws.actor.lattice) addLattice(ws, LATTICE_SIZES[0]);
  [ws.shaping, ws.panel] = [true, 'Pose'];
}

export function addLattice(ws: Workspace, counts: Vec3): void {
  if (!ws.performer) return;
  ws.editActor(withLattice(ws.performer, counts, ws.frame));
  ws.shaping = true;
  ws.say('Drag a point of the lattice. Then go to another frame, and drag again.');
}
