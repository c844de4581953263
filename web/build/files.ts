import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { isLanguage } from '../src/messages/languages';

/** The built page: each file's contents, by its path. */
export type Files = Map<string, Uint8Array>;

/** Files in this folder have their contents' hash in their name, and may be cached for ever. */
export const HASHED = 'assets';

/** The study with SIMD, and without. They differ in one file. */
export const STUDIES = ['study', 'study-plain'];

export const EXPLORER = 'explorer';

export const GIF = 'gif';

/** The parts of the page that want a file. With none, it belongs to the first load. */
export function partsOf(path: string): string[] {
  const name = /\/([\w-]+)-/.exec(path)?.[1] ?? '';
  if (isLanguage(name) || name === EXPLORER || name === GIF) return [name];
  if (STUDIES.includes(name) && path.endsWith('.wasm')) return [name];
  return name === 'study' || name === 'master' ? STUDIES : [];
}

export const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();

export function hashOf(...contents: Uint8Array[]): string {
  return createHash('sha256').update(Buffer.concat(contents)).digest('hex').slice(0, 12);
}

/** How a content security policy allows a script or a style that stands in the HTML. */
export const hashSource = (text: string) =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.explorer': 'application/octet-stream',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

export function typeOf(path: string): string {
  const type = TYPES[extname(path)];
  if (!type) throw new Error(`${path}: no content type is known for it`);
  return type;
}
