// The board that this tab has open. Looking moves only a bookmark. The first change makes a document,
// and opening anything else leaves that document as it is.

import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Observable, useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { otherSide } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { boardOfRecord } from '../../data/documents/board-record';
import { boards, bookmarkOf, lastBoard } from '../../data/documents/boards';
import { boardOfChapter, chapters } from '../../data/documents/collections';
import type { Draft } from '../../data/documents/editor-draft';
import { type Game, games } from '../../data/documents/games';
import { branches, hasNotes, mergeNotes, NO_NOTES, type Notes } from '../../data/documents/notes';
import {
  atEndOf,
  type Board,
  boardFor,
  boardOfLink,
  placed,
  revisited,
  STUDY_BOARD,
  type StudyBoard,
  workOf,
} from '../../data/documents/study-board';
import { randomId } from '../../data/store/collection';
import { canonical, changedAt } from '../../data/store/document';
import { ownKey, withTabStorage } from '../../data/store/owners';
import { messages, words } from '../../messages/study';
import type { LinkedGame } from '../../terms';

/** In sessionStorage, so that a reload finds this tab's board, whatever other tabs have opened. */
const TAB_KEY = ownKey('fanorona.board');

/** The other tags of a game's record are the state of its session. */
const GAME_TAGS = ['White', 'Black', 'Event', 'Date', 'Termination'];

function bookmarked(): StudyBoard {
  try {
    return v.parse(STUDY_BOARD, JSON.parse(sessionStorage.getItem(TAB_KEY) ?? ''));
  } catch {
    return lastBoard.value.get('') ?? boardFor();
  }
}

export const desk = new Observable(bookmarked());

/** Goes to a board, or to another place on it. */
export function show(board: StudyBoard): void {
  desk.set(board);
  lastBoard.change('', () => bookmarkOf(board));
  withTabStorage((storage) => storage.setItem(TAB_KEY, JSON.stringify(bookmarkOf(board))));
}

function namesOf({ opponent, player }: Game) {
  if (opponent.kind === 'person') return opponent.names;
  const other = otherSide(player);
  if (opponent.kind === 'level') return { [other]: words.levels.title(opponent.level) };
  if (opponent.kind === 'friend') return { [other]: opponent.name };
  return { white: messages.score.white, black: messages.score.black };
}

/** A turn that has a remark may since have been taken back, and is then a variation. */
function withNotes(board: StudyBoard, { variations, remarks }: Notes = board): StudyBoard {
  const remarked = Object.keys(remarks).map((path) => path.split(' ').filter(Boolean));
  return {
    ...board,
    remarks,
    variations: branches([...variations, ...remarked], board.main.turns),
  };
}

function boardOfGame(game: Game): StudyBoard | undefined {
  const bytes = new TextEncoder().encode(game.record);
  const opened = attempt(() => studyWasm.openGame(bytes, 'traditional', 0));
  if (opened instanceof WasmError || !opened.game || opened.game.inStreak) return undefined;
  const board = boardOfRecord(opened.game);
  const { white, black } = namesOf(game) ?? {};
  const names: Record<string, string | undefined> = { White: white, Black: black };
  return {
    ...withNotes(board, game.notes),
    tags: GAME_TAGS.flatMap((name) => {
      const value = board.tags.find((tag) => tag.name === name)?.value || names[name];
      return value ? { name, value } : [];
    }),
    flipped: game.player === 'black' && game.opponent.kind !== 'person',
  };
}

/** A game's, a chapter's or a board's document, at the end of its main line. */
export function keptBoard(id: string): StudyBoard | undefined {
  const [game, chapter, board] = [
    games.value.get(id),
    chapters.value.get(id),
    boards.value.get(id),
  ];
  const kept = game
    ? boardOfGame(game)
    : chapter
      ? atEndOf(boardOfChapter(chapter), chapter.reversed.value)
      : board && atEndOf(board, board.following === 'black');
  return kept && { ...kept, id };
}

/** Every board, and every game that has notes. The latest comes first. */
export const workedOn = () =>
  [...boards.documents.values(), ...games.documents.values()]
    .filter(({ id }) => boards.value.has(id) || hasNotes(games.value.get(id)?.notes ?? NO_NOTES))
    .map((document) => ({ id: document.id, at: changedAt(document) }))
    .sort((a, b) => b.at - a.at);

export function useBoard(): StudyBoard {
  const place = useObserved(desk);
  const { id } = place;
  const kept = useMemo(
    () => keptBoard(id),
    [id, useObserved(games).get(id), useObserved(boards).get(id), useObserved(chapters).get(id)],
  );
  return useMemo(() => (kept ? placed(kept, place) : place), [kept, place]);
}

/** The change is made to the document as it now stands. A game keeps its own turns. */
export function edit(board: StudyBoard, change: (board: StudyBoard) => StudyBoard): void {
  let shown = change(board);
  const isSame = (part: keyof Board) => shown[part] === board[part];
  function changed(stored: Board) {
    shown = change(placed(stored, board));
    return shown;
  }
  const isWork = !(['main', 'variations', 'remarks', 'following'] as const).every(isSame);
  if (isWork && games.value.has(board.id))
    games.change(board.id, (game) => {
      const { main, variations, remarks } = changed(withNotes(board, game?.notes));
      const lines = branches([...variations, main.turns], board.main.turns);
      return game && { ...game, notes: { variations: lines, remarks } };
    });
  else if (isWork && chapters.value.has(board.id))
    chapters.change(
      board.id,
      (chapter) => chapter && { ...chapter, ...workOf(changed(boardOfChapter(chapter))) },
    );
  else if (isWork) {
    // What was deleted may yet come back, so its id is not used again.
    const wasDeleted =
      !boards.value.has(board.id) &&
      [games, boards, chapters].some(({ documents }) => documents.has(board.id));
    if (wasDeleted) shown = { ...shown, id: randomId() };
    boards.change(shown.id, (stored) => workOf(stored ? changed(stored) : shown));
  }
  show(shown);
}

/** Each board as it was before a variation was deleted, for as long as the page is open. */
export const beforeDeletions = new Observable<StudyBoard[]>([]);

/** Deletes a board, or a game's notes. Gives the function that undoes it. */
export function discard(id: string): () => void {
  if (desk.value.id === id) show(boardFor());
  const notes = games.value.get(id)?.notes;
  if (!notes) return boards.remove(id);
  games.change(id, (game) => game && { ...game, notes: NO_NOTES });
  return () =>
    games.change(id, (game) => game && { ...game, notes: mergeNotes(notes, game.notes ?? notes) });
}

/** For what could not be opened again by its link. The same record twice makes one board. */
export function keepAndShow(board: StudyBoard): void {
  const work = canonical(workOf(board));
  const [id = board.id] = [...boards.value].find(([, kept]) => canonical(kept) === work) ?? [];
  boards.change(id, (kept) => kept ?? workOf(board));
  show({ ...board, id });
}

/** A game that has been worked on is shown with all that was added to it. */
export function openLinked(game: LinkedGame): void {
  let found: StudyBoard | undefined;
  for (const { id } of [desk.value, ...workedOn()]) {
    // What is tried on a link's game must not end up in a collection.
    const kept = found || chapters.value.has(id) ? undefined : keptBoard(id);
    found ??= kept && revisited(id === desk.value.id ? placed(kept, desk.value) : kept, game);
  }
  show(found ?? boardOfLink(game));
}

/** The view of a position that is given stone by stone. */
export const compose = ({ rules, white, black, side }: Draft) =>
  studyWasm.view({ rules, start: studyWasm.compose(rules, white, black, side), turns: [] });
