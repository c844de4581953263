// Every kind of document. Export, import and deletion are loops over this list, and name no kind.
import type { Collection } from '../store/collection';
import { LargeCollection } from '../store/large-collection';
import { games } from './games';

export const COLLECTIONS = [
  // The player and their settings
  // Games
  games,
  // Boards
] as Collection<unknown>[];

/** Settles once every document that can be read is in its collection. */
export const documentsReady = () =>
  Promise.all(COLLECTIONS.map((one) => one instanceof LargeCollection && one.ready));
