// Puts on the board whatever Share makes: a record, a link or a position.

import { attempt, WasmError } from '../../core/calls';
import { studyWasm } from '../../core/study';
import { boardOfRecord } from '../../data/documents/board-record';
import { readCollection, recordOf } from '../../data/documents/collection-record';
import {
  type Contents,
  isVersionOf,
  MAX_CHAPTERS,
  MAX_OPENED_CHAPTERS,
  makeCollection,
  type OwnCollection,
  ownCollections,
  tidyTitle,
} from '../../data/documents/collections';
import { boardFor, tagOf } from '../../data/documents/study-board';
import { PLAIN_RULES } from '../../game/widgets/rules-choices';
import { words } from '../../messages/study';
import { MAX_RECORD_BYTES, type RulesName } from '../../terms';
import { keepAndShow, openLinked, show } from './desk';

/** A collection's file, and the different version of it that is here already. */
export interface Versions {
  file: Contents;
  own: OwnCollection;
}

/** Why nothing is on the board yet, or not all as it was written. */
export interface Report {
  fault?: string | undefined;
  /** There are this many to choose from. */
  games?: number;
  /** The game is on the board, or in the collection, in spite of any fault. */
  opened?: boolean;
  /** The id of the collection that it has become. */
  collection?: string;
  /** Its games are all sound, and so could be a collection. */
  areSound?: boolean;
  versions?: Versions;
}

const POSITION = /^\w+(\/\w+)+\s+[wb](\s+\d+){0,2}$/i;
const LINK = /^[^\s#]*#\/(?:analyse|review)\/(\S+)$/;

const refusal = (cause: string): Report => ({ fault: words.open.refused(cause) });

/** A position names no rules, but its width or its clock may fit only some. */
function openPosition(start: string, chosen: RulesName): Report | undefined {
  const viewUnder = (rules: RulesName) =>
    attempt(() => studyWasm.view({ rules, start, turns: [] }));
  const view =
    ([chosen, ...PLAIN_RULES] as const)
      .map(viewUnder)
      .find((each) => !(each instanceof WasmError)) ?? viewUnder(chosen);
  if (view instanceof WasmError) return refusal(words.cause(view.cause));
  show(boardFor(view.line));
  return undefined;
}

function openLink(link: string): Report | undefined {
  // A review's link may go on to name the player.
  const game = attempt(() => studyWasm.readLink(link.split('/', 3).join('/')));
  if (game instanceof WasmError) return { fault: words.open.badLink(words.cause(game.cause)) };
  openLinked(game);
  return undefined;
}

async function bytesOf(source: File | string): Promise<Uint8Array | Report> {
  const blob = new Blob([source]);
  if (blob.size > MAX_RECORD_BYTES) return refusal(words.open.tooLarge(MAX_RECORD_BYTES >> 20));
  const buffer = await blob.arrayBuffer().catch(() => undefined);
  return buffer ? new Uint8Array(buffer) : refusal(words.open.unreadable);
}

/** All of a record's games or none, if there is `room` for so many. */
export async function readChapters(
  source: File | string,
  rules: RulesName,
  room: number,
): Promise<Report & { contents?: Contents }> {
  const bytes = await bytesOf(source);
  if (!(bytes instanceof Uint8Array)) return bytes;
  const read = attempt(() => readCollection(bytes, rules, room));
  if (read instanceof WasmError) return refusal(words.cause(read.cause));
  const { contents, games, count } = read;
  if (count > room) return refusal(words.adding.tooMany(count, room));
  if (games.some(({ inStreak }) => inStreak)) return refusal(words.open.inStreak);
  const cause = games.find((game) => game.variationFault)?.variationFault;
  return { contents, fault: cause && words.open.variationFault(words.cause(cause)) };
}

/** The same file twice makes one collection. One with no title takes the file's name. */
export async function openAsCollection(
  source: File | string,
  rules: RulesName,
  room = MAX_CHAPTERS,
): Promise<Report> {
  const { contents, fault } = await readChapters(source, rules, room);
  if (!contents) return { fault };
  const title =
    contents.title || (source instanceof File ? tidyTitle(source.name.replace(/\.\w+$/, '')) : '');
  const file = { ...contents, title };
  const textOf = (one: Contents) => attempt(() => recordOf(one));
  const record = textOf(file);
  const versions = ownCollections.value.filter((own) => isVersionOf(own, file));
  const same = versions.find((own) => textOf(own) === record);
  if (!same && versions[0]) return { fault, versions: { file, own: versions[0] } };
  return { fault, opened: true, collection: same?.id ?? makeCollection(file) };
}

function openRecord(
  bytes: Uint8Array,
  rules: RulesName,
  number?: number,
): Report | 'collection' | undefined {
  const opened = attempt(() => studyWasm.openGame(bytes, rules, (number ?? 1) - 1));
  if (opened instanceof WasmError) return refusal(words.cause(opened.cause));
  const { game, games, fault, faulty, firstFault } = opened;
  const isChapter = game && tagOf(game, 'Collection') !== undefined;
  if (isChapter && faulty === 0 && games <= MAX_OPENED_CHAPTERS && number === undefined)
    return 'collection';
  if (games > 1 && faulty < games && number === undefined)
    return {
      games,
      areSound: faulty === 0,
      fault: firstFault && words.open.faulty(faulty, words.cause(firstFault)),
    };
  if (!game || game.inStreak)
    return {
      ...refusal(fault ? words.cause(fault) : words.open.inStreak),
      ...(number !== undefined && { games }),
    };
  keepAndShow(boardOfRecord(game));
  const { variationFault } = game;
  return (
    variationFault && {
      opened: true,
      fault: words.open.variationFault(words.cause(variationFault)),
    }
  );
}

/** `number` chooses one of a record's games. There is no report once the board shows it all. */
export async function openSource(
  source: File | string,
  rules: RulesName,
  number?: number,
): Promise<Report | undefined> {
  const bytes = await bytesOf(source);
  if (!(bytes instanceof Uint8Array)) return bytes;
  const text = new TextDecoder().decode(bytes).trim();
  const link = LINK.exec(text)?.[1];
  if (link) return openLink(link);
  if (POSITION.test(text)) return openPosition(text, rules);
  const report = openRecord(bytes, rules, number);
  return report === 'collection' ? openAsCollection(source, rules, MAX_OPENED_CHAPTERS) : report;
}
