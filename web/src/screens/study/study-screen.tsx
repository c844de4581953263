import { useState } from 'preact/hooks';
import { hasNotes } from '../../data/documents/notes';
import { lineShown } from '../../data/documents/study-board';
import { to } from '../../data/routes';
import { LineThumbnail } from '../../game/board/thumbnail';
import { FoldedPrintShelf } from '../../game/print/print-shelf';
import { messages, words } from '../../messages/study';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { Places } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { useBoard } from '../analysis/desk';
import { type Brought, OpenDialog, useBroughtRecords } from '../analysis/open-dialog';
import { titleOfBoard } from '../analysis/titles';
import { KeptBoards } from './kept-boards';
import { Openings } from './openings';
import { StartDialog } from './start-dialog';

/** The analysis board, as it was left. */
function LastBoard() {
  const board = useBoard();
  const { main, tags, flipped } = board;
  const isBlank = main.turns.length + tags.length === 0 && !main.start && !hasNotes(board);
  const place = {
    href: to('analyse'),
    picture: <LineThumbnail line={lineShown(board)} flipped={flipped} />,
    name: messages.screens.analyse,
    note: isBlank ? words.desk.blank : `${words.rules[main.rules]} · ${titleOfBoard(board)}`,
  };
  return <Places gallery places={[place]} />;
}

export function StudyScreen() {
  const [starting, setStarting] = useState<'fresh' | 'follow'>();
  const [brought, setBrought] = useState<Brought>();
  useBroughtRecords(setBrought);
  return (
    <Page name="study-place" title={messages.screens.study}>
      <div class="desk">
        <LastBoard />
        <div class="desk-tools">
          <button type="button" class="tile" onClick={() => setStarting('fresh')}>
            <StudyIcon name="plus" />
            {words.analysis.fresh}
          </button>
          <button type="button" class="tile" onClick={() => setBrought({})}>
            <StudyIcon name="folder" />
            {words.open.title}
          </button>
          <a class="tile" href={to('edit', 'new')}>
            <Icon name="edit" />
            {words.desk.setUp}
          </a>
          <button type="button" class="tile" onClick={() => setStarting('follow')}>
            <StudyIcon name="eye" />
            {words.follow.title}
          </button>
        </div>
      </div>
      <Openings />
      <KeptBoards />
      <FoldedPrintShelf />
      {starting && !brought && (
        <StartDialog follows={starting === 'follow'} onClose={() => setStarting(undefined)} />
      )}
      {brought && (
        <OpenDialog
          brought={brought}
          onBring={setBrought}
          onClose={() => setBrought(undefined)}
          onOpened={() => location.assign(to('analyse'))}
        />
      )}
    </Page>
  );
}
