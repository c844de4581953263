import { createHash } from 'node:crypto';
import { isLanguage } from '../src/messages/languages';

/** The built page: each file's contents, by its path. */
export type Files = Map<string, Uint8Array>;

/** Files in this folder have their contents' hash in their name, and may be cached for ever. */
export const HASHED = 'assets';

/** A language or the study, for a file that is loaded only if that is wanted. */
export function partOf(path: string): string | undefined {
  const name = /\/(\w+)-/.exec(path)?.[1];
  return isLanguage(name) ? name : name === 'study' || name === 'master' ? 'study' : undefined;
}

export function hashOf(...contents: Uint8Array[]): string {
  return createHash('sha256').update(Buffer.concat(contents)).digest('hex').slice(0, 12);
}
