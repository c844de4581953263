// A document is a multi-value register. It holds each edit that no other edit has seen, as version
// vectors tell, so copies merge alike in any order and whatever their clocks say.
import * as v from 'valibot';

/** What the page must know of one kind of document, to keep, merge, export and delete it. */
export interface Kind<Body> {
  /** It is stored, so it never changes. */
  name: string;
  /** A player's documents go with them. A device's stay. */
  owner: 'player' | 'device';
  schema: v.GenericSchema<Body>;
  /** The first takes an unchecked body of version 1 to version 2, and so on. */
  upgrades?: ((body: unknown) => unknown)[];
  /**
   * Joins two edits that were made apart, and loses nobody's work. They always come in the same
   * order, the earlier first, so it need not be commutative.
   */
  merge(earlier: Body, later: Body): Body;
  /**
   * What an import keeps, given the merge of this device's body with a file's. Either may have gone on
   * from the other, and so replaced it.
   */
  imported?(merged: Body, own: Body, brought: Body): Body;
  /** Sync never sends a document that has such a body. */
  isSecret?(body: Body): boolean;
  /** Such a body changes at every step of play, so sync sends it less often. */
  isUnderWay?(body: Body): boolean;
}

/** A merge for a setting, of which nothing is lost with the earlier choice. */
export const theLater = <Body>(_: Body, later: Body) => later;

export const versionOf = <Body>({ upgrades = [] }: Kind<Body>) => upgrades.length + 1;

export interface Edit<Body> {
  /** For each writer, how many of its edits this one includes. */
  seen: Record<string, number>;
  /** In milliseconds since 1970. It orders edits for their kind's merge, and never drops one. */
  at: number;
  /** Null is a tombstone. An edit made apart from a deletion outlives it. */
  body: Body | null;
}

export interface Document<Body = unknown> {
  kind: string;
  id: string;
  version: number;
  /** One, unless edits were made apart. The earliest comes first. */
  edits: Edit<Body>[];
}

/** JSON that is equal for equal values. */
export const canonical = (value: unknown) =>
  JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

const includes = <Body>(a: Edit<Body>, b: Edit<Body>) =>
  Object.entries(b.seen).every(([writer, count]) => count <= (a.seen[writer] ?? 0));

export function mergeDocuments<Body>(
  known: Document<Body> | undefined,
  other: Document<Body>,
): Document<Body> {
  const all = [...(known?.edits ?? []), ...other.edits];
  const latest = all.filter((edit) => !all.some((by) => includes(by, edit) && !includes(edit, by)));
  const textOf = ({ seen, body }: Edit<Body>) => canonical([body, seen]);
  latest.sort((a, b) => a.at - b.at || (textOf(a) < textOf(b) ? -1 : 1));
  // The same edit, inherited twice, keeps its first date.
  const texts = latest.map(textOf);
  return { ...other, edits: latest.filter((_, i) => texts.indexOf(texts[i] ?? '') === i) };
}

/** There is none if it has been deleted. */
export function bodyOf<Body>(kind: Kind<Body>, document?: Document<Body>): Body | undefined {
  const bodies: Body[] = document?.edits.flatMap(({ body }) => (body === null ? [] : [body])) ?? [];
  if (bodies.length < 2) return bodies[0];
  // A field that is undefined is absent once it is stored, and must merge the same before that.
  return (JSON.parse(JSON.stringify(bodies)) as Body[]).reduce((a, b) => kind.merge(a, b));
}

export const changedAt = ({ edits }: Document) => edits.at(-1)?.at ?? 0;

/** The document after an edit by someone who has seen all of `known`. */
export function edited<Body>(
  kind: Kind<Body>,
  id: string,
  known: Document<Body> | undefined,
  writer: string,
  body: Body | undefined,
  at = Date.now(),
): Document<Body> {
  const seen: Record<string, number> = {};
  for (const [by, count] of known?.edits.flatMap((edit) => Object.entries(edit.seen)) ?? [])
    seen[by] = Math.max(seen[by] ?? 0, count);
  seen[writer] = (seen[writer] ?? 0) + 1;
  return {
    kind: kind.name,
    id,
    version: versionOf(kind),
    edits: [{ seen, at: Math.max(0, Math.round(at)) || 0, body: body ?? null }],
  };
}

/** FNV-1a, with two primes. */
export function hashOf(text: string): string {
  const hashes = [0x01000193, 0x5bd1e995].map((factor) => {
    let hash = 0x811c9dc5;
    for (const letter of text) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), factor);
    return (hash >>> 0).toString(36);
  });
  return hashes.join('-');
}

/**
 * A document for what was stored or exported before there were documents. Its writer is a hash of
 * its source, so bringing it in twice adds nothing, even after it has been edited or deleted.
 */
export const inherited = <Body>(
  kind: Kind<Body>,
  id: string,
  body: Body,
  at = 0,
  source: unknown = body,
) => edited(kind, id, undefined, hashOf(canonical(source)), body, at);

export const isInherited = ({ edits }: Document, source: unknown) =>
  edits.some(({ seen }) => seen[hashOf(canonical(source))]);

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const ENVELOPE = v.object({
  id: v.string(),
  version: v.pipe(COUNT, v.minValue(1)),
  edits: v.array(v.object({ seen: v.record(v.string(), COUNT), at: COUNT, body: v.unknown() })),
});

/** Checks what comes from storage or a file, and upgrades it. */
export function readDocument<Body>(
  kind: Kind<Body>,
  stored: unknown,
): Document<Body> | 'newer' | 'damaged' {
  if (!v.is(ENVELOPE, stored)) return 'damaged';
  if (stored.version > versionOf(kind)) return 'newer';
  const upgrades = kind.upgrades?.slice(stored.version - 1) ?? [];
  const edits: Edit<Body>[] = [];
  for (const { seen, at, body: old } of stored.edits) {
    let body = old;
    try {
      if (old !== null) for (const upgrade of upgrades) body = upgrade(body);
    } catch {
      return 'damaged';
    }
    if (body !== null && !v.is(kind.schema, body)) return 'damaged';
    edits.push({ seen, at, body });
  }
  return { kind: kind.name, id: stored.id, version: versionOf(kind), edits };
}
