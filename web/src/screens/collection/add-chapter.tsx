import { useMemo, useState } from 'preact/hooks';
import { usualStart } from '../../core/lines';
import { newChapter } from '../../data/documents/collection-record';
import {
  addChapters,
  chapterKey,
  MAX_CHAPTERS,
  type OwnCollection,
  roomIn,
} from '../../data/documents/collections';
import { finishedGames } from '../../data/documents/games';
import { boardFor, type StudyBoard } from '../../data/documents/study-board';
import { to } from '../../data/routes';
import { LineThumbnail } from '../../game/board/thumbnail';
import { type PlainRules, RulesChoices } from '../../game/widgets/rules-choices';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import { FileButton } from '../../ui/fields';
import { keptBoard, workedOn } from '../analysis/desk';
import { readChapters } from '../analysis/open-source';
import { titleOfBoard } from '../analysis/titles';

const PAGE = 6;

/** The boards that were worked on, and then the games in History. */
function Candidates({ onChoose }: { onChoose: (board: StudyBoard) => void }) {
  const [shown, setShown] = useState(PAGE);
  const ids = useMemo(
    () => [...new Set([...workedOn(), ...finishedGames()].map(({ id }) => id))],
    [],
  );
  const boards = useMemo(() => ids.slice(0, shown).flatMap((id) => keptBoard(id) ?? []), [shown]);
  if (ids.length === 0) return null;
  return (
    <>
      <p class="aside">{words.adding.kept}</p>
      <ul class="candidates">
        {boards.map((board) => (
          <li key={board.id}>
            <button type="button" class="column tile" onClick={() => onChoose(board)}>
              <LineThumbnail line={board.main} flipped={board.flipped} />
              <bdi>{titleOfBoard(board)}</bdi>
            </button>
          </li>
        ))}
      </ul>
      {ids.length > shown && (
        <Button label={words.adding.more} look="quiet" onClick={() => setShown(shown + 2 * PAGE)} />
      )}
    </>
  );
}

interface Props {
  collection: OwnCollection;
  onClose: () => void;
}

export function AddChapter({ collection, onClose }: Props) {
  const [rules, setRules] = useState<PlainRules>('traditional');
  const [fault, setFault] = useState<string>();
  const { id } = collection;
  const room = roomIn(collection);
  function addBlank() {
    const [added = ''] = addChapters(id, [newChapter(boardFor(usualStart(rules)))]);
    location.assign(to('analyse', 'game', chapterKey(id, added)));
  }
  function addBoard(board: StudyBoard) {
    addChapters(id, [{ ...newChapter(board), reversed: board.flipped }]);
    onClose();
  }
  async function addFile(file: File) {
    const { contents, fault } = await readChapters(file, rules, room);
    if (contents) addChapters(id, contents.chapters);
    if (fault) setFault(fault);
    else onClose();
  }
  return (
    <Dialog title={words.adding.chapter} onClose={onClose}>
      {room === 0 ? (
        <p>{words.adding.full(MAX_CHAPTERS)}</p>
      ) : (
        <>
          <RulesChoices value={rules} onChange={setRules} />
          <div class="menu">
            <Button label={words.analysis.fresh} onClick={addBlank} />
            <FileButton label={words.open.file} onFile={addFile} />
          </div>
        </>
      )}
      <FaultLine text={fault} />
      {room > 0 && <Candidates onChoose={addBoard} />}
      <Button label={words.close} look="primary" onClick={onClose} />
    </Dialog>
  );
}
