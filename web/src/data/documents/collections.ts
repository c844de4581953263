// Collections: ordered sets of annotated games and positions. Each chapter is a document of its own,
// so that two devices which work on different chapters have nothing to merge. The collection's own
// document is its cover: the title, the order and the link.
import * as v from 'valibot';
import { derived } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { studyWasm } from '../../core/study';
import { MAX_PUBLISHED_GAMES, SIDES } from '../../terms';
import { randomId } from '../store/collection';
import { COUNT, changedAt } from '../store/document';
import { LargeCollection } from '../store/large-collection';
import { withLostWork } from './boards';
import { TEXTS, tidyText } from './notes';
import { BOARD, type Board, mergeBoards } from './study-board';

export const MAX_CHAPTERS = 64;

/** Two devices that are apart may together go past the limit, and their file must still open. */
export const MAX_OPENED_CHAPTERS = MAX_PUBLISHED_GAMES;

/** Of a collection's title and a chapter's name, in characters. */
export const MAX_TITLE_LENGTH = 80;

/** A choice with the time at which it was made. It outlives a later edit that left it alone. */
const dated = <Schema extends v.GenericSchema>(value: Schema) => v.object({ value, at: COUNT });

interface Dated<Value> {
  value: Value;
  at: number;
}

/** It is later than the choice that it replaces, whatever this device's clock says. */
const chosen = <Value>(value: Value, old?: Dated<unknown>): Dated<Value> => ({
  value,
  at: Math.max(Date.now(), (old?.at ?? 0) + 1),
});

const lastChosen = <Value>(earlier: Dated<Value>, later: Dated<Value>) =>
  earlier.at > later.at ? earlier : later;

/** Only the `player` who published it can change the link. */
const LINK = v.object({ id: v.string(), player: v.string() });

const COVER = v.object({
  title: dated(v.string()),
  /** Chapters that it does not name come after those that it does, in the order of adding. */
  order: dated(TEXTS),
  link: dated(v.nullable(LINK)),
});

const CHAPTER = v.object({
  ...BOARD.entries,
  added: COUNT,
  name: dated(v.string()),
  /** The side that solves it, if it is an exercise. */
  solver: dated(v.nullable(v.picklist(SIDES))),
  /** It is read from Black's side. */
  reversed: dated(v.boolean()),
});

const PUBLISHED_COPY = v.object({
  title: v.string(),
  author: v.string(),
  updated: COUNT,
  record: v.string(),
  /** The origin that it was fetched from. No other can say that it has been withdrawn. */
  site: v.string(),
  /** From the record, so that progress can be counted without reading it. */
  chapters: v.array(v.object({ id: v.string(), isExercise: v.boolean() })),
});

export type Link = v.InferOutput<typeof LINK>;
export type PublishedCopy = v.InferOutput<typeof PUBLISHED_COPY>;
export type Outline = PublishedCopy['chapters'];
type Cover = v.InferOutput<typeof COVER>;
type StoredChapter = v.InferOutput<typeof CHAPTER>;

/** What is chosen for a chapter, apart from what is on its board. */
export type Heading = { [Part in 'name' | 'solver' | 'reversed']: StoredChapter[Part]['value'] };

export interface Chapter extends Heading {
  /** Unique in its collection, and safe in an address. */
  id: string;
  board: Board;
}

export interface Contents {
  /** It may be empty. */
  title: string;
  chapters: Chapter[];
}

export interface OwnCollection extends Contents {
  id: string;
  link: Link | null;
  changed: number;
}

export const covers = new LargeCollection<Cover>({
  name: 'collection',
  owner: 'player',
  schema: COVER,
  merge: (earlier, later) => ({
    title: lastChosen(earlier.title, later.title),
    order: lastChosen(earlier.order, later.order),
    link: lastChosen(earlier.link, later.link),
  }),
});

/** By `chapterKey`. */
export const chapters = new LargeCollection<StoredChapter>({
  name: 'chapter',
  owner: 'player',
  schema: CHAPTER,
  merge: (earlier, later) => ({
    ...mergeBoards(earlier, later),
    added: earlier.added,
    name: lastChosen(earlier.name, later.name),
    solver: lastChosen(earlier.solver, later.solver),
    reversed: lastChosen(earlier.reversed, later.reversed),
  }),
  imported: (merged, own, brought) => withLostWork(withLostWork(merged, own), brought),
});

/** Other people's collections, by their published ids. They are kept to be read with no network. */
export const publishedCopies = new LargeCollection<PublishedCopy>({
  name: 'published-copy',
  owner: 'player',
  schema: PUBLISHED_COPY,
  merge: (earlier, later) => (earlier.updated > later.updated ? earlier : later),
});

export const chapterKey = (collection: string, chapter: string) => `${collection}.${chapter}`;

const idsOf = (key: string) => key.split('.') as [collection: string, chapter: string];

export const boardOfChapter = ({ added, name, solver, reversed, ...board }: StoredChapter): Board =>
  board;

const NO_COVER: Cover = {
  title: { value: '', at: 0 },
  order: { value: [], at: 0 },
  link: { value: null, at: 0 },
};

function assembled(id: string, keys: string[]): OwnCollection {
  const { title, order, link } = covers.value.get(id) ?? NO_COVER;
  const placeOf = (chapter: string) => order.value.indexOf(chapter) + 1 || order.value.length + 1;
  const stored = keys.flatMap((key) => {
    const body = chapters.value.get(key);
    return body ? [{ id: idsOf(key)[1], body }] : [];
  });
  stored.sort(
    (a, b) =>
      placeOf(a.id) - placeOf(b.id) || a.body.added - b.body.added || (a.id < b.id ? -1 : 1),
  );
  const documents = [covers.documents.get(id), ...keys.map((key) => chapters.documents.get(key))];
  return {
    id,
    title: title.value,
    link: link.value,
    changed: Math.max(...documents.map((document) => (document ? changedAt(document) : 0))),
    chapters: stored.map(({ id, body }) => ({
      id,
      name: body.name.value,
      solver: body.solver.value,
      reversed: body.reversed.value,
      board: boardOfChapter(body),
    })),
  };
}

/**
 * The latest comes first. A chapter that was worked on while its collection was deleted elsewhere
 * brings the collection back, with no title.
 */
export const ownCollections = derived([covers, chapters], () => {
  const keys = new Map<string, string[]>([...covers.value.keys()].map((id) => [id, []]));
  for (const key of chapters.value.keys()) {
    const [id] = idsOf(key);
    keys.set(id, [...(keys.get(id) ?? []), key]);
  }
  return [...keys].map(([id, own]) => assembled(id, own)).sort((a, b) => b.changed - a.changed);
});

export const ownCollection = (id: string) => ownCollections.value.find((one) => one.id === id);

/** The chapter that is kept under this key, and where it stands. */
export function findChapter(key: string) {
  const [id, chapterId] = idsOf(key);
  const collection = ownCollection(id);
  const chapter = collection?.chapters.find((one) => one.id === chapterId);
  return collection && chapter && { collection, chapter };
}

/** As a record's tag can hold it. */
export const tidyTitle = (typed: string) =>
  [...tidyText(typed).replace(/\s+/g, ' ')].slice(0, MAX_TITLE_LENGTH).join('').trim();

function changeCover<Part extends keyof Cover>(id: string, part: Part, to: Cover[Part]['value']) {
  covers.change(id, (cover = NO_COVER) => ({ ...cover, [part]: chosen(to, cover[part]) }));
}

export const renameCollection = (id: string, title: string) =>
  changeCover(id, 'title', tidyTitle(title));

export const noteLink = (id: string, link: Link | null) => changeCover(id, 'link', link);

export const roomIn = (collection?: Contents) =>
  Math.max(0, MAX_CHAPTERS - (collection?.chapters.length ?? 0));

function storeChapter(key: string, chapter: Chapter, added: number): void {
  const { main, variations, remarks, ending, tags } = chapter.board;
  chapters.change(key, (old) => ({
    ...{ main, variations, remarks, ending, tags, added },
    name: chosen(tidyTitle(chapter.name), old?.name),
    solver: chosen(chapter.solver, old?.solver),
    reversed: chosen(chapter.reversed, old?.reversed),
  }));
}

/** Gives the chapters' ids. Ask `roomIn` first. */
export function addChapters(id: string, fresh: Chapter[]): string[] {
  const present = ownCollection(id)?.chapters.map((chapter) => chapterKey(id, chapter.id)) ?? [];
  let added = Math.max(Date.now(), ...present.map((key) => chapters.value.get(key)?.added ?? 0));
  return fresh.map((chapter) => {
    // What was deleted may yet come back, so its id is not used again.
    const own = chapters.documents.has(chapterKey(id, chapter.id)) ? randomId() : chapter.id;
    storeChapter(chapterKey(id, own), chapter, ++added);
    return own;
  });
}

/** Gives its id. */
export function makeCollection({ title, chapters: fresh }: Contents): string {
  const id = randomId();
  renameCollection(id, title);
  addChapters(id, fresh);
  return id;
}

/** Lines from different starts cannot be merged, so an equal id is not enough. */
const isSameChapter = ({ id, board: { main } }: Chapter, other: Chapter) =>
  id === other.id && main.rules === other.board.main.rules && main.start === other.board.main.start;

/** Whether a file's contents have this collection's title and one of its chapters, or most of them. */
export function isVersionOf(own: Contents, file: Contents): boolean {
  const shared = own.chapters.filter((one) => file.chapters.some((its) => isSameChapter(one, its)));
  return shared.length > (own.title === file.title ? 0 : own.chapters.length / 2);
}

/** The collection keeps its link, and each chapter that stays keeps its id, and so its progress. */
export function replaceContents(id: string, file: Contents): void {
  const old = ownCollection(id)?.chapters ?? [];
  for (const one of old)
    if (!file.chapters.some((its) => isSameChapter(one, its)))
      chapters.remove(chapterKey(id, one.id));
  const order = file.chapters.flatMap((chapter) => {
    const key = chapterKey(id, chapter.id);
    const kept = chapters.value.get(key);
    if (!kept) return addChapters(id, [chapter]);
    storeChapter(key, chapter, kept.added);
    return chapter.id;
  });
  changeCover(id, 'order', order);
  renameCollection(id, file.title);
}

export function changeHeading<Part extends keyof Heading>(
  key: string,
  part: Part,
  to: Heading[Part],
): void {
  chapters.change(key, (old) =>
    old && old[part].value !== to ? { ...old, [part]: chosen(to, old[part]) } : old,
  );
}

/** `place` counts from 0. */
export function moveChapter(id: string, chapter: string, place: number): void {
  const all = ownCollection(id)?.chapters.map((one) => one.id) ?? [];
  const order = all.filter((other) => other !== chapter);
  order.splice(place, 0, chapter);
  changeCover(id, 'order', order);
}

export function removeCollection(id: string): void {
  for (const key of [...chapters.value.keys()]) if (idsOf(key)[0] === id) chapters.remove(key);
  covers.remove(id);
}

/** It has a side that solves it, and a turn for that side to find. */
export function isExercise({ solver, board: { main } }: Chapter): boolean {
  if (!solver || main.turns.length !== 1) return solver !== null && main.turns.length > 1;
  const view = attempt(() => studyWasm.view(main));
  return !(view instanceof WasmError) && view.first === solver;
}

export const outlineOf = (contents: Contents): Outline =>
  contents.chapters.map((chapter) => ({ id: chapter.id, isExercise: isExercise(chapter) }));
