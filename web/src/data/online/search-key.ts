// All that the first load knows of a search for an opponent: whether a reload has interrupted one.
import { ownKey } from '../store/owners';

export const SEARCH_KEY = ownKey('fanorona.search');

/** Even naming sessionStorage throws where storage is blocked. */
export function withTabStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(sessionStorage);
  } catch {
    return undefined;
  }
}

export const WAS_SEARCHING = !!withTabStorage((storage) => storage.getItem(SEARCH_KEY));
