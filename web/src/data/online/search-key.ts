// All that the first load knows of a search for an opponent: whether a reload has interrupted one.
import { ownKey, withTabStorage } from '../store/owners';

export const SEARCH_KEY = ownKey('fanorona.search');

export const WAS_SEARCHING = !!withTabStorage((storage) => storage.getItem(SEARCH_KEY));
