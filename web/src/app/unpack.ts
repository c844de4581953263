// The one file's first script. It gives each packed file a `blob:` address when the page first asks
// for it, so the page fetches its parts just as it does on a site.
import { inflateSync, strToU8 } from 'fflate';
import { ONE_FILE_NAME, type OneFile } from '../base/one-file';
import { isOutdated } from './outdated';
import { PACKED_ID, type Packed, type PackedFile, type PackedFolder } from './packed';

function start(): void {
  const json = document.getElementById(PACKED_ID)?.textContent ?? '';
  const packed: Packed = JSON.parse(json);
  const inflated = (piece: number) => inflateSync(strToU8(atob(packed.pieces[piece] ?? ''), true));
  const unpack = ([type, ...pieces]: PackedFile) => new Blob(pieces.map(inflated), { type });
  const addressOf = (file: PackedFile) => URL.createObjectURL(unpack(file));

  function addressesIn(folder: PackedFolder): object {
    const addresses = {};
    for (const [name, entry] of Object.entries(folder)) {
      let known: string | object | undefined;
      const get = () => (known ??= Array.isArray(entry) ? addressOf(entry) : addressesIn(entry));
      Object.defineProperty(addresses, name, { get, enumerable: true });
    }
    return addresses;
  }

  const oneFile: OneFile = {
    addresses: addressesIn(packed.named),
    copy: () =>
      new File([unpack(packed.before), json, unpack(packed.after)], ONE_FILE_NAME, {
        type: 'text/html',
      }),
  };
  Object.assign(globalThis, { oneFile });
  const script = Object.assign(document.createElement('script'), {
    type: 'module',
    src: addressOf(packed.script),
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
