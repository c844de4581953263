// Writes the page's TypeScript for the core and the server: bindings.ts PRINT_CONSTANTS FOLDER
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { apiTypes } from './api';

const SHAPE_FILES = ['coach-types', 'constants', 'study-types', 'types'];
const NUMBERS = ['int', 'unsigned', 'double'];
const CALL = /((?:^\/\/.*\n)*)EXPORT\((\w+), ([^)]+)\)\s+const char \*call_\w+\(([^{]*)\) \{/gm;

const read = (path: string) => readFileSync(path, 'utf8');
const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, first = '']) => first);
const camelCase = (name: string) => name.replace(/_(\w)/g, (_, c: string) => c.toUpperCase());

function parameter(declaration: string): string {
  const [, cType = '', name = ''] = /^(.*?)\s*(\w+)$/s.exec(declaration.trim()) ?? [];
  const plain = { bool: 'boolean', 'const char *': 'string' }[cType];
  const type = NUMBERS.includes(cType) ? 'number' : (/^TEXT\((.+)\)$/.exec(cType)?.[1] ?? plain);
  if (!type) throw new Error(`the page cannot pass "${declaration}"`);
  return `${camelCase(name)}: ${type}`;
}

function signatures(file: string): string[] {
  const source = read(`src/front/wasm/${file}`);
  const calls = [...source.matchAll(CALL)].map(([, comment, name, answer, list = '']) => {
    const parameters = list
      .replace(/const char \*bytes,\s+size_t length/, 'TEXT(Uint8Array) bytes')
      .split(',')
      .filter((declaration) => declaration !== 'void');
    const remark =
      comment &&
      `/** ${comment
        .replace(/^\/\/ /gm, '')
        .trim()
        .replace(/\n/g, '\n * ')} */\n`;
    return `${remark}${name}(${parameters.map(parameter).join(', ')}): ${answer};`;
  });
  if (calls.length !== source.split('EXPORT(').length - 1)
    throw new Error(`${file} has an EXPORT that cannot be read`);
  return calls;
}

/** `target` is the CMake target that lists the module's files of calls. */
function moduleOf(target: string, type: string): string {
  const list = RegExp(`add_(?:module|library)\\(${target} ([^)]*)`, 'g');
  const [sources] = matches(read('src/front/wasm/CMakeLists.txt'), list);
  const calls = matches(sources ?? '', /(\w+_calls\.c)/g).flatMap(signatures);
  if (calls.length === 0) throw new Error(`the target ${target} has no calls`);
  return `export interface ${type} {\n${calls.join('\n')}\n}`;
}

function causeCodes(): string {
  const inside = (folder: string) => readdirSync(folder).map((name) => `${folder}/${name}`);
  const files = inside('src').flatMap(inside).flatMap(inside);
  const sources = files.filter((file) => file.endsWith('.c')).map(read);
  const codes = new Set(
    sources.flatMap((source) => matches(source, /REFUSE\(\s*&?\w+,\s+(\w+),/g)),
  );
  return `export type CauseCode = ${[...codes]
    .sort()
    .map((code) => `'${code}'`)
    .join(' | ')};`;
}

const [printConstants = '', folder = ''] = process.argv.slice(2);
const constants = `${execFileSync(printConstants)}\n${causeCodes()}`;
const modules = [
  moduleOf('game', 'GameWasm'),
  moduleOf('study_calls', 'StudyWasm'),
  moduleOf('viewer', 'ViewerWasm'),
].join('\n\n');

function importOf(file: string): string {
  const source = file === 'constants' ? constants : read(`web/src/terms/${file}.ts`);
  const shapes = matches(source, /^export (?:interface|type) (\w+)/gm);
  const used = shapes.filter((shape) => RegExp(`: ${shape}\\b`).test(modules)).sort();
  return `import type { ${used.join(', ')} } from '../terms/${file}';`;
}

function write(name: string, source: string, origin = 'the C sources'): void {
  const input = `// Made from ${origin} by \`make bindings\`. Do not edit it.\n\n${source}`;
  const format = ['format', `--stdin-file-path=${name}`];
  mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
  writeFileSync(`${folder}/${name}`, execFileSync('node_modules/.bin/biome', format, { input }));
}

write('terms/constants.ts', constants);
write('terms/api.ts', apiTypes(), 'docs/openapi.yaml');
write('core/exports.ts', `${SHAPE_FILES.map(importOf).join('\n')}\n\n${modules}`);
