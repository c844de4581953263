import type { ComponentChildren, FunctionComponent } from 'preact';
import { addressOf } from '../../base/address';
import { gameWasm } from '../../core/game';
import { to } from '../../data/routes';
import { focusPoint } from '../../game/board/points';
import { ResultCard } from '../../game/play/result-card';
import type { StreakGame } from '../../game/run/streak-game';
import { messages } from '../../messages';
import type { RunView } from '../../terms';
import { ButtonLink } from '../../ui/button';
import { ShareButton } from '../../ui/share-button';
import { SaveForm } from './save-form';
import { useStartAgain } from './start-again';

function verdict(run: RunView): { title: string; reason: string } {
  const words = messages.result;
  const { result, ending } = run.outcome;
  if (run.interrupted) return words.interrupted;
  const { white, black } = run.board;
  const count = words.count(run.clockLimit, white.length, black.length);
  if (ending === 'resigned') return { title: words.loss.title, reason: '' };
  if (result === '1/2-1/2') return { title: words.draw, reason: count };
  const { title, allTaken, blocked } = run.continues ? words.win : words.loss;
  return {
    title,
    reason: ending === 'allTaken' ? allTaken : ending === 'blocked' ? blocked : count,
  };
}

interface Props {
  game: StreakGame;
  run: RunView;
}

export interface HelpProps {
  /** For the card of a lost game. It loads the study, which itself has such cards. */
  Help: FunctionComponent<{ run: RunView }>;
}

export const ReviewLink = ({ run }: Pick<Props, 'run'>) =>
  run.line.turns.length > 0 &&
  !run.interrupted && (
    <ButtonLink label={messages.screens.review} href={to('review', run.link, 'white')} />
  );

const boast = ({ streak, daily }: RunView) =>
  `${messages.result.boast(streak)}\n${addressOf(daily ? to('daily') : '')}`;

/** After a win it starts the run's next game, and after anything else a new run. */
export function PlayOn({ game, run }: Props) {
  const words = messages.result;
  const again = useStartAgain(game);
  return (
    <>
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
          {run.daily ? words.nextGame : messages.new}
        </button>
        <ReviewLink run={run} />
        {run.continues && <ShareButton text={boast(run)} />}
      </div>
      <p id="result-next" class="aside">
        {run.continues ? words.next(gameWasm.opponentStrength(run.streak)) : words.again}
      </p>
      {again.dialog}
    </>
  );
}

export function RunResult({
  game,
  run,
  Help,
  children,
}: Props & HelpProps & { children: ComponentChildren }) {
  const words = messages.result;
  const { title, reason } = verdict(run);
  return (
    <ResultCard title={title} won={run.continues} reason={reason}>
      {run.streak > 0 && (
        <p id="result-streak" class={`row result-streak ${run.continues ? 'won' : ''}`}>
          <b>{run.streak}</b>{' '}
          <span>{run.continues ? words.streak(run.streak) : words.finalStreak(run.streak)}</span>
        </p>
      )}
      {!run.continues && !run.interrupted && run.line.turns.length > 0 && <Help run={run} />}
      {children}
      {run.streak > 0 && <SaveForm game={game} />}
    </ResultCard>
  );
}
