// What a pupil keeps of their class. It travels in an export, so the work can be done with no server.
import * as v from 'valibot';
import { Collection } from '../store/collection';
import { COUNT, theLater } from '../store/document';
import { LargeCollection } from '../store/large-collection';

/** `set` is by the server's clock. */
const SET = { id: v.string(), set: COUNT };

const WORK = v.variant('kind', [
  v.object({ ...SET, kind: v.literal('path'), steps: v.array(v.string()) }),
  v.object({ ...SET, kind: v.literal('puzzles'), theme: v.string(), count: COUNT }),
  v.object({ ...SET, kind: v.literal('animal'), level: COUNT }),
  v.object({ ...SET, kind: v.literal('collection'), collection: v.string(), title: v.string() }),
]);

const NAMED = v.object({ id: v.string(), name: v.string() });

const ENROLMENT = v.object({
  class: NAMED,
  pupil: NAMED,
  work: v.array(WORK),
  /** For work on puzzles, by its id: the time from which they count, on the pupil's own clock. */
  since: v.record(v.string(), COUNT),
});

export type Enrolment = v.InferOutput<typeof ENROLMENT>;

/** There is at most one, whose id is empty. The server has the last word on it, so a merge can drop nothing. */
export const enrolments = new Collection<Enrolment>({
  name: 'class',
  owner: 'player',
  schema: ENROLMENT,
  merge: (earlier, later) => ({ ...later, since: { ...later.since, ...earlier.since } }),
});

export const ownEnrolment = () => enrolments.value.get('');

/** By game, how often its review found each kind of mistake. Reviews stay with a device, and these do not. */
export const mistakeCounts = new LargeCollection<Record<string, number>>({
  name: 'mistake-count',
  owner: 'player',
  schema: v.record(v.string(), COUNT),
  merge: theLater,
});
