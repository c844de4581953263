// The coach's finished reviews, by game. They can be made again, so they stay with the device.
import * as v from 'valibot';
import { theLater } from '../store/document';
import { LargeCollection } from '../store/large-collection';

export const reviews = new LargeCollection({
  name: 'review',
  owner: 'device',
  /** `of` is a hash of the turns and the result. */
  schema: v.object({ of: v.string(), json: v.string() }),
  merge: theLater,
});
