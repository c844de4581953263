// Bundles the page: build.ts WASM_FOLDER SITE_FOLDER PAGE_C [SITE_ADDRESS]
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';
import { ONE_FILE_NAME } from '../src/base/one-file';
import { VIEWER_FILE } from '../src/data/viewer-address';
import { messages as en } from '../src/messages/en';
import { messages as fr } from '../src/messages/fr';
import { LANGUAGES, type Language } from '../src/messages/languages';
import { messages as mg } from '../src/messages/mg';
import { hostHtml, html, manifest } from './documents';
import { embed } from './embed';
import { EXPLORER, type Files, GIF, HASHED, hashOf, partsOf, STUDIES, textOf } from './files';
import { coordinateOutlines, fontFaces } from './fonts';
import { withoutMediaRanges } from './media-ranges';
import { packOneFile, pathsAmong, unpackedAddresses } from './one-file';
import { packedWasm, viewerHtml } from './viewer';

const [wasmFolder, siteFolder, sourcePath, address] = process.argv.slice(2);
if (!wasmFolder || !siteFolder || !sourcePath)
  throw new Error('expected WASM_FOLDER SITE_FOLDER PAGE_C');

/** Those that src/app/outdated.ts lets in. */
const BROWSERS = ['chrome93', 'firefox98', 'safari15.4'];

const files: Files = new Map();

/** Gives the entry's own output, and adds the scripts that it imports to the page. */
function bundle(
  entry: string,
  constants: Record<string, unknown> = {},
  format: 'iife' | 'esm' = 'iife',
  target = BROWSERS,
  { expressions = {}, into = files }: { expressions?: Record<string, string>; into?: Files } = {},
): Uint8Array {
  const { outputFiles } = buildSync({
    entryPoints: { entry },
    bundle: true,
    minify: true,
    charset: 'utf8',
    target,
    supported: { 'media-range': true },
    define: {
      ...Object.fromEntries(
        Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
      ),
      ...expressions,
    },
    format,
    // Chromium then compiles them on another thread as they arrive, and not during the first taps.
    banner: { js: format === 'esm' ? '//# allFunctionsCalledOnLoad' : '' },
    splitting: format === 'esm',
    outdir: 'unwritten',
    write: false,
  });
  const own = outputFiles.find(({ path }) => basename(path).startsWith('entry.'));
  if (!own) throw new Error(`${entry} gave no output`);
  for (const other of outputFiles)
    if (other !== own) into.set(`${HASHED}/${basename(other.path)}`, other.contents);
  return entry.endsWith('.css') ? Buffer.from(withoutMediaRanges(own.text)) : own.contents;
}

function addHashed(name: string, extension: string, bytes: Uint8Array): string {
  const path = `${HASHED}/${name}-${hashOf(bytes)}.${extension}`;
  files.set(path, bytes);
  return path;
}

function licenceOf(name: string): string {
  const folder = `node_modules/${name}`;
  const licences = readdirSync(folder).filter((file) => file.startsWith('LICENSE'));
  if (licences.length === 0) throw new Error(`${folder} has no licence`);
  return licences.map((file) => readFileSync(`${folder}/${file}`)).join('\n');
}

const PACKAGES = [
  'preact',
  'eventsource-parser',
  'image-in-browser',
  'uqr',
  'papaparse',
  'read-excel-file',
  'saxen',
  'fflate',
  'valibot',
  '@fontsource/fraunces',
  '@fontsource/figtree',
];

function licences(packages = PACKAGES): Buffer {
  const texts = packages.map((name) => `${name}\n\n${licenceOf(name)}`);
  return Buffer.from([readFileSync('LICENSE'), ...texts].join('\n\n'));
}

const addWasm = (name: string) =>
  addHashed(name, 'wasm', readFileSync(join(wasmFolder, `${name}.wasm`)));

const addExplorer = (rules: string) =>
  addHashed(EXPLORER, 'explorer', readFileSync(`data/${rules}.explorer`));

/** A script that the streak game fetches later. By its name, it is kept offline with the study. */
const addLater = (entry: string) => addHashed('study', 'js', bundle(entry, {}, 'esm'));

const gameWasm = addWasm('game');
const worker = addHashed('opponent', 'js', bundle('web/workers/opponent.ts'));
const catalogue = (name: string) =>
  [name, addHashed(name, 'js', bundle(`web/src/messages/${name}/index.ts`, {}, 'esm'))] as const;
const constants = {
  LANGUAGE_FILES: Object.fromEntries(Object.keys(LANGUAGES).map(catalogue)),
  GAME_WASM_FILE: gameWasm,
  WORKER_FILE: worker,
  STUDY_WASM_FILE: addWasm('study'),
  PLAIN_STUDY_WASM_FILE: addWasm('study-plain'),
  MASTER_WORKER_FILE: addHashed('master', 'js', bundle('web/workers/master.ts')),
  EXPLORER_FILES: { house: addExplorer('house'), traditional: addExplorer('traditional') },
  // Text is put where it is used. An object would go into the first load.
  COORDINATE_OUTLINES: JSON.stringify(await coordinateOutlines()),
  WORKBOOK_FILE: addLater('web/src/data/school/class-list-workbook.ts'),
  LOOKS_FILE: addLater('web/src/game/looks/catalogue.ts'),
  GIF_WRITER_FILE: addHashed(GIF, 'js', bundle('web/src/game/passing/gif-writer.ts', {}, 'esm')),
  STREAK_FACE_FILE: addLater('web/src/game/character/draw-streak-face.tsx'),
  STUDY_STYLE_FILE: addHashed('study', 'css', bundle('web/src/app/study.css')),
};
const script = addHashed('page', 'js', bundle('web/src/app/main.tsx', constants, 'esm'));
const fonts = Buffer.from(await fontFaces((name, bytes) => addHashed(name, 'woff2', bytes)));
const style = addHashed('page', 'css', Buffer.concat([fonts, bundle('web/src/app/index.css')]));
const OUTDATED_NOTICES: Record<Language, string> = {
  en: en.outdated,
  fr: fr.outdated,
  mg: mg.outdated,
};
const notice = addHashed(
  'outdated',
  'js',
  bundle('web/src/app/outdated-notice.ts', { OUTDATED_NOTICES }, 'iife', ['es5']),
);
const site = address ? new URL(address.replace(/\/?$/, '/')).href : '';
const linked = { script, notice, style, gameWasm, site };
for (const name of readdirSync('web/public').sort())
  files.set(name, readFileSync(`web/public/${name}`));
files.set('manifest.webmanifest', Buffer.from(manifest()));

const version = hashOf(...files.values(), Buffer.from(html({ version: '', ...linked })));
// A browser fetches the large icons only when it installs the page, and never the links' preview.
const kept = [...files.keys()].filter((path) => !/\.(png|jpg)$/.test(path));
const filesOf = (part: string) => kept.filter((path) => partsOf(path).includes(part));
files.set(
  'service-worker.js',
  bundle('web/workers/service-worker.ts', {
    VERSION: version,
    FILES: kept.filter((path) => partsOf(path).length === 0),
    HASHED: `${HASHED}/`,
    PARTS: Object.fromEntries(
      [...STUDIES, EXPLORER, GIF, ...Object.keys(LANGUAGES)].map((part) => [part, filesOf(part)]),
    ),
  }),
);
files.set('index.html', Buffer.from(html({ version, ...linked })));
files.set('licences.txt', licences());

// It is added after the service worker's lists, so that nobody fetches it without asking.
// A class's list needs a server, so the one file has no use for the reader of workbooks.
const { WORKBOOK_FILE: _, ...paths } = pathsAmong(constants, files);
const forOneFile = { expressions: unpackedAddresses(paths), into: new Map(files) };
const oneFile = packOneFile({
  script: bundle('web/src/app/one-file.ts', constants, 'esm', BROWSERS, forOneFile),
  files: forOneFile.into,
  paths,
  unpacker: bundle('web/src/app/unpack.ts'),
  style,
  notice,
});
files.set(ONE_FILE_NAME, oneFile);

const VIEWER_WASM = packedWasm(readFileSync(join(wasmFolder, 'viewer.wasm')));
files.set(
  VIEWER_FILE,
  viewerHtml({
    script: textOf(bundle('web/src/screens/viewer/main.tsx', { VIEWER_WASM })),
    style: textOf(bundle('web/src/screens/viewer/viewer.css')),
    licences: textOf(licences(['preact', 'fflate'])),
  }),
);

rmSync(siteFolder, { recursive: true, force: true });
mkdirSync(join(siteFolder, HASHED), { recursive: true });
for (const [path, bytes] of files) writeFileSync(join(siteFolder, path), bytes);

// Unlike the static copy, the program's has a shared Hall of Fame, and a host's page.
const hostScript = addHashed(
  'host',
  'js',
  bundle('web/src/screens/host/main.tsx', constants, 'esm'),
);
const hostStyle = addHashed('host', 'css', bundle('web/src/screens/host/host.css'));
files.set('host.html', Buffer.from(hostHtml(hostScript, [style, hostStyle])));
files.set('index.html', Buffer.from(html({ version, ...linked, hall: 'api/hall' })));
files.set(
  'classroom.html',
  Buffer.from(html({ version, ...linked, hall: 'api/hall', isClassroom: true })),
);
writeFileSync(sourcePath, embed(files));
