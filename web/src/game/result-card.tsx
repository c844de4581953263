import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusPoint } from '../board/points';
import type { RunView } from '../core/types';
import { SaveForm } from '../hall/save-form';
import { messages } from '../messages';
import type { Services } from '../services';
import { IconButton } from '../ui/icon';

function verdict(run: RunView): { title: string; reason: string } {
  const words = messages.result;
  const { result, ending } = run.outcome;
  if (run.phase === 'interrupted') return words.interrupted;
  const { white, black } = run.board;
  const count = words.count(run.stepLimit, white.length, black.length);
  if (result === '1/2-1/2') return { title: words.draw, reason: count };
  const { title, allTaken, blocked } = run.continues ? words.win : words.loss;
  return {
    title,
    reason: ending === 'allTaken' ? allTaken : ending === 'blocked' ? blocked : count,
  };
}

/** Not modal: the header and the final position stay within reach. */
export function ResultCard({ game, core, run }: Services & { run: RunView }) {
  const [folded, setFolded] = useState(false);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  const words = messages.result;
  const { title, reason } = verdict(run);
  return (
    <div
      ref={card}
      class={`card result ${folded ? 'folded' : ''}`}
      role="dialog"
      tabIndex={-1}
      aria-labelledby="result-title"
      aria-describedby="result-reason result-streak"
    >
      <h2 id="result-title">{title}</h2>
      <IconButton
        icon={folded ? 'up' : 'down'}
        label={folded ? words.unfold : words.fold}
        onClick={() => setFolded(!folded)}
      />
      <div class="contents" hidden={folded}>
        <p id="result-reason">{reason}</p>
        <p id="result-streak" class={run.continues ? 'result-streak won' : 'result-streak'}>
          <b>{run.streak}</b>{' '}
          <span>{run.continues ? words.streak(run.streak) : words.finalStreak(run.streak)}</span>
        </p>
        <button
          type="button"
          class="button primary"
          aria-describedby="result-next"
          onClick={() => {
            game.playOn();
            focusPoint();
          }}
        >
          {messages.new}
        </button>
        <p id="result-next" class="aside">
          {run.continues ? words.next(core.opponentLevel(run.streak)) : words.again}
        </p>
        {run.streak > 0 && <SaveForm game={game} />}
      </div>
    </div>
  );
}
