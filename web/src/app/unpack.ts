// The one file's first script. It gives each packed file a `blob:` address when the page first asks
// for it, so the page fetches its parts just as it does on a site.
import { inflateSync, strToU8 } from 'fflate';
import { ONE_FILE_NAME, type OneFile } from '../base/one-file';
import { isOutdated } from './outdated';
import { PACKED_ID, type Packed, type PackedFile, type Paths } from './packed';

function start(): void {
  const json = document.getElementById(PACKED_ID)?.textContent ?? '';
  const packed: Packed = JSON.parse(json);
  const inflated = (piece: number) => inflateSync(strToU8(atob(packed.pieces[piece] ?? ''), true));
  const unpack = ([type, ...parts]: PackedFile): Blob =>
    new Blob(
      parts.map((part) => (typeof part === 'string' ? addressOf(part) : inflated(part))),
      { type },
    );

  const known: Record<string, string> = {};
  function addressOf(path: string): string {
    const file = packed.files[path];
    if (!file) throw new Error(`${path} is not in this file`);
    known[path] ??= URL.createObjectURL(unpack(file));
    return known[path];
  }

  function addressesOf(paths: Paths): object {
    const addresses = {};
    for (const [name, entry] of Object.entries(paths)) {
      const get = () => (typeof entry === 'string' ? addressOf(entry) : addressesOf(entry));
      Object.defineProperty(addresses, name, { get, enumerable: true });
    }
    return addresses;
  }

  const oneFile: OneFile = {
    addresses: addressesOf(packed.paths),
    addressOf,
    copy: () =>
      new File([unpack(packed.before), json, unpack(packed.after)], ONE_FILE_NAME, {
        type: 'text/html',
      }),
  };
  Object.assign(globalThis, { oneFile });
  const script = Object.assign(document.createElement('script'), {
    type: 'module',
    src: URL.createObjectURL(unpack(packed.script)),
  });
  document.head.append(
    Object.assign(document.createElement('link'), {
      rel: 'stylesheet',
      href: addressOf(packed.style),
      onload: () => document.head.append(script),
    }),
  );
}

// This script stands before the packed files, so that a copy which was cut short still has it.
document.addEventListener('DOMContentLoaded', () => {
  try {
    if (!isOutdated()) start();
  } catch (cause) {
    console.error(cause);
    document.querySelector('.splash')?.classList.add('damaged');
  }
});
