import { areTexts } from '../../base/checks';
import { Kept } from './kept';
import { Slot } from './slot';

/** The cards that were answered rightly at the first try, when they were last asked. */
export const known = new Kept<{ ids: string[] }>(new Slot('drill', ({ ids }) => areTexts(ids)), {
  ids: [],
});

export const noteKnown = (changed: string[], isKnown: boolean) =>
  void known.update(({ ids }) => ({
    ids: [...ids.filter((id) => !changed.includes(id)), ...(isKnown ? changed : [])],
  }));
