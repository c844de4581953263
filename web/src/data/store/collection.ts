// The documents of one kind, as this tab knows them. A change shows at once and is never dropped: if
// storage refuses it, the player is told, and it is tried again.
import { clearNotice, raiseNotice } from '../../base/notices';
import { Observable } from '../../base/observable';
import {
  bodyOf,
  canonical,
  type Document,
  edited,
  type Kind,
  mergeDocuments,
  readDocument,
} from './document';
import {
  localKeys,
  localText,
  parseJson,
  putLocal,
  removeLocal,
  setAside,
  watchLocal,
} from './local';
import { OWNER } from './owners';

const RETRY_MS = 3000;

export const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';

export const randomHex = (bytes: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

export const THIS_TAB = randomId();

/** A device's tabs count as one writer while each edit is stored at once, so vectors stay short. */
function deviceWriter(): string {
  if (!localText('writer')) putLocal('writer', randomId());
  return localText('writer') ?? randomId();
}

/** The keys of the changes that last only as long as this page. */
export const unstored = new Observable<ReadonlySet<string>>(new Set());

/** Its value is the bodies of those that have not been deleted, by id. */
export class Collection<Body> extends Observable<ReadonlyMap<string, Body>> {
  readonly documents = new Map<string, Document<Body>>();
  protected readonly prefix: string;
  private retry: number | undefined;

  constructor(readonly kind: Kind<Body>) {
    super(new Map());
    this.prefix = `${kind.owner === 'player' ? OWNER : 'device'}/${kind.name}/`;
    this.readAllLocal();
    watchLocal(this.prefix, (key) =>
      key === undefined ? this.readAllLocal() : this.follow(key.slice(this.prefix.length)),
    );
  }

  /** To give no body is to delete. False if the change could not be stored at once. */
  change(id: string, change: (body: Body | undefined) => Body | undefined): boolean {
    this.readLocal(id);
    const known = this.documents.get(id);
    const before = this.value.get(id);
    const body = change(before);
    if (canonical(body) === canonical(before)) return this.isStored(id);
    return this.write((writer) => edited(this.kind, id, known, writer, body));
  }

  /** Gives the function that undoes it, which keeps what has been done since. */
  remove(id: string): () => void {
    const body = this.value.get(id);
    this.change(id, () => undefined);
    return () =>
      this.change(id, (since) => (since && body ? this.kind.merge(body, since) : (since ?? body)));
  }

  /** Merges in those of its kind among copies from elsewhere. Gives whether they are all stored. */
  async bringIn(documents: Document[]): Promise<boolean> {
    const own = documents.filter(({ kind }) => kind === this.kind.name) as Document<Body>[];
    this.absorb(own);
    return this.store(own.map(({ id }) => id));
  }

  /** The same, for those of a file that the player chose. */
  import(documents: Document[]): Promise<boolean> {
    return this.bringIn(documents);
  }

  toExport(): Document[] {
    return [...this.value.keys()].sort().flatMap((id) => this.documents.get(id) ?? []);
  }

  /** The bodies that the player can get at. An import counts those that it changes. */
  inUse(): ReadonlyMap<string, unknown> {
    return this.value;
  }

  /** Brings it up to date, before it is exported or merged. */
  async catchUp(): Promise<void> {}

  isStored = (id: string) => !unstored.value.has(this.prefix + id);

  protected write(editBy: (writer: string) => Document<Body>): boolean {
    const shared = editBy(deviceWriter());
    const isStored = this.isStored(shared.id) && this.putLocal(shared);
    this.absorb([isStored ? shared : editBy(`${THIS_TAB}'`)]);
    return isStored || this.storeLocal([shared.id]);
  }

  protected async store(ids: string[]): Promise<boolean> {
    return this.storeLocal(ids);
  }

  protected absorb(documents: Document<Body>[]): void {
    let bodies: Map<string, Body> | undefined;
    for (const document of documents) {
      const known = this.documents.get(document.id);
      const merged = mergeDocuments(known, document);
      if (known && canonical(known) === canonical(merged)) continue;
      this.documents.set(document.id, merged);
      bodies ??= new Map(this.value);
      const body = bodyOf(this.kind, merged);
      if (body === undefined) bodies.delete(document.id);
      else bodies.set(document.id, body);
    }
    if (bodies) this.set(bodies);
  }

  /** False if the key holds something that must be neither used nor replaced. */
  protected readLocal(id: string): boolean {
    const text = localText(this.prefix + id);
    if (text === undefined) return true;
    const document = readDocument(this.kind, parseJson(text));
    if (document === 'damaged') {
      // Its counts go with it. Under the same writer, an old copy would pass for a later one.
      removeLocal('writer');
      return setAside(this.prefix + id);
    }
    if (document === 'newer') raiseNotice('newer');
    else this.absorb([document]);
    return document !== 'newer';
  }

  protected localIds = () => localKeys(this.prefix).map((key) => key.slice(this.prefix.length));

  protected putLocal(document: Document<Body>): boolean {
    const key = this.prefix + document.id;
    const held = localText(key);
    const isFree =
      held === undefined || typeof readDocument(this.kind, parseJson(held)) === 'object';
    return isFree && putLocal(key, JSON.stringify(document));
  }

  protected noteStored(tried: string[], refused: string[]): void {
    const keys = new Set(unstored.value);
    for (const id of tried) keys.delete(this.prefix + id);
    for (const id of refused) keys.add(this.prefix + id);
    if (keys.size + unstored.value.size > 0) unstored.set(keys);
    if (keys.size === 0) clearNotice('notKept');
    if (refused.length === 0) return;
    raiseNotice('notKept');
    clearTimeout(this.retry);
    const waiting = () => [...this.documents.keys()].filter((id) => !this.isStored(id));
    this.retry = setTimeout(() => this.store(waiting()), RETRY_MS);
  }

  /** Two tabs that write at the same moment overwrite each other. The loser puts both edits back. */
  private follow(id: string): void {
    const text = localText(this.prefix + id);
    if (text && this.readLocal(id) && text !== JSON.stringify(this.documents.get(id)))
      void this.store([id]);
  }

  protected storeLocal(ids: string[]): boolean {
    const refused = ids.filter((id) => {
      const document = this.readLocal(id) && this.documents.get(id);
      return document !== undefined && !(document && this.putLocal(document));
    });
    this.noteStored(ids, refused);
    return refused.length === 0;
  }

  private readAllLocal(): void {
    for (const id of this.localIds()) this.readLocal(id);
  }
}

/** A kind that has one document, whose id is empty. */
export class Single<Body> extends Observable<Body> {
  readonly collection: Collection<Body>;

  constructor(
    kind: Kind<Body>,
    private readonly initial: Body,
  ) {
    super(initial);
    this.collection = new Collection(kind);
    const follow = () => this.set(this.collection.value.get('') ?? initial);
    this.collection.listen(follow);
    follow();
  }

  update(change: (body: Body) => Body): boolean {
    return this.collection.change('', (body) => change(body ?? this.initial));
  }
}
