import { words } from '../../messages/study';
import { MAX_PUBLISHED_BYTES } from '../../terms';

/** Why a collection was not published, updated or withdrawn, by the server's code. */
export const publishingFaults = (): Record<string, string> => ({
  ...words.publishing.faults,
  too_large: words.publishing.tooLarge(MAX_PUBLISHED_BYTES >> 10),
});
