import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { INTRODUCED } from './player.js';
import { scratchFolder } from './program.js';

export const ONE_FILE = readFileSync('build/fanorona.html');

/** Gives the address of a copy that lies alone in a folder, under a name such as a phone gives. */
export function copyOfOneFile(contents = ONE_FILE) {
  const path = join(scratchFolder(), 'fanorona (1).html');
  writeFileSync(path, contents);
  return pathToFileURL(path).href;
}

/** Opens a copy with no network. `open` gives a player at an address, where a blank file stores first. */
export async function openOneFile(open, { storage, newcomer, ...options } = {}) {
  const url = copyOfOneFile('');
  const player = await open({ url, offline: true, ...options });
  const slots = { ...(!newcomer && { 'fanorona.profile': INTRODUCED }), ...storage };
  await player.page.evaluate(
    (kept) => void Object.assign(localStorage, kept),
    Object.fromEntries(Object.entries(slots).filter(([, value]) => value)),
  );
  writeFileSync(fileURLToPath(url), ONE_FILE);
  await player.page.reload();
  return Object.assign(player, { url });
}
