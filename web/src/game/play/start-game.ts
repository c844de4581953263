import { choices, drawSide, type GameChoices, USUAL_CHOICES } from '../../data/documents/choices';
import { beginGame, newGame } from '../../data/documents/free-game';
import type { Opponent } from '../../data/documents/games';
import { startLinkGame } from '../../data/documents/link-games';
import { profile, updateProfile } from '../../data/documents/profile';
import type { RulesName } from '../../terms';

/** A tap on a face, under rules that nobody chose, does not turn a streak player from the streak. */
function notePreference(rules: RulesName): void {
  const isChosen = rules !== USUAL_CHOICES.rules || choices.value.rules !== undefined;
  if (isChosen || profile.value.best === 0) updateProfile({ prefersTradition: rules !== 'house' });
}

/** Stores a game on these choices, and gives its address. An empty `start` is the usual one. */
export function startGame(opponent: Opponent, chosen: GameChoices, start = ''): string {
  const line = { rules: chosen.rules, start, turns: [] };
  const player = opponent.kind === 'person' ? 'white' : drawSide(chosen.side);
  if (opponent.kind === 'friend') return startLinkGame(line, player);
  if (!start) notePreference(line.rules);
  return beginGame(newGame({ line, opponent, player, ...chosen.clock }));
}
