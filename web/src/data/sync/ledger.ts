// What a device knows of the server's copies. A ledger is kept and replaced whole, so an old one is
// still true of its moment, and to lose one costs only a longer exchange.
import * as v from 'valibot';
import { COUNT, type Document } from '../store/document';

export const LEDGER = v.object({
  version: v.literal(1),
  /** The player, and the kinds that the page could read. A ledger is of no use with others. */
  scope: v.string(),
  cursor: v.nullable(v.string()),
  /** By name. A copy that this page cannot read has no stamp. */
  copies: v.map(v.string(), v.object({ revision: COUNT, stamp: v.optional(v.string()) })),
});

export type Ledger = v.InferOutput<typeof LEDGER>;

export const emptyLedger = (scope: string): Ledger => ({
  version: 1,
  scope,
  cursor: null,
  copies: new Map(),
});

/** Escaped, as an imported id may hold characters that the server's JSON reader refuses. */
export const nameOf = ({ kind, id }: Document) => `${kind}/${JSON.stringify(id).slice(1, -1)}`;

type Stamp = [at: number, seen: [writer: string, count: number][]][];

/** It tells copies of a document apart by their edits' vectors and times, without their bodies. */
export const stampOf = ({ edits }: Document) =>
  JSON.stringify(edits.map(({ at, seen }) => [at, Object.entries(seen).sort()]) satisfies Stamp);

/** Whether the document has seen every edit of the stamped copy, and so may replace it. */
export const covers = ({ edits }: Document, stamp: string) =>
  (JSON.parse(stamp) as Stamp).every(([, counts]) =>
    edits.some(({ seen }) => counts.every(([writer, count]) => count <= (seen[writer] ?? 0))),
  );
