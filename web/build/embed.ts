// Writes the page as the C that src/site/http/assets.h declares.
import { extname } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { type Files, HASHED, hashOf } from './files';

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

function body(bytes: Uint8Array, original: Uint8Array): string {
  if (bytes !== original && bytes.length > 0.95 * original.length) return '{0}';
  // A string compiles many times faster than a list of numbers.
  const escaped = Buffer.from(bytes).toString('hex').replace(/../g, '\\x$&');
  return `{(const unsigned char *)"${escaped}", ${bytes.length}}`;
}

function asset([path, bytes]: [string, Uint8Array]): string {
  const type = TYPES[extname(path)];
  if (!type) throw new Error(`${path}: no content type is known for it`);
  const bodies = [brotliCompressSync(bytes), gzipSync(bytes, { level: 9 }), bytes];
  // The tag is weak because the three encodings share it.
  const strings = [`/${path}`, type, `W/"${hashOf(bytes)}"`].map((text) => JSON.stringify(text));
  return `{${strings.join(', ')}, ${path.startsWith(HASHED)}, {${bodies.map((b) => body(b, bytes)).join(',\n')}}}`;
}

export function embed(files: Files): string {
  return `#include "http/assets.h"
#pragma GCC diagnostic ignored "-Woverlength-strings"
const Asset ASSETS[] = {${[...files].map(asset).join(',\n')}};
const size_t ASSET_COUNT = ${files.size};
`;
}
