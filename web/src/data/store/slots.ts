// Version 1.1 kept its data in slots of localStorage, each a JSON object with a version. A slot is
// removed only once its documents are stored, and is read again if a tab of that version refills it.
import { type Fields, isCount, isFields } from '../../base/checks';
import { raiseNotice } from '../../base/notices';
import { localText, parseJson, removeLocal, setAside, watchLocal } from './local';

/** Brings a slot's fields in, with `inherited`. It throws at once if they are damaged. */
type Inherit = (fields: Fields, version: number) => Promise<boolean>[];

export function inheritSlot(name: string, lastVersion: number, inherit: Inherit): void {
  async function read() {
    const text = localText(name);
    if (text === undefined) return;
    const slot = parseJson(text);
    const { version, ...fields } = isFields(slot) ? slot : ({} as Fields);
    if (isCount(version) && version > lastVersion) return raiseNotice('newer');
    try {
      if (!isCount(version) || version === 0) throw new Error('no version');
      const stored = await Promise.all(inherit(fields, version));
      if (stored.every(Boolean) && localText(name) === text) removeLocal(name);
    } catch {
      setAside(name);
    }
  }
  void read();
  watchLocal(name, () => void read());
}
