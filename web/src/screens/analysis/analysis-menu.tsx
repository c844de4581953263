import { useState } from 'preact/hooks';
import { usualStart } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { games } from '../../data/documents/games';
import {
  boardFor,
  currentLine,
  lineShown,
  resultOf,
  type StudyBoard,
  withoutVariation,
  withVariationAsMain,
} from '../../data/documents/study-board';
import { linkToExplorer } from '../../data/explorer-file';
import { linkToReview } from '../../data/links';
import { to } from '../../data/routes';
import { GameMenu } from '../../game/play/game-menu';
import { PlayFromHere } from '../../game/widgets/play-from-here';
import { type PlainRules, RulesChoices } from '../../game/widgets/rules-choices';
import { SideChoices } from '../../game/widgets/side-choices';
import { messages, words } from '../../messages/study';
import type { Side, View } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { beforeDeletions, compose, edit, show } from './desk';
import { ShareDialog } from './share-dialog';

interface Props {
  board: StudyBoard;
  view: View;
  onOpen: () => void;
  onClose: () => void;
}

function StartDialog({ follows, onClose }: Pick<Props, 'onClose'> & { follows: boolean }) {
  const [rules, setRules] = useState<PlainRules>('traditional');
  const [own, setOwn] = useState<Side>('white');
  const [first, setFirst] = useState<Side>('white');
  const text = words.follow;
  function start() {
    const { board } = studyWasm.view(usualStart(rules));
    const { line } = compose({ ...board, rules, side: first });
    show({ ...boardFor(line), flipped: own === 'black', following: follows ? own : undefined });
    onClose();
  }
  return (
    <Dialog title={follows ? text.title : words.analysis.fresh} onClose={onClose}>
      {follows && <p>{text.lead}</p>}
      <RulesChoices value={rules} onChange={setRules} />
      {follows && <SideChoices value={own} onChange={setOwn} />}
      <SideChoices label={text.first} value={first} onChange={setFirst} />
      <div class="actions">
        <Button label={messages.cancel} onClick={onClose} />
        <Button label={words.setup.start} look="primary" onClick={start} />
      </div>
    </Dialog>
  );
}

export function AnalysisMenu(props: Props) {
  const { board, onOpen, onClose } = props;
  const [part, setPart] = useState<'fresh' | 'follow' | 'share'>();
  const text = words.analysis;
  if (part === 'share') return <ShareDialog {...props} />;
  if (part) return <StartDialog {...props} follows={part === 'follow'} />;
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
      <Button label={words.open.title} onClick={onOpen} />
      <Button label={words.share.title} onClick={() => setPart('share')} />
      <Button label={text.fresh} onClick={() => setPart('fresh')} />
      <ButtonLink label={messages.screens.edit} href={to('edit')} />
      <Button label={words.follow.title} onClick={() => setPart('follow')} />
      <PlayFromHere view={props.view} />
      <ButtonLink label={messages.screens.explore} href={linkToExplorer(lineShown(board))} />
      {line.turns.length > 0 && <ButtonLink label={messages.screens.review} href={review} />}
      {board.following && (
        <Button
          label={words.follow.stop}
          onClick={does((old) => ({ ...old, following: undefined }))}
        />
      )}
      {board.current > 0 && !isGame && (
        <Button label={text.promote} onClick={does(withVariationAsMain)} />
      )}
      {board.current > 0 && <Button label={text.discard} look="danger" onClick={deleteVariation} />}
    </GameMenu>
  );
}
