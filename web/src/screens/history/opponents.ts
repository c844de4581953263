// The groups in which games are tallied and filtered.

import type { Opponent } from '../../data/documents/history';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import { ALL_LEVELS } from '../../terms/levels';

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
