// The editor's draft, which is kept until it is used or cancelled.
import { areTexts, isFields } from '../../base/checks';
import { RULES, type RulesName, SIDES, type Side } from '../../terms/constants';
import type { Point } from '../../terms/types';
import { Slot } from './slot';

export interface Draft extends Record<Side, Point[]> {
  rules: RulesName;
  side: Side;
}

export interface Drafts {
  /** The key of the line that the editing began from. */
  origin: string;
  draft: Draft;
  /** What stood on the board of another size, before the rules were changed. */
  aside?: Draft | undefined;
}

const isDraft = (draft: unknown) =>
  isFields(draft) &&
  RULES.some((rules) => rules === draft.rules) &&
  SIDES.some((side) => side === draft.side) &&
  SIDES.every((side) => areTexts(draft[side]));

export const draftSlot = new Slot<Drafts>(
  'editor',
  ({ origin, draft, aside }) =>
    typeof origin === 'string' && isDraft(draft) && (aside === undefined || isDraft(aside)),
);
