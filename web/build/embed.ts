// Writes the page as the C that src/site/http/assets.h declares.
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { ONE_FILE_NAME } from '../src/base/one-file';
import { type Files, HASHED, hashOf, typeOf } from './files';

function body(bytes: Uint8Array | undefined, original: Uint8Array): string {
  if (!bytes || (bytes !== original && bytes.length > 0.95 * original.length)) return '{0}';
  // A string compiles many times faster than a list of numbers.
  const escaped = Buffer.from(bytes).toString('hex').replace(/../g, '\\x$&');
  return `{(const unsigned char *)"${escaped}", ${bytes.length}}`;
}

function asset([path, bytes]: [string, Uint8Array]): string {
  // The one file is compressed within. Brotli would take seconds, and gain nothing on gzip.
  const brotli = path === ONE_FILE_NAME ? undefined : brotliCompressSync(bytes);
  const bodies = [brotli, gzipSync(bytes, { level: 9 }), bytes];
  // The tag is weak because the three encodings share it.
  const strings = [`/${path}`, typeOf(path), `W/"${hashOf(bytes)}"`].map((text) =>
    JSON.stringify(text),
  );
  return `{${strings.join(', ')}, ${path.startsWith(HASHED)}, {${bodies.map((b) => body(b, bytes)).join(',\n')}}}`;
}

export function embed(files: Files): string {
  return `#include "http/assets.h"
#pragma GCC diagnostic ignored "-Woverlength-strings"
const Asset ASSETS[] = {${[...files].map(asset).join(',\n')}};
const size_t ASSET_COUNT = ${files.size};
`;
}
