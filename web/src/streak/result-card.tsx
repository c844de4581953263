import { focusPoint } from '../board/points';
import { SaveForm } from '../hall/save-form';
import { messages } from '../messages';
import type { Services } from '../services';
import { FoldingCard } from '../ui/folding-card';
import type { RunView } from '../wasm/types';
import { useStartAgain } from './start-again';

function verdict(run: RunView): { title: string; reason: string } {
  const words = messages.result;
  const { result, ending } = run.outcome;
  if (run.interrupted) return words.interrupted;
  const { white, black } = run.board;
  const count = words.count(run.clockLimit, white.length, black.length);
  if (result === '1/2-1/2') return { title: words.draw, reason: count };
  const { title, allTaken, blocked } = run.continues ? words.win : words.loss;
  return {
    title,
    reason: ending === 'allTaken' ? allTaken : ending === 'blocked' ? blocked : count,
  };
}

export function ResultCard({ game, gameWasm, run }: Services & { run: RunView }) {
  const words = messages.result;
  const { title, reason } = verdict(run);
  const again = useStartAgain(game);
  return (
    <FoldingCard title={title} describedBy="result-reason result-streak">
      <p id="result-reason">{reason}</p>
      <p id="result-streak" class={run.continues ? 'result-streak won' : 'result-streak'}>
        <b>{run.streak}</b>{' '}
        <span>{run.continues ? words.streak(run.streak) : words.finalStreak(run.streak)}</span>
      </p>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          aria-describedby="result-next"
          onClick={() => {
            if (run.continues) game.playOn();
            else again.start();
            focusPoint();
          }}
        >
          {messages.new}
        </button>
        {!run.interrupted && (
          <a class="button" href="#/review/streak">
            {messages.screens.review}
          </a>
        )}
      </div>
      <p id="result-next" class="aside">
        {run.continues ? words.next(gameWasm.opponentStrength(run.streak)) : words.again}
      </p>
      {run.streak > 0 && <SaveForm game={game} />}
      {again.dialog}
    </FoldingCard>
  );
}
