import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** Imports one of the page's TypeScript modules. */
export function importSource(path) {
  const [{ text }] = buildSync({
    entryPoints: [`web/src/${path}`],
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  // Without a name, each line of a stack trace would hold the whole module.
  return import(`data:text/javascript,${encodeURIComponent(`${text}//# sourceURL=${path}`)}`);
}

async function start(name, now) {
  const { startWasm } = await importSource('core/calls.ts');
  return startWasm(new WebAssembly.Module(readFileSync(`build/wasm/${name}.wasm`)), now);
}

// The modules that the page ships, behind the page's own wrapper.
export const startStudyWasm = () => start('study');
export const startPlainStudyWasm = () => start('study-plain');
export const startGameWasm = (now) => start('game', now);
