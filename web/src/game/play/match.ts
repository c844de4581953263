// Games in a row between the same two players. The core keeps the score, and says what comes next.

import { otherSide } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { NO_SCORE, namesIn, newGame, openNewGame } from '../../data/documents/free-game';
import { type Game, type ListedGame, storeGame } from '../../data/documents/games';
import { NO_CLOCK } from '../../game/widgets/clock-choices';
import { scoreLine } from '../../game/widgets/score';
import { messages, words } from '../../messages/study';
import { type NextGame, type Side, TRAITS, type View } from '../../terms';
import { levelName } from '../widgets/level-name';

const bySide = <Value>(of: (side: Side) => Value) => ({ white: of('white'), black: of('black') });

export function playerName({ opponent, player }: Game, side: Side): string {
  if (opponent.kind === 'person') return opponent.names?.[side] ?? words.sides[side];
  if (side === player) return messages.score.white;
  return opponent.kind === 'level' ? levelName(opponent.level) : messages.score.black;
}

export const matchAfter = ({ match = NO_SCORE }: Game, view: View) =>
  studyWasm.matchAfter(view.line, view.outcome.result, match.white, match.black, match.velas);

/** There is none outside a match. */
export function runningScore(game: Game, view: View) {
  const halves = game.match && matchAfter(game, view).score;
  return (
    halves &&
    scoreLine(
      bySide((side) => playerName(game, side)),
      bySide((side) => halves[side] / 2),
    )
  );
}

/** Each player keeps their own edge of the board. */
export function playNext(game: ListedGame, view: View, next: NextGame): void {
  const { rules, swapsSides, score } = next;
  let { opponent, player } = game;
  if (swapsSides && opponent.kind === 'person') {
    const names = namesIn(game) ?? { white: words.match.player(1), black: words.match.player(2) };
    opponent = { ...opponent, names: bySide((side) => names[otherSide(side)]) };
  } else if (swapsSides) player = otherSide(player);
  const line = { rules, start: view.line.start, turns: [] };
  const begun = newGame({ ...(view.clocks ?? NO_CLOCK), line, opponent, player });
  const flipped = Boolean(game.flipped) !== swapsSides;
  storeGame(game.id, { next: openNewGame({ ...begun, flipped, match: score }) });
}

/** What stands between the two players, if it is more than the rules' name. */
export function titleOfGame({ opponent, match, warmUp }: Game, { line }: View) {
  if (warmUp) return messages.screens.warmup;
  if (opponent.kind === 'practice') return words.practice.title(opponent.streak);
  return TRAITS[line.rules].eater && match?.velas ? words.match.vela(match.velas + 1) : undefined;
}
