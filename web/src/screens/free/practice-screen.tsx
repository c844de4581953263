// Practice: the real streak opponent at any streak, with undo, hints and threats.

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { attempt, WasmError } from '../../core/calls';
import { gameWasm } from '../../core/game';
import { studyWasm } from '../../core/study';
import { isPractice, newPractice, openNewGame, USUAL_START } from '../../data/documents/free-game';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { messages, words } from '../../messages/study';
import { MAX_STREAK } from '../../terms';
import { Page } from '../../ui/page';
import { FreeView } from './free-view';
import { useStoredGame } from './use-free-game';

const streakIn = (text = '') =>
  /^\d+$/.test(text) && Number(text) <= MAX_STREAK ? Number(text) : undefined;

/** Gives the game that an address asks for, or else what is wrong with it. */
function gameOfAddress([named, ...link]: string[]) {
  const streak = streakIn(named);
  if (streak === undefined) return words.practice.badStreak(MAX_STREAK);
  const line = link[0] ? attempt(() => studyWasm.readLink(link.join('/')).line) : USUAL_START;
  if (line instanceof WasmError) return words.open.badLink(words.cause(line.cause));
  return line.rules === 'house' ? newPractice(streak, line) : words.practice.houseOnly;
}

function PracticeForm({ fault, last }: { fault: string | undefined; last: number }) {
  const [typed, setTyped] = useState(String(last));
  const streak = streakIn(typed.trim());
  const text = words.practice;
  return (
    <Page title={messages.screens.practise} lead={text.lead} fault={fault}>
      <form
        class="setup"
        onSubmit={(event) => {
          event.preventDefault();
          if (streak !== undefined) location.replace(to('practise', streak));
        }}
      >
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
        <p role="status" class={streak === undefined ? 'fault' : 'aside'}>
          {streak === undefined
            ? text.badStreak(MAX_STREAK)
            : messages.opponent.about(gameWasm.opponentStrength(streak))}
        </p>
        <div class="actions">
          <button type="submit" class="button primary">
            {words.setup.start}
          </button>
        </div>
      </form>
    </Page>
  );
}

/** `#/practise/STREAK/LINK` starts a game, and gives way to the address that resumes it. */
export function PracticeScreen() {
  const [, ...parts] = useRoute();
  const stored = useStoredGame(isPractice);
  const resumes = !parts[0] || parts[0] === 'game';
  const asked = useMemo(
    () => (resumes || parts[0] === 'new' ? undefined : gameOfAddress(parts)),
    [parts.join('/')],
  );
  useLayoutEffect(() => {
    if (typeof asked === 'object') openNewGame(asked);
  }, [asked]);
  if (typeof asked === 'object') return null;
  if (stored && resumes) return <FreeView key={stored.game.id} {...stored} />;
  const last = stored?.game.opponent;
  return <PracticeForm fault={asked} last={last?.kind === 'practice' ? last.streak : 0} />;
}
