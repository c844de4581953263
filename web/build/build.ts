// Bundles the page: build.ts WASM_FOLDER SITE_FOLDER PAGE_C
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';
import { LANGUAGES } from '../src/messages/languages';
import { html, manifest } from './documents';
import { embed } from './embed';
import { type Files, HASHED, hashOf, partOf } from './files';

const [wasmFolder, siteFolder, sourcePath] = process.argv.slice(2);
if (!wasmFolder || !siteFolder || !sourcePath)
  throw new Error('expected WASM_FOLDER SITE_FOLDER PAGE_C');

const files: Files = new Map();

/** Gives the entry's own output, and adds whatever it refers to, such as fonts, to the page. */
function bundle(
  entry: string,
  constants: Record<string, unknown> = {},
  format: 'iife' | 'esm' = 'iife',
): Uint8Array {
  const { outputFiles } = buildSync({
    entryPoints: { entry },
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['chrome108', 'firefox121', 'safari16'],
    loader: { '.woff2': 'file' },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    format,
    splitting: format === 'esm',
    outdir: 'unwritten',
    write: false,
  });
  const own = outputFiles.find(({ path }) => basename(path).startsWith('entry.'));
  if (!own) throw new Error(`${entry} gave no output`);
  for (const other of outputFiles)
    if (other !== own) files.set(`${HASHED}/${basename(other.path)}`, other.contents);
  return own.contents;
}

function addHashed(name: string, extension: string, bytes: Uint8Array): string {
  const path = `${HASHED}/${name}-${hashOf(bytes)}.${extension}`;
  files.set(path, bytes);
  return path;
}

function licences(): Buffer {
  const packages = ['preact', '@fontsource/fraunces', '@fontsource/figtree'];
  const texts = packages.map(
    (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`)}`,
  );
  return Buffer.from([readFileSync('LICENSE'), ...texts].join('\n\n'));
}

const gameWasm = addHashed('game', 'wasm', readFileSync(join(wasmFolder, 'game.wasm')));
const worker = addHashed('opponent', 'js', bundle('web/workers/opponent.ts'));
const catalogue = (name: string) =>
  [name, addHashed(name, 'js', bundle(`web/src/messages/${name}/index.ts`, {}, 'esm'))] as const;
const constants = {
  LANGUAGE_FILES: Object.fromEntries(Object.keys(LANGUAGES).map(catalogue)),
  GAME_WASM_FILE: gameWasm,
  WORKER_FILE: worker,
  STUDY_WASM_FILE: addHashed('study', 'wasm', readFileSync(join(wasmFolder, 'study.wasm'))),
  MASTER_WORKER_FILE: addHashed('master', 'js', bundle('web/workers/master.ts')),
  STUDY_STYLE_FILE: addHashed('study', 'css', bundle('web/src/styles/study.css')),
};
const script = addHashed('page', 'js', bundle('web/src/main.tsx', constants, 'esm'));
const style = addHashed('page', 'css', bundle('web/src/styles/index.css'));
for (const name of readdirSync('web/public').sort())
  files.set(name, readFileSync(`web/public/${name}`));
files.set('manifest.webmanifest', Buffer.from(manifest()));

const version = hashOf(
  ...files.values(),
  Buffer.from(html({ version: '', script, style, gameWasm })),
);
// A browser fetches the large icons only when it installs the page.
const filesOf = (part?: string) =>
  [...files.keys()].filter((path) => !path.endsWith('.png') && partOf(path) === part);
files.set(
  'service-worker.js',
  bundle('web/workers/service-worker.ts', {
    VERSION: version,
    FILES: filesOf(undefined),
    HASHED: `${HASHED}/`,
    PARTS: Object.fromEntries(
      ['study', ...Object.keys(LANGUAGES)].map((part) => [part, filesOf(part)]),
    ),
  }),
);
files.set('index.html', Buffer.from(html({ version, script, style, gameWasm })));
files.set('licences.txt', licences());

rmSync(siteFolder, { recursive: true, force: true });
mkdirSync(join(siteFolder, HASHED), { recursive: true });
for (const [path, bytes] of files) writeFileSync(join(siteFolder, path), bytes);

// The program's copy differs from a static host's in one line: it has a shared Hall of Fame.
files.set('index.html', Buffer.from(html({ version, script, style, gameWasm, hall: 'api/hall' })));
writeFileSync(sourcePath, embed(files));
