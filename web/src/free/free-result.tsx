import { messages } from '../messages';
import { words } from '../messages/study';
import { Button } from '../ui/button';
import { FoldingCard } from '../ui/folding-card';
import { linkToAnalysis, linkToReview } from '../wasm/lines';
import type { View } from '../wasm/study-types';
import type { StudyWasm } from '../wasm/study-wasm';
import { type FreeGame, isComputers, newGame, PERSON, resultOf, winFor } from './free-game';
import { storeGame } from './use-free-game';

interface Props {
  studyWasm: StudyWasm;
  game: FreeGame;
  view: View;
  onUndo: (() => void) | undefined;
}

export function FreeResult({ studyWasm, game, view, onUndo }: Props) {
  const result = resultOf(game, view);
  const vela = studyWasm.velaAfter(game.line.rules, result);
  const eater = vela && studyWasm.view({ rules: vela, start: '', turns: [] }).side;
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
              studyWasm,
              game.line,
              result,
              game.level === PERSON ? undefined : game.player,
            )}
          >
            {messages.screens.review}
          </a>
        )}
        <a class="button" href={linkToAnalysis(studyWasm, game.line, result)}>
          {words.analyse}
        </a>
        {onUndo && <Button label={text.takeBack} onClick={onUndo} />}
      </div>
    </FoldingCard>
  );
}
