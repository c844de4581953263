import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { deviceHall } from '../../data/documents/device-hall';
import type { StreakGame } from '../../game/run/streak-game';
import { messages } from '../../messages';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { SaveForm } from './save-form';

export function hasStreakToLose(game: StreakGame): boolean {
  const { phase, streak, continues, question } = game.standing();
  const ended = phase === 'over' && !continues;
  const saved = deviceHall.value.some((run) => run.seed === question.seed && run.streak >= streak);
  return streak > 0 && !(ended && saved);
}

/** `start` ends the run, and first asks, by the dialog, if that would cost anything. */
export function useStartAgain(game: StreakGame) {
  const [askedAbout, setAskedAbout] = useState<string>();
  const shown = useObserved(game.shown);
  const { streak, question, phase, continues } = askedAbout ? game.standing() : shown;
  const close = () => setAskedAbout(undefined);
  const words = messages.abandon;
  const ended = phase === 'over' && !continues;
  return {
    start: () => (hasStreakToLose(game) ? setAskedAbout(question.seed) : game.abandon()),
    dialog: askedAbout === question.seed && (
      <Dialog title={ended ? words.saveFirst(streak) : words.title(streak)} onClose={close}>
        <p>{words.warning}</p>
        <SaveForm game={game} />
        <div class="actions">
          <Button label={words.keep} onClick={close} />
          <Button label={words.confirm} look="danger" onClick={() => game.abandon()} />
        </div>
      </Dialog>
    ),
  };
}

/** The New above the board. It always ends the run. */
export function NewButton({ game }: { game: StreakGame }) {
  const { start, dialog } = useStartAgain(game);
  return (
    <>
      <button type="button" class="button small" title={messages.abandon.hint} onClick={start}>
        {messages.new}
      </button>
      {dialog}
    </>
  );
}
