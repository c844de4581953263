import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from './program.js';

export const ONE_FILE = readFileSync('build/fanorona.html');

/** Gives the address of a copy that lies alone in a folder, under a name such as a phone gives. */
export function copyOfOneFile(contents = ONE_FILE) {
  const path = join(scratchFolder(), 'fanorona (1).html');
  writeFileSync(path, contents);
  return pathToFileURL(path).href;
}
