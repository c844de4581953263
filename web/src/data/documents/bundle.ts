// All of a player's work as one file.

import * as v from 'valibot';
import { type Fields, isCount, isFields } from '../../base/checks';
import { WasmError } from '../../core/calls';
import { readGame } from '../../core/study';
import { words } from '../../messages/study';
import { MAX_STREAK } from '../../terms';
import { type Collection, randomId } from '../store/collection';
import {
  bodyOf,
  COUNT,
  canonical,
  type Document,
  edited,
  inherited,
  mergeDocuments,
  readDocument,
} from '../store/document';
import { parseJson } from '../store/local';
import { inheritedDailyRuns } from './daily-runs';
import { type Game, games } from './games';
import { TEXTS } from './notes';
import { gameOfRow } from './old-games';
import { profile } from './profile';
import { inheritedProgress } from './progress';
import { COLLECTIONS } from './registry';

const FORMAT = 'fanorona-export';
const VERSION = 2;
const MAX_MIB = 64;

const OWN = COLLECTIONS.filter(({ kind }) => kind.owner === 'player');

const caughtUp = () => Promise.all(OWN.map((collection) => collection.catchUp()));

/** The player's documents as they stand, the deleted ones too. */
export const ownDocuments = () => OWN.flatMap(({ documents }) => [...documents.values()]);

export async function writeBundle(): Promise<string> {
  await caughtUp();
  const documents = OWN.flatMap((collection) => collection.toExport()).map((one) =>
    JSON.stringify(one),
  );
  return `{"format":"${FORMAT}","version":${VERSION},"documents":[\n${documents.join(',\n')}\n]}\n`;
}

/** A document, or what is wrong with an entry. */
type Entry = Document | string;

function faultInGame(document: Document): string | undefined {
  const game = document.kind === games.kind.name && bodyOf(games.kind, document as Document<Game>);
  const read = game && readGame(game);
  if (read instanceof WasmError) return words.cause(read.cause);
  return read && game.ended && read.result === '*' ? words.transfer.faults.unfinished : undefined;
}

function readEntry(entry: unknown, index: number): Entry {
  const { faults } = words.transfer;
  const name = isFields(entry) && entry.kind;
  const kind = OWN.find(({ kind }) => kind.name === name)?.kind;
  const read = kind ? readDocument(kind, entry) : typeof name === 'string' ? 'newer' : 'damaged';
  if (typeof read !== 'string') return read;
  return faults.entry(index + 1, read === 'newer' ? faults.unknown : faults.incomplete);
}

function readVersion1(rows: unknown[], { progress, daily, best }: Fields) {
  const { faults } = words.transfer;
  const marked = isFields(progress) && v.is(TEXTS, progress.days) ? progress.days : [];
  const entries = rows.map(
    (row, index): Entry => gameOfRow(row, marked) ?? faults.entry(index + 1, faults.incomplete),
  );
  const inheritedBest = (old: unknown) => {
    const best = v.parse(v.pipe(COUNT, v.maxValue(MAX_STREAK)), old);
    return [inherited(profile.collection.kind, '', { best, name: '', introduced: false })];
  };
  function converted(old: unknown, convert: (old: unknown) => Document[]): Entry[] {
    try {
      return old ? convert(old) : [];
    } catch {
      return [faults.progress];
    }
  }
  return entries.concat(
    converted(progress, inheritedProgress),
    converted(daily, inheritedDailyRuns),
    converted(best, inheritedBest),
  );
}

/** Gives the sound documents and what is wrong with the others, or else why the file is of no use. */
export async function readBundle(file: Blob) {
  const { faults } = words.transfer;
  if (file.size > MAX_MIB << 20) return faults.tooLarge(MAX_MIB);
  const text = await file.text();
  const bundle = parseJson(text);
  if (bundle === undefined && text.includes(`"${FORMAT}"`)) return faults.cutShort;
  if (!isFields(bundle) || bundle.format !== FORMAT) return faults.foreign;
  const { version, games: rows, documents } = bundle;
  if (isCount(version) && version > VERSION) return faults.newer;
  const read =
    version === 1
      ? Array.isArray(rows) && readVersion1(rows, bundle)
      : version === VERSION && Array.isArray(documents) && documents.map(readEntry);
  if (!read) return faults.cutShort;
  const entries = read.map((entry, index) => {
    const fault = typeof entry !== 'string' && faultInGame(entry);
    return fault ? faults.entry(index + 1, fault) : entry;
  });
  return {
    documents: entries.filter((entry) => typeof entry !== 'string'),
    leftOut: entries.filter((entry) => typeof entry === 'string'),
  };
}

/** A file's document, with an edit on top if merging it would leave out what an import keeps. */
function asImported({ kind, value, documents }: Collection<unknown>, one: Document): Document[] {
  const [own, brought] = [value.get(one.id), bodyOf(kind, one)];
  if (brought === undefined) return [];
  const both = mergeDocuments(documents.get(one.id), one);
  const merged = bodyOf(kind, both);
  const body =
    own === undefined
      ? (merged ?? brought)
      : (kind.imported?.(merged ?? own, own, brought) ?? merged ?? own);
  return [
    canonical(body) === canonical(merged) ? one : edited(kind, one.id, both, randomId(), body),
  ];
}

/**
 * Merges documents in. It deletes nothing, and brings back what was deleted here. Gives the number
 * of each kind that were added or changed, and whether all are stored.
 */
export async function importDocuments(all: Document[]) {
  await caughtUp();
  const counts: [kind: string, count: number][] = [];
  let isStored = true;
  for (const collection of OWN) {
    const { kind } = collection;
    const before = collection.inUse();
    const documents = all.flatMap((one) =>
      one.kind === kind.name ? asImported(collection, one) : [],
    );
    isStored = (await collection.import(documents)) && isStored;
    const changed = [...collection.inUse()].filter(
      ([id, body]) => canonical(body) !== canonical(before.get(id)),
    );
    if (changed.length > 0) counts.push([kind.name, changed.length]);
  }
  return { counts, isStored };
}
