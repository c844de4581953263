// Documents that are many or long. They live in IndexedDB, so that they can never crowd a streak out
// of localStorage. A change still passes through localStorage, which keeps it if the page closes
// before IndexedDB has it.

import { raiseNotice } from '../../base/notices';
import { withObjectStore } from '../../base/object-store';
import { tabChannel } from '../../base/tab-channel';
import { Collection, THIS_TAB } from './collection';
import { type Document, type Kind, mergeDocuments, readDocument } from './document';
import { localText, putAside, removeLocal } from './local';
import { isOwnerRemoved, ownKey } from './owners';

export const DATABASE = 'fanorona-documents';

export const withDocuments = <Answer>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => Answer,
) =>
  isOwnerRemoved()
    ? Promise.reject(new Error('the owner has been removed'))
    : withObjectStore(ownKey(DATABASE), 'documents', {}, mode, use);

export class LargeCollection<Body> extends Collection<Body> {
  /** Once it settles, the value holds all that could be read. Wait for it before any change. */
  readonly ready: Promise<void>;
  private readonly otherTabs = tabChannel(ownKey(`fanorona ${this.prefix}`));

  /** Where there is no IndexedDB, localStorage has to hold them all. */
  private hasDatabase = true;

  constructor(kind: Kind<Body>) {
    super(kind);
    this.otherTabs.onmessage = ({ data }: MessageEvent<unknown[]>) => this.absorb(this.sound(data));
    addEventListener('pageshow', ({ persisted }) => persisted && this.load());
    this.ready = this.load();
  }

  override catchUp(): Promise<void> {
    return this.ready;
  }

  /** IndexedDB cannot be read and written in one breath, so each tab is a writer of its own. */
  protected override write(editBy: (writer: string) => Document<Body>): boolean {
    const document = editBy(THIS_TAB);
    const isKept = this.putLocal(document);
    this.absorb([document]);
    if (isKept) this.noteStored([document.id], []);
    void this.store([document.id]);
    return isKept;
  }

  protected override async store(ids: string[]): Promise<boolean> {
    const passing = ids.map((id) => localText(this.prefix + id));
    const sound = ids.filter((id) => this.readLocal(id));
    const merged: Document<Body>[] = [];
    await withDocuments('readwrite', (store) => {
      for (const id of sound) this.mergeInto(store, id, merged);
    }).catch(() => merged.splice(0));
    if (!this.hasDatabase) return this.storeLocal(ids);
    this.absorb(merged);
    this.otherTabs.postMessage(ids.map((id) => this.documents.get(id)));
    const stored = new Set(merged.map(({ id }) => id));
    for (const [i, id] of ids.entries())
      if (stored.has(id) && localText(this.prefix + id) === passing[i])
        removeLocal(this.prefix + id);
    const lost = ids.filter(
      (id) =>
        !stored.has(id) && localText(this.prefix + id) !== JSON.stringify(this.documents.get(id)),
    );
    this.noteStored(ids, lost);
    return lost.length === 0;
  }

  private mergeInto(store: IDBObjectStore, id: string, merged: Document<Body>[]): void {
    const key = this.prefix + id;
    const request = store.get(key);
    request.onsuccess = () => {
      const own = this.documents.get(id);
      const held = request.result && readDocument(this.kind, request.result);
      if (!own || held === 'newer') return;
      if (held === 'damaged') store.put(request.result, `damaged.${Date.now()}.${key}`);
      const document = mergeDocuments(held === 'damaged' ? undefined : held, own);
      store.put(document, key);
      merged.push(document);
    };
  }

  /** What is damaged goes aside to localStorage, from where the player can download it. */
  private sound(stored: unknown[], keys: IDBValidKey[] = []): Document<Body>[] {
    return stored.flatMap((one, index) => {
      const document = one ? readDocument(this.kind, one) : [];
      if (typeof document !== 'string') return document;
      raiseNotice(document);
      const key = keys[index];
      if (document === 'damaged' && key && putAside(String(key), JSON.stringify(one)))
        withDocuments('readwrite', (store) => store.delete(key)).catch(() => {});
      return [];
    });
  }

  private async load(): Promise<void> {
    const own = IDBKeyRange.bound(this.prefix, `${this.prefix}\uffff`);
    const [keys, all] = await withDocuments(
      'readonly',
      (store) => [store.getAllKeys(own), store.getAll(own)] as const,
    ).catch(() => []);
    this.hasDatabase = all !== undefined;
    this.absorb(this.sound(all?.result ?? [], keys?.result));
    const passing = this.localIds().filter((id) => this.documents.has(id));
    if (passing.length > 0) await this.store(passing);
  }
}
