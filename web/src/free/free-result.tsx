import { messages } from '../messages';
import { words } from '../messages/study';
import { resultTitle } from '../play/result-title';
import { Button } from '../ui/button';
import { FoldingCard } from '../ui/folding-card';
import { addressOf, ShareButton } from '../ui/share-button';
import type { StudyWasm } from '../wasm/exports';
import { linkToAnalysis, linkToReview, winFor } from '../wasm/lines';
import type { View } from '../wasm/types';
import {
  type FreeGame,
  hasTwoPlayers,
  newGame,
  newGameAddress,
  PERSON,
  setupOf,
  storeGame,
} from './free-game';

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
  const player = hasTwoPlayers(game) ? undefined : game.player;
  const won = player !== undefined && result === winFor(player);
  const loser = result === '1-0' ? 'black' : 'white';
  return (
    <FoldingCard title={resultTitle(result, player)} won={won} describedBy="result-reason">
      <p id="result-reason">{words.reason(ending, loser, view)}</p>
      {game.practice && won && (
        <a class="button primary" href="#/">
          {words.practice.forReal}
        </a>
      )}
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
        <a
          class={vela || (game.practice && won) ? 'button' : 'button primary'}
          href={newGameAddress(game)}
        >
          {text.newGame}
        </a>
        {view.line.turns.length > 0 && (
          <a class="button" href={linkToReview(studyWasm, view.line, result, player)}>
            {messages.screens.review}
          </a>
        )}
        <a class="button" href={linkToAnalysis(studyWasm, view.line, result)}>
          {words.analyse}
        </a>
        {won && !game.practice && !game.helped && (
          <ShareButton text={`${words.levels.boast(game.level)}\n${addressOf('')}`} />
        )}
        {onUndo && <Button label={text.takeBack} onClick={onUndo} />}
      </div>
    </FoldingCard>
  );
}
