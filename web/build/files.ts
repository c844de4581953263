import { createHash } from 'node:crypto';

/** The built page: each file's contents, by its path. */
export type Files = Map<string, Uint8Array>;

/** Files in this folder have their contents' hash in their name, and may be cached for ever. */
export const HASHED = 'assets';

/** Files that the streak game does not load. */
export const LATER = /\/(study|master)-/;

export function hashOf(...contents: Uint8Array[]): string {
  return createHash('sha256').update(Buffer.concat(contents)).digest('hex').slice(0, 12);
}
