// Packs the page into one HTML file, which src/app/unpack.ts opens.
import { deflateRawSync } from 'node:zlib';
import { PACKED_ID, type Packed, type PackedFile, type Paths } from '../src/app/packed';
import { isFields } from '../src/base/checks';
import { messages } from '../src/messages/en';
import { oneFile as en } from '../src/messages/en/one-file';
import { oneFile as fr } from '../src/messages/fr/one-file';
import { oneFile as mg } from '../src/messages/mg/one-file';
import { HEAD_COLOURS, PAPER } from './documents';
import { type Files, HASHED, hashSource, textOf, typeOf } from './files';

/** Bytes, or the path of a file whose address goes there. */
type Content = Uint8Array | string;

interface Parts {
  files: Files;
  paths: Paths;
  /** The page's first script. The scripts that it imports are among the files. */
  script: Uint8Array;
  unpacker: Uint8Array;
  /** The paths of the first style sheet, and of the script for outdated browsers. */
  style: string;
  notice: string;
}

export function pathsAmong(constants: Record<string, unknown>, files: Files): Paths {
  const namesFiles = (value: unknown): boolean =>
    isFields(value) ? Object.values(value).every(namesFiles) : files.has(String(value));
  return Object.fromEntries(
    Object.entries(constants).filter(([, value]) => namesFiles(value)),
  ) as Paths;
}

const pathsIn = (paths: Paths): string[] =>
  Object.values(paths).flatMap((entry) => (typeof entry === 'string' ? entry : pathsIn(entry)));

/** What stands for each name of a file in the one file's script. */
export const unpackedAddresses = (paths: Paths) =>
  Object.fromEntries(Object.keys(paths).map((name) => [name, `oneFile.addresses.${name}`]));

const dataAddress = (path: string, files: Files) =>
  `data:${typeOf(path)};base64,${Buffer.from(contentsOf(path, files)).toString('base64')}`;

function contentsOf(path: string, files: Files): Uint8Array {
  const bytes = files.get(path);
  if (!bytes) throw new Error(`${path}: the page has no such file to pack`);
  return bytes;
}

/** The builds of the study differ in their code. The data that follows is three quarters of each. */
function sharedEnding(one: Uint8Array, other: Uint8Array): number {
  let length = 0;
  while (length < one.length && one.at(-1 - length) === other.at(-1 - length)) length++;
  return length;
}

/** All that is seen until the page starts, and all that a viewer which runs no scripts shows. */
const SPLASH_STYLE = [
  `html{color-scheme:light dark;background:${PAPER.light};font-family:system-ui,sans-serif}`,
  `@media (prefers-color-scheme:dark){html{background:${PAPER.dark}}}`,
  '.splash{max-width:28rem;margin:auto;padding:1.5rem;text-align:center}',
  '.splash:not(.damaged) .damage{display:none}',
].join('');

function inEachLanguage(name: 'needsBrowser' | 'damaged'): string {
  return Object.entries({ mg, fr, en })
    .map(([language, words]) => `<p lang="${language}">${words[name]}</p>`)
    .join('\n');
}

/** The file's text, before and after what is packed. */
function shell({ files, unpacker, notice }: Parts): [string, string] {
  const scripts = [textOf(unpacker), textOf(contentsOf(notice, files))];
  // It lets nothing reach the network. Chrome before 97 takes WebAssembly for `eval`.
  const policy = [
    'default-src blob: data:',
    `script-src blob: 'unsafe-eval' ${scripts.map(hashSource).join(' ')}`,
    `style-src blob: ${hashSource(SPLASH_STYLE)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const before = `<!doctype html>
<html lang="${messages.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
${HEAD_COLOURS}
<title>${messages.title}</title>
<link rel="icon" href="${dataAddress('icon.svg', files)}">
<style>${SPLASH_STYLE}</style>
<script>${scripts[0]}</script>
</head>
<body>
<main class="splash">
<h1>${messages.title}</h1>
<noscript>
${inEachLanguage('needsBrowser')}
</noscript>
<div class="damage" role="alert">
${inEachLanguage('damaged')}
</div>
</main>
<script>${scripts[1]}</script>
<script type="application/json" id="${PACKED_ID}">`;
  const after = `</script>
<script type="text/plain">
${textOf(contentsOf('licences.txt', files))}
</script>
</body>
</html>
`;
  return [before, after];
}

/** A `blob:` script can import nothing by a relative name, so each is replaced by an address. */
function scriptContents(script: string, use: (path: string) => string): Content[] {
  const pathOf = (name: string) => use(`${HASHED}/${name}`);
  return script
    .replace(
      /import\("\.\/([\w-]+\.js)"\)/g,
      (_, name) => `import(oneFile.addressOf("${pathOf(name)}"))`,
    )
    .split(/(?<=from"|import")\.\/([\w-]+\.js)/)
    .map((text, index) => (index % 2 ? pathOf(text) : Buffer.from(text)));
}

const withFonts = (style: string, files: Files) =>
  style.replace(
    /url\(([\w.-]+)\)/g,
    (_, name) => `url(${dataAddress(`${HASHED}/${name}`, files)})`,
  );

export function packOneFile(parts: Parts): Buffer {
  const { files, paths } = parts;
  const [simd, plain] = [String(paths.STUDY_WASM_FILE), String(paths.PLAIN_STUDY_WASM_FILE)];
  const shared = sharedEnding(contentsOf(simd, files), contentsOf(plain, files));
  const wanted = new Set([parts.style, ...pathsIn(paths)]);
  const pieces: string[] = [];

  function use(path: string): string {
    wanted.add(path);
    return path;
  }
  function contents(path: string, bytes: Uint8Array): Content[] {
    if (path.endsWith('.js')) return scriptContents(textOf(bytes), use);
    if (path.endsWith('.css')) return [Buffer.from(withFonts(textOf(bytes), files))];
    const end = bytes.length - shared;
    return [simd, plain].includes(path) ? [bytes.subarray(0, end), bytes.subarray(end)] : [bytes];
  }
  function numberOf(bytes: Uint8Array): number {
    const piece = deflateRawSync(bytes, { level: 9 }).toString('base64');
    return pieces.includes(piece) ? pieces.indexOf(piece) : pieces.push(piece) - 1;
  }
  const pack = (path: string, bytes = contentsOf(path, files)): PackedFile => [
    typeOf(path),
    ...contents(path, bytes).map((one) => (typeof one === 'string' ? one : numberOf(one))),
  ];

  const [before, after] = shell(parts);
  const packed: Packed = {
    paths,
    style: parts.style,
    script: pack('page.js', parts.script),
    before: pack('page.html', Buffer.from(before)),
    after: pack('page.html', Buffer.from(after)),
    files: {},
    pieces,
  };
  // The set grows as scripts are found to import others.
  for (const path of wanted) packed.files[path] = pack(path);
  return Buffer.from(before + JSON.stringify(packed) + after);
}
