import type { Master } from '../core/master';
import type { View } from '../core/study-types';
import { FoldingCard } from '../game/folding-card';
import { messages } from '../messages';
import { words } from '../messages/study';
import { linkToAnalysis, linkToReview } from '../study/lines';
import { Button } from '../ui/button';
import { type FreeGame, isComputers, newGame, PERSON, resultOf, winFor } from './free-game';
import { storeGame } from './use-free-game';

interface Props {
  master: Master;
  game: FreeGame;
  view: View;
  onUndo: (() => void) | undefined;
}

export function FreeResult({ master, game, view, onUndo }: Props) {
  const result = resultOf(game, view);
  const vela = master.velaAfter(game.line.rules, result);
  const eater = vela && master.view({ rules: vela, start: '', turns: [] }).side;
  const text = words.free;
  const personal = game.level !== PERSON && result !== '1/2-1/2';
  const title = personal
    ? messages.result[result === winFor(game.player) ? 'win' : 'loss'].title
    : words.results[result];
  const loser = result === '1-0' ? 'black' : 'white';
  return (
    <FoldingCard title={title} describedBy="result-reason">
      <p id="result-reason">
        {words.reason(game.settled?.reason ?? view.outcome.ending, loser, view)}
      </p>
      {vela && eater && (
        <>
          <Button
            label={game.line.rules === vela ? text.nextVela : text.vela}
            look="primary"
            onClick={() =>
              storeGame({ ...newGame({ ...game, rules: vela }), flipped: game.flipped })
            }
          />
          <p class="aside">
            {isComputers(game, eater) ? text.computersVela : text.velaNote(eater)}
          </p>
        </>
      )}
      <div class="menu">
        <a class={vela ? 'button' : 'button primary'} href="#/play/new">
          {text.newGame}
        </a>
        {game.line.turns.length > 0 && (
          <a
            class="button"
            href={linkToReview(
              master,
              game.line,
              result,
              game.level === PERSON ? undefined : game.player,
            )}
          >
            {messages.screens.review}
          </a>
        )}
        <a class="button" href={linkToAnalysis(master, game.line, result)}>
          {words.analyse}
        </a>
        {onUndo && <Button label={text.takeBack} onClick={onUndo} />}
      </div>
    </FoldingCard>
  );
}
