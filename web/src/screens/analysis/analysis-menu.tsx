import { useState } from 'preact/hooks';
import { chapters } from '../../data/documents/collections';
import { games } from '../../data/documents/games';
import {
  currentLine,
  lineShown,
  resultOf,
  type StudyBoard,
  withMainEndedHere,
  withoutVariation,
  withVariationAsMain,
} from '../../data/documents/study-board';
import { linkToExplorer } from '../../data/explorer-file';
import { linkToReview } from '../../data/links';
import { to } from '../../data/routes';
import { GameMenu } from '../../game/play/game-menu';
import { PlayFromHere } from '../../game/widgets/play-from-here';
import { messages, words } from '../../messages/study';
import type { View } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { AddToCollection } from './add-to-collection';
import { beforeDeletions, edit } from './desk';
import { ShareDialog } from './share-dialog';

interface Props {
  board: StudyBoard;
  view: View;
  onClose: () => void;
}

export function AnalysisMenu(props: Props) {
  const { board, onClose } = props;
  const [sharing, setSharing] = useState(false);
  const [adding, setAdding] = useState(false);
  const text = words.analysis;
  if (adding) return <AddToCollection board={board} onClose={onClose} />;
  if (sharing) return <ShareDialog {...props} />;
  const line = currentLine(board);
  const isGame = games.value.has(board.id);
  const review =
    isGame && board.current === 0
      ? to('review', 'game', board.id)
      : linkToReview(line, resultOf(board, line.turns));
  const does = (change: (board: StudyBoard) => StudyBoard) => () => {
    edit(board, change);
    onClose();
  };
  function deleteVariation() {
    beforeDeletions.set([board, ...beforeDeletions.value]);
    does(withoutVariation)();
  }
  return (
    <GameMenu title={messages.screens.analyse} onClose={onClose}>
      <Button label={words.share.title} onClick={() => setSharing(true)} />
      <Button label={words.adding.toCollection} onClick={() => setAdding(true)} />
      <ButtonLink label={messages.screens.edit} href={to('edit')} />
      <PlayFromHere view={props.view} />
      <ButtonLink label={messages.screens.explore} href={linkToExplorer(lineShown(board))} />
      {line.turns.length > 0 && <ButtonLink label={messages.screens.review} href={review} />}
      {board.following && (
        <Button
          label={words.follow.stop}
          onClick={does((old) => ({ ...old, following: undefined }))}
        />
      )}
      {chapters.value.has(board.id) && board.current === 0 && board.at < line.turns.length && (
        <Button label={words.chapter.endHere} onClick={does(withMainEndedHere)} />
      )}
      {board.current > 0 && !isGame && (
        <Button label={text.promote} onClick={does(withVariationAsMain)} />
      )}
      {board.current > 0 && <Button label={text.discard} look="danger" onClick={deleteVariation} />}
    </GameMenu>
  );
}
