// Brings a device's documents and the server's to the same state. The server only compares and swaps,
// so all merging happens here. This knows no browser and no kind, and nothing in it deletes.
import * as v from 'valibot';
import { MAX_DOCUMENT_BYTES, MAX_SYNC_DOCUMENTS, SYNC_BATCH_BYTES } from '../../terms';
import type { Answer } from '../server/ask-server';
import type { Collection } from '../store/collection';
import { COUNT, type Document, type Kind, readDocument, versionOf } from '../store/document';
import { parseJson } from '../store/local';
import { covers, emptyLedger, LEDGER, type Ledger, nameOf, stampOf } from './ledger';

const REFUSAL = v.picklist(['quota', 'site_full', 'too_large']);

export const SYNC_ANSWER = v.object({
  cursor: v.nullable(v.string()),
  reset: v.boolean(),
  more: v.boolean(),
  stored: v.array(v.object({ name: v.string(), revision: COUNT })),
  documents: v.array(v.object({ name: v.string(), revision: COUNT, text: v.string() })),
  refused: v.array(v.object({ name: v.string(), code: REFUSAL })),
  used: COUNT,
  quota: COUNT,
});

export type SyncAnswer = v.InferOutput<typeof SYNC_ANSWER>;
export type SyncRefusal = v.InferOutput<typeof REFUSAL>;

interface Upload {
  name: string;
  base: number;
  text: string;
}

type Send = (request: {
  cursor: string | null;
  documents: Upload[];
}) => Promise<Answer<SyncAnswer>>;

/** `followSync` is for whatever a kind keeps outside its documents. */
type Synced = Collection<unknown> & { followSync?(): void };

interface Held {
  collection: Synced;
  document: Document;
  name: string;
  stamp: string;
}

/** A round ends after so many requests, even if the server still has more. */
const MAX_REQUESTS = 2000;

const bytesOf = (text: string) => new TextEncoder().encode(text).length;

const someBody = ({ edits }: Document, test?: (body: unknown) => boolean) =>
  edits.some(({ body }) => body !== null && test?.(body));

const isUnderWay = ({ collection, document }: Held) =>
  someBody(document, collection.kind.isUnderWay);

function readCopy(kinds: Kind<unknown>[], name: string, text: string): Document | undefined {
  const kind = kinds.find((one) => name.startsWith(`${one.name}/`));
  const document = kind && readDocument(kind, parseJson(text));
  return typeof document === 'object' && nameOf(document) === name ? document : undefined;
}

export class Exchange {
  /** In bytes, as of the last answer. */
  space: { used: number; quota: number } | undefined;
  private readonly collections: Synced[];
  private ledger: Ledger;
  /** A document object never changes, so each is named and stamped once. */
  private readonly described = new WeakMap<Document, Held>();
  /** A refused copy is not sent again until there may be room for it. */
  private readonly refusals = new Map<string, { stamp: string; code: SyncRefusal }>();

  /** `kept` is what `ledgerToKeep` last gave on this device, if anything. */
  constructor(
    registry: Synced[],
    player: string,
    private readonly send: Send,
    kept?: unknown,
  ) {
    this.collections = registry.filter(({ kind }) => kind.owner === 'player');
    const readable = this.collections.map(({ kind }) => `${kind.name}.${versionOf(kind)}`);
    const scope = [player, ...readable].join(' ');
    this.ledger = v.is(LEDGER, kept) && kept.scope === scope ? kept : emptyLedger(scope);
    if (this.hasLostCopies()) this.startAfresh();
  }

  /**
   * Exchanges until neither side has anything new, and gives the last answer. A device that has been
   * away `pullsFirst`, as another tab may have sent its changes already.
   */
  async round(pullsFirst = false): Promise<Answer<SyncAnswer>> {
    let isBehind = pullsFirst;
    const stored = new Set<string>();
    await this.catchUp();
    for (let requests = 0; requests < MAX_REQUESTS; requests++) {
      const { cursor } = this.ledger;
      const batch = isBehind || cursor === null ? [] : this.nextBatch();
      const answer = await this.send({ cursor, documents: batch.map(({ upload }) => upload) });
      if (answer.kind !== 'done') return answer;
      await this.takeIn(answer.value, new Map(batch.map(({ name, stamp }) => [name, stamp])));
      isBehind = answer.value.more;
      if (isBehind) continue;
      for (const collection of this.collections) collection.followSync?.();
      await this.catchUp();
      // What is under way may change during every request, so a round stores it only once.
      for (const { name } of answer.value.stored) stored.add(name);
      const mayWait = (one: Held) => stored.has(one.name) && isUnderWay(one);
      if (this.toSend().every(mayWait)) return answer;
    }
    return { kind: 'later', afterSeconds: 0 };
  }

  /** How soon there is reason for a round. Play that is under way can wait for a while. */
  async urgency(): Promise<'none' | 'low' | 'high'> {
    await this.catchUp();
    const waiting = this.toSend();
    return waiting.length === 0 ? 'none' : waiting.every(isUnderWay) ? 'low' : 'high';
  }

  /** What is not the same on both sides. */
  differences() {
    return {
      unsent: this.toSend().length,
      refused: this.changed().flatMap((one) => this.refusalOf(one) ?? []),
      unreadable: [...this.ledger.copies.values()].filter(({ stamp }) => !stamp).length,
    };
  }

  retryRefused(): void {
    this.refusals.clear();
  }

  /** There is none while storage lacks a document, as the ledger would vouch for it after a reload. */
  ledgerToKeep(): Ledger | undefined {
    const isStored = this.held().every(({ collection, document }) =>
      collection.isStored(document.id),
    );
    return isStored ? { ...this.ledger, copies: new Map(this.ledger.copies) } : undefined;
  }

  private async catchUp(): Promise<void> {
    await Promise.all(this.collections.map((collection) => collection.catchUp()));
  }

  private held(): Held[] {
    return this.collections.flatMap((collection) =>
      Array.from(collection.documents.values(), (document) => {
        const held = this.described.get(document) ?? {
          collection,
          document,
          name: nameOf(document),
          stamp: stampOf(document),
        };
        this.described.set(document, held);
        return held;
      }),
    );
  }

  /** A copy that a newer page wrote is never replaced, and a secret never leaves the device. */
  private changed(): Held[] {
    return this.held().filter(({ collection, document, name, stamp }) => {
      const copy = this.ledger.copies.get(name);
      const differs = !copy || (copy.stamp !== undefined && copy.stamp !== stamp);
      return differs && !someBody(document, collection.kind.isSecret);
    });
  }

  private refusalOf({ name, stamp }: Held): SyncRefusal | undefined {
    const refusal = this.refusals.get(name);
    return refusal?.stamp === stamp ? refusal.code : undefined;
  }

  private toSend(): Held[] {
    return this.changed().filter((one) => !this.refusalOf(one));
  }

  private nextBatch(): (Held & { upload: Upload })[] {
    const batch = [];
    let total = 0;
    for (const held of this.toSend()) {
      const { name, stamp } = held;
      const text = JSON.stringify(held.document);
      const bytes = bytesOf(text);
      if (bytes > MAX_DOCUMENT_BYTES) {
        this.refusals.set(name, { stamp, code: 'too_large' });
        continue;
      }
      total += bytes;
      if (batch.length === MAX_SYNC_DOCUMENTS || (batch.length > 0 && total > SYNC_BATCH_BYTES))
        break;
      const base = this.ledger.copies.get(name)?.revision ?? 0;
      batch.push({ ...held, upload: { name, base, text } });
    }
    return batch;
  }

  /** `sent` has the stamp of each document as it was sent, for it may have been edited since. */
  private async takeIn(answer: SyncAnswer, sent: Map<string, string>): Promise<void> {
    if (answer.reset) return this.startAfresh();
    const kinds = this.collections.map(({ kind }) => kind);
    const read = answer.documents.map(({ name, text }) => readCopy(kinds, name, text));
    const documents = read.filter((document) => document !== undefined);
    await this.catchUp();
    const concerned = this.collections.filter(({ kind }) =>
      documents.some((document) => document.kind === kind.name),
    );
    await Promise.all(concerned.map((collection) => collection.bringIn(documents)));

    const { copies } = this.ledger;
    for (const { name, revision } of answer.stored)
      if (sent.has(name)) copies.set(name, { revision, stamp: sent.get(name) });
    for (const [i, { name, revision }] of answer.documents.entries()) {
      const document = read[i];
      copies.set(name, { revision, stamp: document && stampOf(document) });
    }
    this.ledger.cursor = answer.cursor;

    const { used, quota } = answer;
    if (this.space && quota - used > this.space.quota - this.space.used) this.retryRefused();
    this.space = { used, quota };
    for (const { name, code } of answer.refused)
      this.refusals.set(name, { stamp: sent.get(name) ?? '', code });
  }

  /** A browser may clear one kind of storage and keep another. */
  private hasLostCopies(): boolean {
    const held = new Map(this.held().map((one) => [one.name, one]));
    return [...this.ledger.copies].some(([name, { stamp }]) => {
      const own = held.get(name);
      return stamp && own?.stamp !== stamp && !(own && covers(own.document, stamp));
    });
  }

  /** The next round pulls everything, and then sends whatever differs. */
  private startAfresh(): void {
    this.ledger = emptyLedger(this.ledger.scope);
    this.retryRefused();
  }
}
