// The editor's drafts, by a hash of the line that each began from. One is kept until it is used or
// cancelled.
import * as v from 'valibot';
import { RULES, SIDES } from '../../terms';
import { Collection } from '../store/collection';
import { hashOf, inherited, theLater } from '../store/document';
import { inheritSlot } from '../store/slots';

const DRAFT = v.object({
  rules: v.picklist(RULES),
  white: v.array(v.string()),
  black: v.array(v.string()),
  side: v.picklist(SIDES),
});

const EDITING = v.object({
  draft: DRAFT,
  /** What stood on the board of another size, before the rules were changed. */
  aside: v.optional(DRAFT),
});

export type Draft = v.InferOutput<typeof DRAFT>;

export const drafts = new Collection<v.InferOutput<typeof EDITING>>({
  name: 'draft',
  owner: 'device',
  schema: EDITING,
  merge: theLater,
});

inheritSlot('editor', 1, (fields) => [
  drafts.bringIn([inherited(drafts.kind, hashOf(String(fields.origin)), v.parse(EDITING, fields))]),
]);
