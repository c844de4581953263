// Which of the player's own mistakes are set today.

import { lineWith } from '../../core/lines';
import { isPlayable } from '../../core/study';
import { dueDay, type ListedMistake, mistakes } from '../../data/documents/mistakes';
import { recentGames } from './recent-games';

/** A beginner makes many, and must not be met by a heap of them. */
const NEW_IN_A_DAY = 5;

/** A document may come from a file, and only the core can tell whether its turns are legal. */
const canBeSet = ({ line, played, best }: ListedMistake) =>
  [played, best].every((turn) => turn !== '' && isPlayable(lineWith(line, turn)));

function untried(): ListedMistake[] {
  const found = new Map<string, ListedMistake>();
  for (const { exercise } of recentGames().flatMap((game) => game.mistakes ?? []))
    if (!mistakes.value.has(exercise.id) && !found.has(exercise.id))
      found.set(exercise.id, exercise);
  return [...found.values()];
}

/** Those that have come back, the longest waiting first, and then new ones from the latest games. */
export function dueMistakes(day: string): ListedMistake[] {
  const tried = [...mistakes.value].map(([id, mistake]) => ({ ...mistake, id }));
  const returning = tried
    .flatMap((mistake) => {
      const due = dueDay(mistake);
      return due !== undefined && due <= day ? { mistake, due } : [];
    })
    .sort((a, b) => a.due.localeCompare(b.due) || a.mistake.id.localeCompare(b.mistake.id))
    .map(({ mistake }) => mistake);
  const begunToday = tried.filter(({ attempts }) => attempts[0]?.day === day).length;
  const fresh = untried().slice(0, Math.max(NEW_IN_A_DAY - begunToday, 0));
  return [...returning, ...fresh].filter(canBeSet);
}
