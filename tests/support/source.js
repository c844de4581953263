import { webcrypto } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

// Debian 12's Node 18 has no such global.
globalThis.crypto ??= webcrypto;

/** Imports some of the page's TypeScript modules, as one. */
export function importSource(...paths) {
  const [{ text }] = buildSync({
    stdin: {
      contents: paths.map((path) => `export * from './${path}';`).join('\n'),
      resolveDir: 'web/src',
    },
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  // Without a name, each line of a stack trace would hold the whole module.
  return import(`data:text/javascript,${encodeURIComponent(`${text}//# sourceURL=${paths[0]}`)}`);
}

/** A script for a browser, which puts the page's wrapper of WebAssembly in the global `page`. */
export const callsScript = () =>
  buildSync({
    entryPoints: ['web/src/core/calls.ts'],
    bundle: true,
    globalName: 'page',
    write: false,
  }).outputFiles[0].text;

async function start(name, now) {
  const { startWasm } = await importSource('core/calls.ts');
  return startWasm(new WebAssembly.Module(readFileSync(`build/wasm/${name}.wasm`)), now);
}

// The modules that the page ships, behind the page's own wrapper.
export const startStudyWasm = () => start('study');
export const startPlainStudyWasm = () => start('study-plain');
export const startViewerWasm = () => start('viewer');
export const startGameWasm = (now) => start('game', now);

/** Imports a module that calls the study, and gives it this one. */
export async function importWithStudy(path, studyWasm) {
  const source = await importSource(path, 'core/study.ts');
  source.setStudy(studyWasm);
  return source;
}
