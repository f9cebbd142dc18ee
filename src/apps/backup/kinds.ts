import { DRAFT } from '../../editor/drafts';
import { LAST_NOTEBOOK, NOTEBOOK, NOTEBOOK_FILE } from '../notebook/kinds';
import type { Kind } from '../../platform/store/kind';
import { PROGRESS } from '../practice/progress';
import { CHARACTER_FILE, TAKE_FILE, TAKE_SET } from '../../runtime/files/kinds';
import { FIGURE } from '../../runtime/keep/kind';
import { DECK } from '../decks/kind';
import { DESK_KINDS } from '../desk/deskKinds';
import { HANDED_FILE, HOMEWORK } from '../../coursework/homework/kind';
import { PLAN_KINDS } from '../plan/kinds';
import { STAGE } from '../projects/kind';
import { FILM } from '../studio/kinds';

/** Every kind of document, in the order that the page of the reader's work lists them. */
export const KINDS: readonly Kind<unknown>[] = [
  HOMEWORK,
  HANDED_FILE,
  STAGE,
  FILM,
  NOTEBOOK,
  NOTEBOOK_FILE,
  LAST_NOTEBOOK,
  FIGURE,
  DRAFT,
  PROGRESS,
  TAKE_FILE,
  TAKE_SET,
  CHARACTER_FILE,
  ...PLAN_KINDS,
  DECK,
  ...DESK_KINDS,
];
