import { addressOf } from '../../base/address';
import { winnerOf } from '../../core/lines';
import { hasTwoPlayers, isPractice, namesIn, newGameAddress } from '../../data/documents/free-game';
import type { ListedGame } from '../../data/documents/games';
import { to } from '../../data/routes';
import type { ShownReaction } from '../../game/character/use-reaction';
import { AfterPathGame } from '../../game/path/onward';
import { matchAfter, playNext, runningScore } from '../../game/play/match';
import { ResultCard } from '../../game/play/result-card';
import { resultTitle } from '../../game/play/result-title';
import { messages, words } from '../../messages/study';
import { type NextGame, TRAITS, type View } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { ShareButton } from '../../ui/share-button';
import { AfterWarmUp } from '../welcome/warm-up';
import { Beaten, LastWord, NextAnimal, useClimb } from './animal-result';

interface Props {
  game: ListedGame;
  view: View;
}

function OwedVela({ game, view, vela, isMain }: Props & { vela: NextGame; isMain: boolean }) {
  const { eater = game.player } = TRAITS[vela.rules];
  const text = words.free;
  return (
    <>
      <Button
        label={view.line.rules === vela.rules ? text.nextVela : text.vela}
        look={isMain ? 'primary' : undefined}
        onClick={() => playNext(game, view, vela)}
      />
      <p class="aside">
        {view.line.rules === vela.rules
          ? words.match.owed
          : !hasTwoPlayers(game) && eater !== game.player
            ? text.computersVela
            : text.velaNote(eater)}
      </p>
    </>
  );
}

interface ResultProps extends Props {
  reaction: ShownReaction | undefined;
  onUndo: (() => void) | undefined;
}

export function FreeResult({ reaction, onUndo, ...props }: ResultProps) {
  const { game, view } = props;
  const { line, outcome } = view;
  const { result, ending } = outcome;
  const winner = winnerOf(result);
  const { vela, rematch, paysVela, score: after } = matchAfter(game, view);
  const player = hasTwoPlayers(game) ? undefined : game.player;
  const won = player !== undefined && winner === player;
  const named = winner && namesIn(game)?.[winner];
  const score = runningScore(game, view);
  const { beaten, isFirst, next, wasSpoiltByHelp } = useClimb(game);
  return (
    <ResultCard
      title={named ? words.match.wins(named) : resultTitle(result, player)}
      won={won}
      reason={
        <>
          {words.reason(ending, winner === 'white' ? 'black' : 'white', view)}{' '}
          {paysVela && game.match && words.match.paid(after.velas)}
        </>
      }
      score={score}
      links={
        !game.warmUp && (
          <>
            {!isPractice(game) && (
              <Button
                label={words.online.rematch}
                look={vela || next ? undefined : 'primary'}
                onClick={() => playNext(game, view, rematch)}
              />
            )}
            {!next && (
              <ButtonLink
                label={words.free.newGame}
                look={isPractice(game) && !won ? 'primary' : undefined}
                href={newGameAddress(game)}
              />
            )}
            {line.turns.length > 0 && (
              <ButtonLink label={messages.screens.review} href={to('review', 'game', game.id)} />
            )}
            {!next && <ButtonLink label={words.analyse} href={to('analyse', 'game', game.id)} />}
            {beaten && <ShareButton text={`${words.levels.boast(beaten)}\n${addressOf('')}`} />}
            {onUndo && <Button label={words.free.takeBack} onClick={onUndo} />}
          </>
        )
      }
    >
      {game.opponent.kind === 'level' && reaction && (
        <LastWord level={game.opponent.level} {...reaction} />
      )}
      {beaten && isFirst && <Beaten level={beaten} />}
      {wasSpoiltByHelp && <p class="aside">{words.animal.helped}</p>}
      {next && <NextAnimal {...props} level={next} />}
      {isPractice(game) && won && (
        <ButtonLink label={words.practice.forReal} look="primary" href={to('game')} />
      )}
      {game.warmUp && <AfterWarmUp won={won} />}
      {vela && <OwedVela {...props} vela={vela} isMain={!next} />}
      <AfterPathGame game={game} line={line} />
    </ResultCard>
  );
}
