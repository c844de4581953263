import type { StudyWasm } from '../../core/exports';
import { usualStart, winnerOf } from '../../core/lines';
import {
  type FreeGame,
  hasTwoPlayers,
  newGameAddress,
  PERSON,
  storeGame,
} from '../../data/documents/free-game';
import { linkToAnalysis, linkToReview } from '../../data/links';
import { to } from '../../data/routes';
import { ResultCard } from '../../game/play/result-card';
import { resultTitle } from '../../game/play/result-title';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import type { RulesName } from '../../terms/constants';
import type { View } from '../../terms/types';
import { Button } from '../../ui/button';
import { addressOf, ShareButton } from '../../ui/share-button';
import { isVela, nextVela, rematch, runningScore, velaNumber } from './match';

interface Props {
  studyWasm: StudyWasm;
  game: FreeGame;
  view: View;
}

function OwedVela({ studyWasm, game, view, vela }: Props & { vela: RulesName }) {
  const eater = studyWasm.view(usualStart(vela)).side;
  const text = words.free;
  return (
    <>
      <Button
        label={view.line.rules === vela ? text.nextVela : text.vela}
        look="primary"
        onClick={() => storeGame(nextVela(studyWasm, game, view, vela))}
      />
      <p class="aside">
        {view.line.rules === vela
          ? words.match.owed
          : game.level !== PERSON && eater !== game.player
            ? text.computersVela
            : text.velaNote(eater)}
      </p>
    </>
  );
}

export function FreeResult({ onUndo, ...props }: Props & { onUndo: (() => void) | undefined }) {
  const { studyWasm, game, view } = props;
  const { line, outcome } = view;
  const { result, ending } = outcome;
  const winner = winnerOf(result);
  const vela = !line.start && studyWasm.velaAfter(line.rules, result);
  const isPaid = !line.start && !vela && isVela(line.rules);
  const player = hasTwoPlayers(game) ? undefined : game.player;
  const won = player !== undefined && winner === player;
  const named = winner && game.names?.[winner];
  const score = runningScore(studyWasm, game, view);
  const boasts = won && !game.practice && !game.helped && !line.start && line.rules !== 'telo';
  return (
    <ResultCard
      title={named ? words.match.wins(named) : resultTitle(result, player)}
      won={won}
      reason={
        <>
          {words.reason(ending, winner === 'white' ? 'black' : 'white', view)}{' '}
          {isPaid && game.earlier && words.match.paid(velaNumber(game))}
        </>
      }
      score={score}
      links={
        <>
          {!game.practice && (
            <Button
              label={words.online.rematch}
              look={vela ? undefined : 'primary'}
              onClick={() => storeGame(rematch(studyWasm, game, view))}
            />
          )}
          <a
            class={game.practice && !won ? 'button primary' : 'button'}
            href={newGameAddress(game)}
          >
            {words.free.newGame}
          </a>
          {line.turns.length > 0 && (
            <a class="button" href={linkToReview(studyWasm, line, result, player)}>
              {messages.screens.review}
            </a>
          )}
          <a class="button" href={linkToAnalysis(studyWasm, line, result)}>
            {words.analyse}
          </a>
          {boasts && <ShareButton text={`${words.levels.boast(game.level)}\n${addressOf('')}`} />}
          {onUndo && <Button label={words.free.takeBack} onClick={onUndo} />}
        </>
      }
    >
      {game.practice && won && (
        <a class="button primary" href={to('game')}>
          {words.practice.forReal}
        </a>
      )}
      {vela && <OwedVela {...props} vela={vela} />}
    </ResultCard>
  );
}
