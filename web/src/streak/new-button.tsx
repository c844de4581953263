import { useState } from 'preact/hooks';
import { SaveForm } from '../hall/save-form';
import { messages } from '../messages';
import { deviceHall } from '../storage/device-hall';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { useObserved } from '../ui/observable';
import type { StreakGame } from './streak-game';

function hasStreakToLose(game: StreakGame): boolean {
  const { phase, streak, continues, question } = game.standing();
  const ended = phase === 'over' && !continues;
  const saved = deviceHall.value.runs.some(
    (run) => run.seed === question.seed && run.streak >= streak,
  );
  return streak > 0 && !(ended && saved);
}

/** The header's New. It always ends the run, and asks first if that would cost anything. */
export function NewButton({ game }: { game: StreakGame }) {
  const [askedAbout, setAskedAbout] = useState<string>();
  useObserved(game.shown);
  const { streak, question } = game.standing();
  const close = () => setAskedAbout(undefined);
  const words = messages.abandon;
  return (
    <>
      <button
        type="button"
        class="button small"
        title={words.hint}
        onClick={() => (hasStreakToLose(game) ? setAskedAbout(question.seed) : game.abandon())}
      >
        {messages.new}
      </button>
      {askedAbout === question.seed && (
        <Dialog title={words.title(streak)} onClose={close}>
          <p>{words.warning}</p>
          <SaveForm game={game} />
          <div class="actions">
            <Button label={words.keep} onClick={close} />
            <Button label={words.confirm} look="danger" onClick={() => game.abandon()} />
          </div>
        </Dialog>
      )}
    </>
  );
}
