// The codes of pupils' cards. The server gives a code once, so the teacher's device keeps it, to print
// it again. A code signs a pupil in, so it is the device's, and is never exported or synced.
import * as v from 'valibot';
import { Collection } from '../store/collection';
import { COUNT } from '../store/document';

/** By the pupil's id. `card` tells which of that pupil's cards the code is for. */
const CARDS = v.record(v.string(), v.object({ card: COUNT, code: v.string() }));

/** By the class's id. A class that this device has opened has a document, even with no card in it. */
export const classCards = new Collection<v.InferOutput<typeof CARDS>>({
  name: 'class-cards',
  owner: 'device',
  schema: CARDS,
  merge: (earlier, later) => ({
    ...earlier,
    ...Object.fromEntries(
      Object.entries(later).filter(([id, { card }]) => card >= (earlier[id]?.card ?? 0)),
    ),
  }),
});

interface Holder {
  id: string;
  card: number;
}

export function keepCards(classId: string, cards: (Holder & { code: string })[]): void {
  const fresh = Object.fromEntries(cards.map(({ id, card, code }) => [id, { card, code }]));
  classCards.change(classId, (old = {}) => classCards.kind.merge(old, fresh));
}

/** There is none if the pupil's present card was made on another device. */
export function codeOf(classId: string, { id, card }: Holder): string | undefined {
  const kept = classCards.value.get(classId)?.[id];
  return kept?.card === card ? kept.code : undefined;
}
