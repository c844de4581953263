// Fails if a file of the page imports from a layer above its own, or if folders import each other in
// a circle. The layers are those of the page's table in docs/architecture.md, the lowest first.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const ROOT = 'web/src';

const layers = [
  ...readFileSync('docs/architecture.md', 'utf8').matchAll(/^\| `web\/src\/(\w+)/gm),
].map(([, name]) => name);

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
  );

const layerOf = (path: string) => layers.indexOf(relative(ROOT, path).split('/')[0]);

const files = filesIn(ROOT).filter((file) => /\.(tsx?|css)$/.test(file));
const folders = new Set(files.map(dirname));
const faults: string[] = [];
/** For each folder, those that it imports from, each with a file that does so. */
const uses = new Map([...folders].map((folder) => [folder, new Map<string, string>()]));

for (const file of files) {
  if (layerOf(file) < 0) faults.push(`${file}: its folder is not a layer`);
  const imports = readFileSync(file, 'utf8').matchAll(/(?:from |import ?\(?)['"](\.[^'"]*)['"]/g);
  for (const [, named = ''] of imports) {
    const target = join(dirname(file), named);
    const folder = folders.has(target) ? target : dirname(target);
    if (layerOf(target) > layerOf(file)) faults.push(`${file}: ${named} is in a layer above`);
    // The catalogues and their index are one whole.
    else if (folder !== dirname(file) && layers[layerOf(file)] !== 'messages')
      uses.get(dirname(file))?.set(folder, file);
  }
}

const finished = new Set<string>();
function visit(folder: string, trail: string[]): void {
  const start = trail.findIndex((file) => dirname(file) === folder);
  if (start >= 0) faults.push(`these import in a circle: ${trail.slice(start).join(', ')}`);
  if (start >= 0 || finished.has(folder)) return;
  for (const [next, file] of uses.get(folder) ?? []) visit(next, [...trail, file]);
  finished.add(folder);
}
for (const folder of folders) visit(folder, []);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
