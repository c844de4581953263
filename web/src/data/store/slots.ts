// Version 1.1 kept its data in slots of localStorage, each a JSON object with a version. A tab of that
// version may still be using them, so they stay, and a hash notes what has been taken in.
import { type Fields, isCount, isFields } from '../../base/checks';
import { raiseNotice } from '../../base/notices';
import { hashOf } from './document';
import { localText, parseJson, putLocal, setAside } from './local';

export const TAKEN = 'taken.';

export const isTaken = (name: string, text = '') => localText(TAKEN + name) === hashOf(text);

export function noteTaken(name: string, text: string): void {
  putLocal('taken', String(Date.now()));
  putLocal(TAKEN + name, hashOf(text));
}

/** Not at each of the other tab's changes, or both would answer for the computer, and differently. */
export function onReturn(read: () => void): void {
  for (const type of ['focus', 'visibilitychange'])
    addEventListener(type, () => document.hidden || read());
}

/** Brings a slot's fields in, with `inherited`. It throws at once if they are damaged. */
type Inherit = (fields: Fields, version: number) => Promise<boolean>[];

export function inheritSlot(name: string, lastVersion: number, inherit: Inherit): void {
  async function read() {
    const text = localText(name);
    if (text === undefined || isTaken(name, text)) return;
    const slot = parseJson(text);
    const { version, ...fields } = isFields(slot) ? slot : ({} as Fields);
    if (isCount(version) && version > lastVersion) return raiseNotice('newer');
    try {
      if (!isCount(version) || version === 0) throw new Error('no version');
      const stored = await Promise.all(inherit(fields, version));
      if (stored.every(Boolean)) noteTaken(name, text);
    } catch {
      setAside(name);
    }
  }
  void read();
  onReturn(read);
}
