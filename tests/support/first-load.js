import { readdirSync, readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';

/** Files that the streak game does not load, as a browser test confirms. */
export const LATER = /\/(study|master|explorer|gif)-/;

export const LANGUAGES = ['en', 'fr', 'mg'];

/** The compressed bytes of every file that a first visit fetches, the offline copy's included. */
export function firstLoad(language) {
  const isForeign = (name) =>
    LANGUAGES.some((other) => other !== language && name.startsWith(`assets/${other}-`));
  const kept = readFileSync('build/web/service-worker.js', 'utf8');
  const names = [
    ...readdirSync('build/web'),
    ...readdirSync('build/web/assets').map((name) => `assets/${name}`),
  ];
  const files = names
    .filter(
      (name) => ['index.html', 'service-worker.js'].includes(name) || kept.includes(`"${name}"`),
    )
    .filter((name) => !LATER.test(name) && !isForeign(name))
    .map((name) => readFileSync(`build/web/${name}`));
  const total = (compress) =>
    files.reduce((sum, bytes) => sum + Math.min(bytes.length, compress(bytes).length), 0);
  return {
    files: files.length,
    brotli: total(brotliCompressSync),
    gzip: total((bytes) => gzipSync(bytes, { level: 9 })),
  };
}
