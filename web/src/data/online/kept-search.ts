// A search for an opponent, in the moment between a page's going and its reload.

import * as v from 'valibot';
import { RULES } from '../../terms';
import { COUNT } from '../store/document';
import { parseJson } from '../store/local';
import { OWNER, ownerPlaying, withTabStorage } from '../store/owners';
import { SEARCH_KEY } from './search-key';

/** A tab that is restored later than this was closed, and its player may not expect a game. */
const RELOAD_MS = 60_000;

const KEPT = v.object({
  terms: v.object({
    rules: v.picklist(RULES),
    clock: v.nullable(v.object({ seconds: COUNT, increment: COUNT })),
    rated: v.boolean(),
  }),
  bots: v.boolean(),
  since: COUNT,
  leftAt: COUNT,
});

type KeptSearch = v.InferOutput<typeof KEPT>;

/** A player who hands the phone to another has stopped searching. */
export function keepSearch(kept: Omit<KeptSearch, 'leftAt'>): void {
  const text = JSON.stringify({ ...kept, leftAt: Date.now() });
  if (ownerPlaying() === OWNER) withTabStorage((storage) => storage.setItem(SEARCH_KEY, text));
}

export function takeKeptSearch(): KeptSearch | undefined {
  const kept = parseJson(withTabStorage((storage) => storage.getItem(SEARCH_KEY)) ?? '');
  withTabStorage((storage) => storage.removeItem(SEARCH_KEY));
  return v.is(KEPT, kept) && Date.now() - kept.leftAt < RELOAD_MS ? kept : undefined;
}
