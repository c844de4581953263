import * as v from 'valibot';
import { inherited, theLater } from '../store/document';
import { LargeCollection } from '../store/large-collection';
import { inheritSlot } from '../store/slots';

/** For each card of the opening drill, whether it was answered at the first try when last asked. */
export const known = new LargeCollection<boolean>({
  name: 'card',
  owner: 'player',
  schema: v.boolean(),
  merge: theLater,
});

inheritSlot('drill', 1, ({ ids }) => [
  known.bringIn(v.parse(v.array(v.string()), ids).map((id) => inherited(known.kind, id, true))),
]);
