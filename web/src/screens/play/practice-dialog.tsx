import { useState } from 'preact/hooks';
import { gameWasm } from '../../core/game';
import { StreakFace } from '../../game/faces/face';
import { streakGame } from '../../game/run/streak-game';
import { messages, words } from '../../messages/study';
import { MAX_STREAK } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { IconButton } from '../../ui/icon';

export const streakIn = (text = '') =>
  /^\d+$/.test(text) && Number(text) <= MAX_STREAK ? Number(text) : undefined;

interface Props {
  /** The streak that is offered. Without one, it is that of the player's own run. */
  first?: number | undefined;
  /** What was wrong with the address that led here. */
  fault?: string | undefined;
  onStart: (streak: number) => void;
  onClose: () => void;
}

export function PracticeDialog({ first, fault, onStart, onClose }: Props) {
  const [typed, setTyped] = useState(String(first ?? streakGame.shown.value.streak));
  const streak = streakIn(typed.trim());
  const shown = streak ?? 0;
  const text = words.practice;
  function submit(event: Event) {
    event.preventDefault();
    if (streak !== undefined) onStart(streak);
  }
  return (
    <Dialog title={messages.screens.practise} onClose={onClose}>
      <p class={fault ? 'fault' : 'aside'}>{fault ?? text.lead}</p>
      <form class="setup" onSubmit={submit}>
        <div class="row sparring">
          <StreakFace streak={shown} mood="calm" />
          <IconButton
            icon="previous"
            label={words.play.easier}
            unavailable={streak === 0}
            onClick={() => setTyped(String(Math.max(shown - 1, 0)))}
          />
          <label class="stacked">
            {messages.score.streak}
            <input
              inputMode="numeric"
              maxLength={10}
              value={typed}
              aria-invalid={streak === undefined}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </label>
          <IconButton
            icon="next"
            label={words.play.harder}
            unavailable={streak === MAX_STREAK}
            onClick={() => setTyped(String(shown + 1))}
          />
        </div>
        <p role="status" class={streak === undefined ? 'fault' : 'aside'}>
          {streak === undefined
            ? text.badStreak(MAX_STREAK)
            : messages.opponent.about(gameWasm.opponentStrength(streak))}
        </p>
        <div class="actions">
          <Button label={messages.cancel} onClick={onClose} />
          <button type="submit" class="button primary">
            {words.setup.start}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
