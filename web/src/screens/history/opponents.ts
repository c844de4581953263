// How games are named, and the groups in which they are tallied and filtered.

import type { Game, Opponent } from '../../data/documents/games';
import { messages, words } from '../../messages/study';
import { ALL_LEVELS } from '../../terms';

export function titleOf({ opponent }: Game): string {
  const text = words.history.against;
  if (opponent.kind === 'friend') return opponent.name || messages.screens.link;
  if (opponent.kind === 'practice') return messages.screens.practise;
  if (opponent.kind === 'level') return words.levels.title(opponent.level);
  if (opponent.kind !== 'person') return text[opponent.kind](opponent.streak + 1);
  return opponent.names ? `${opponent.names.white} – ${opponent.names.black}` : text.person;
}

/** It is part of an address. */
export const groupOf = (opponent: Opponent) =>
  opponent.kind === 'level' ? `level-${opponent.level}` : opponent.kind;

/** Those that any of these games are in, in their usual order. */
export function groupsOf(games: { opponent: Opponent }[]) {
  const met = new Set(games.map(({ opponent }) => groupOf(opponent)));
  return [
    { key: 'streak', name: messages.screens.game },
    { key: 'daily', name: messages.screens.daily },
    ...ALL_LEVELS.map((level) => ({ key: `level-${level}`, name: words.levels.title(level) })),
    { key: 'friend', name: words.online.friends },
    { key: 'person', name: words.history.against.person },
  ].filter(({ key }) => met.has(key));
}
