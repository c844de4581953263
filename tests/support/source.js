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

export async function startMaster() {
  const { Master } = await importSource('core/master.ts');
  return Master.start(new WebAssembly.Module(readFileSync('build/wasm/master.wasm')));
}

/** The WebAssembly core that the page ships, behind the page's own wrapper. */
export async function startCore(now) {
  const { Core } = await importSource('core/core.ts');
  return Core.start(new WebAssembly.Module(readFileSync('build/wasm/core.wasm')), now);
}
