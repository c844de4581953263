// Practice: the real streak opponent at any streak, with undo, hints and threats.

import { useLayoutEffect, useMemo } from 'preact/hooks';
import { attempt, WasmError } from '../../core/calls';
import { studyWasm } from '../../core/study';
import { beginGame, isPractice, newPractice, USUAL_START } from '../../data/documents/free-game';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { MAX_STREAK } from '../../terms';
import { PlayPlace } from '../play/play-place';
import { PracticeDialog, streakIn } from '../play/practice-dialog';
import { FreeView } from './free-view';
import { useStoredGame } from './use-free-game';

/** Gives the game that an address asks for, or else what is wrong with it. */
function gameOfAddress([named, ...link]: string[]) {
  const streak = streakIn(named);
  if (streak === undefined) return words.practice.badStreak(MAX_STREAK);
  const line = link[0] ? attempt(() => studyWasm.readLink(link.join('/')).line) : USUAL_START;
  if (line instanceof WasmError) return words.open.badLink(words.cause(line.cause));
  return line.rules === 'house' ? newPractice(streak, line) : words.practice.houseOnly;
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
    if (typeof asked === 'object') location.replace(beginGame(asked));
  }, [asked]);
  if (typeof asked === 'object') return null;
  if (stored && resumes) return <FreeView key={stored.game.id} {...stored} />;
  const last = stored?.game.opponent;
  return (
    <PlayPlace>
      <PracticeDialog
        first={last?.kind === 'practice' ? last.streak : undefined}
        fault={asked}
        onStart={(streak) => location.replace(to('practise', streak))}
        onClose={() => location.replace(to('play', 'new'))}
      />
    </PlayPlace>
  );
}
