import { drawSide, type GameChoices } from '../../data/documents/choices';
import { beginGame, newGame } from '../../data/documents/free-game';
import type { Opponent } from '../../data/documents/games';
import { startLinkGame } from '../../data/documents/link-games';
import { updateProfile } from '../../data/documents/profile';

/** Stores a game on these choices, and gives its address. An empty `start` is the usual one. */
export function startGame(opponent: Opponent, chosen: GameChoices, start = ''): string {
  const line = { rules: chosen.rules, start, turns: [] };
  const player = opponent.kind === 'person' ? 'white' : drawSide(chosen.side);
  if (opponent.kind === 'friend') return startLinkGame(line, player);
  if (!start) updateProfile({ prefersTradition: line.rules !== 'house' });
  return beginGame(newGame({ line, opponent, player, ...chosen.clock }));
}
