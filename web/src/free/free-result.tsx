import { messages } from '../messages';
import { words } from '../messages/study';
import { Button } from '../ui/button';
import { FoldingCard } from '../ui/folding-card';
import type { StudyWasm } from '../wasm/exports';
import { linkToAnalysis, linkToReview, winFor } from '../wasm/lines';
import type { View } from '../wasm/types';
import { type FreeGame, newGame, PERSON, setupOf, storeGame } from './free-game';

interface Props {
  studyWasm: StudyWasm;
  game: FreeGame;
  view: View;
  onUndo: (() => void) | undefined;
}

export function FreeResult({ studyWasm, game, view, onUndo }: Props) {
  const { result, ending } = view.outcome;
  const vela = studyWasm.velaAfter(view.line.rules, result);
  const eater = vela && studyWasm.view({ rules: vela, start: '', turns: [] }).side;
  const text = words.free;
  const personal = game.level !== PERSON && result !== '1/2-1/2';
  const title = personal
    ? messages.result[result === winFor(game.player) ? 'win' : 'loss'].title
    : words.results[result];
  const loser = result === '1-0' ? 'black' : 'white';
  return (
    <FoldingCard title={title} describedBy="result-reason">
      <p id="result-reason">{words.reason(ending, loser, view)}</p>
      {vela && eater && (
        <>
          <Button
            label={view.line.rules === vela ? text.nextVela : text.vela}
            look="primary"
            onClick={() =>
              storeGame({
                ...newGame(studyWasm, { ...setupOf(game, view), rules: vela }),
                flipped: game.flipped,
              })
            }
          />
          <p class="aside">
            {game.level !== PERSON && eater !== game.player
              ? text.computersVela
              : text.velaNote(eater)}
          </p>
        </>
      )}
      <div class="menu">
        <a class={vela ? 'button' : 'button primary'} href="#/play/new">
          {text.newGame}
        </a>
        {view.line.turns.length > 0 && (
          <a
            class="button"
            href={linkToReview(
              studyWasm,
              view.line,
              result,
              game.level === PERSON ? undefined : game.player,
            )}
          >
            {messages.screens.review}
          </a>
        )}
        <a class="button" href={linkToAnalysis(studyWasm, view.line, result)}>
          {words.analyse}
        </a>
        {onUndo && <Button label={text.takeBack} onClick={onUndo} />}
      </div>
    </FoldingCard>
  );
}
