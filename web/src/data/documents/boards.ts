// The boards that someone has worked on, and the one that was last in sight on this device.

import * as v from 'valibot';
import { type Fields, isFields } from '../../base/checks';
import { SIDES } from '../../terms';
import { Collection } from '../store/collection';
import { canonical, hashOf, inherited, isInherited, theLater } from '../store/document';
import { LargeCollection } from '../store/large-collection';
import { localText, putLocal } from '../store/local';
import { inheritSlot, TAKEN } from '../store/slots';
import { hasNotes, LINE, NO_NOTES, pathOf, withLostNotes } from './notes';
import {
  BOARD,
  type Board,
  currentLine,
  mergeBoards,
  STUDY_BOARD,
  type StudyBoard,
  workOf,
} from './study-board';

export const withLostWork = <Kept extends Board>(
  kept: Kept,
  { main, variations, remarks }: Board,
): Kept => ({
  ...kept,
  ...withLostNotes(kept, { variations: [main.turns, ...variations], remarks }, kept.main.turns),
});

export const boards = new LargeCollection<Board>({
  name: 'board',
  owner: 'player',
  schema: BOARD,
  merge: mergeBoards,
  imported: (merged, own, brought) => withLostWork(withLostWork(merged, own), brought),
});

/** It has one bookmark, whose id is empty. */
export const lastBoard = new Collection<StudyBoard>({
  name: 'last-board',
  owner: 'device',
  schema: STUDY_BOARD,
  merge: theLater,
});

/** Enough to find the place again, and to show a board that has no document. */
export const bookmarkOf = (board: StudyBoard): StudyBoard => ({
  ...board,
  ...NO_NOTES,
  main: currentLine(board),
  current: 0,
});

/** The slots' version 1 kept only a record's result and players. */
function withTags({ stated, ...board }: Fields): Fields {
  const { result = '*', names } = isFields(stated) ? stated : ({} as Fields);
  const tags = SIDES.flatMap((side) =>
    isFields(names) && names[side]
      ? { name: side === 'white' ? 'White' : 'Black', value: names[side] }
      : [],
  );
  const path = v.is(LINE, board.main) && pathOf(board.main.turns);
  return { ...board, tags, remarks: {}, ending: result === '*' ? undefined : { path, result } };
}

/** The old page moves a board to its second slot to replace it. Until then it is one board, which grows. */
function idOfSlot(slot: string, { main, tags, link }: StudyBoard): string {
  const origin = hashOf(
    canonical([main.rules, main.start, main.turns[0], tags, link, localText('analysis-before')]),
  );
  const key = `${TAKEN}${slot}-id`;
  const known = localText(key);
  const id = known?.startsWith(origin) ? known : `${origin}-${hashOf(canonical(main))}`;
  putLocal(key, id);
  return id;
}

for (const slot of ['analysis-before', 'analysis'])
  inheritSlot(slot, 2, (fields, version) => {
    const read = v.parse(STUDY_BOARD, { ...(version < 2 ? withTags(fields) : fields), id: '' });
    const { main, tags } = read;
    const board = { ...read, id: idOfSlot(slot, read) };
    const work = inherited(boards.kind, board.id, workOf(board), Date.now());
    const isBlank = main.turns.length + tags.length === 0 && !main.start && !hasNotes(board);
    const isMoved =
      slot !== 'analysis' &&
      [...boards.documents.values()].some(
        (one) => one.id !== board.id && isInherited(one, workOf(board)),
      );
    const bookmark = inherited(lastBoard.kind, '', bookmarkOf(board));
    return [
      boards.bringIn(isBlank || isMoved ? [] : [work]),
      lastBoard.bringIn(slot === 'analysis' ? [bookmark] : []),
    ];
  });
