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

export async function startStudyWasm() {
  const { StudyWasm } = await importSource('wasm/study-wasm.ts');
  return StudyWasm.start(new WebAssembly.Module(readFileSync('build/wasm/study.wasm')));
}

/** The WebAssembly core that the page ships, behind the page's own wrapper. */
export async function startGameWasm(now) {
  const { GameWasm } = await importSource('wasm/game-wasm.ts');
  return GameWasm.start(new WebAssembly.Module(readFileSync('build/wasm/game.wasm')), now);
}
