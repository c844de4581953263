// Reading a chapter: its turns, comments, drawings and variations. Nothing here changes it.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { keyOf } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { noteDone } from '../../data/documents/chapters-done';
import { chapterKey } from '../../data/documents/collections';
import {
  atEndOf,
  currentTurns,
  lineShown,
  placed,
  type StudyBoard,
  splitCommentOn,
  withTurn,
} from '../../data/documents/study-board';
import { to } from '../../data/routes';
import { DrawnShapes } from '../../game/board/drawn-shapes';
import { GameMenu } from '../../game/play/game-menu';
import { StudyGame } from '../../game/play/study-game';
import { useOpenTurn } from '../../game/play/use-study-play';
import { PlayFromHere } from '../../game/widgets/play-from-here';
import { words } from '../../messages/study';
import type { View } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { Heading } from '../../ui/heading';
import { show } from '../analysis/desk';
import { Forks } from '../analysis/forks';
import { Players } from '../analysis/players';
import { AnnotatedMoves, Comment } from '../analysis/remarks';
import { ShareDialog } from '../analysis/share-dialog';
import { useSteps } from '../analysis/steps';
import { type ChapterProps, headingOf, linkTo, wayOnFrom } from './opened';

interface Props extends ChapterProps {
  /** Goes back to the exercise that it is. */
  onSolve?: (() => void) | undefined;
}

interface MenuProps extends Props {
  board: StudyBoard;
  view: View;
  onFlip: () => void;
  onClose: () => void;
}

function ReaderMenu({ board, view, onSolve, onFlip, onClose, ...props }: MenuProps) {
  const [sharing, setSharing] = useState(false);
  if (sharing) return <ShareDialog board={board} view={view} onClose={onClose} />;
  const { opened, chapter } = props;
  const place = opened.chapters.indexOf(chapter);
  const [previous, next] = [opened.chapters[place - 1], opened.chapters[place + 1]];
  const isOwn = opened.screen === 'collection';
  const text = words.chapter;
  function analyse() {
    show(isOwn ? { ...board, id: chapterKey(opened.id, chapter.id) } : board);
    location.assign(to('analyse'));
  }
  return (
    <GameMenu title={headingOf(props).title} onClose={onClose}>
      {previous && <ButtonLink label={text.previous} href={linkTo(opened, previous)} />}
      {next && <ButtonLink label={text.next} href={linkTo(opened, next)} />}
      {onSolve && <Button label={text.solve} onClick={onSolve} />}
      <Button label={isOwn ? text.edit : words.analyse} onClick={analyse} />
      <PlayFromHere view={view} />
      <Button label={words.share.title} onClick={() => setSharing(true)} />
      <Button label={words.flip} onClick={onFlip} />
    </GameMenu>
  );
}

export function ChapterReader(props: Props) {
  const { opened, chapter } = props;
  const [place, setPlace] = useState(() => ({
    ...atEndOf(chapter.board, chapter.reversed),
    at: 0,
  }));
  const [menu, setMenu] = useState(false);
  const board = useMemo(() => placed(chapter.board, place), [chapter, place]);
  const line = lineShown(board);
  const view = useMemo(() => studyWasm.view(line), [keyOf(line)]);
  const play = useOpenTurn(view, () => {}, { locked: true });
  const steps = useSteps(board, setPlace);
  const isAtEnd = board.at === currentTurns(board).length;
  const isRead = isAtEnd && board.current === 0;
  useEffect(() => void (isRead && noteDone(chapterKey(opened.id, chapter.id), 'read')), [isRead]);
  const shapes = splitCommentOn(board, line.turns);
  const text = words.chapter;
  function flip() {
    setPlace({ ...board, flipped: !board.flipped });
    setMenu(false);
  }
  return (
    <StudyGame
      name="chapter"
      position={view.position}
      play={play}
      watching
      flipped={board.flipped}
      marks={
        !play.lagging && { overlay: (layout) => <DrawnShapes layout={layout} shapes={shapes} /> }
      }
      head={<Heading {...headingOf(props)} />}
      panel={
        <>
          <Comment board={board} />
          <div class="game-so-far">
            <Forks
              board={board}
              onShow={setPlace}
              onPlay={(turn) => setPlace(withTurn(board, turn))}
            />
            {board.main.turns.length > 0 && (
              <AnnotatedMoves board={board} view={view} onShow={setPlace} />
            )}
            <Players board={board} />
          </div>
        </>
      }
      news={
        isRead ? (
          <>
            {board.at > 0 ? text.ends : words.prompt.step(view.side)}{' '}
            <a class="strong" href={wayOnFrom(props).href}>
              {wayOnFrom(props).label}
            </a>
          </>
        ) : isAtEnd ? (
          text.variationEnds
        ) : board.at === 0 ? (
          text.readOn
        ) : (
          words.prompt.step(view.side)
        )
      }
      actions={steps}
      onMenu={() => setMenu(true)}
    >
      {menu && (
        <ReaderMenu {...props} {...{ board, view }} onFlip={flip} onClose={() => setMenu(false)} />
      )}
    </StudyGame>
  );
}
