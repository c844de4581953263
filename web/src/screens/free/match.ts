// Games in a row between the same two players: their names, their score, and the next game.

import type { StudyWasm } from '../../core/exports';
import { otherSide } from '../../core/lines';
import { type FreeGame, hasTwoPlayers, newGame, setupOf } from '../../data/documents/free-game';
import { scoreLine } from '../../game/widgets/score';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import type { RulesName, Side } from '../../terms/constants';
import type { View } from '../../terms/types';

const bySide = <Value>(of: (side: Side) => Value) => ({ white: of('white'), black: of('black') });

const swapped = <Value>(pair: Record<Side, Value>) => bySide((side) => pair[otherSide(side)]);

export const titleOfPair = (names?: Record<Side, string>) =>
  names ? `${names.white} – ${names.black}` : words.history.against.person;

export function playerName(game: FreeGame, side: Side): string {
  if (hasTwoPlayers(game)) return game.names?.[side] ?? words.sides[side];
  if (side === game.player) return messages.score.white;
  return game.practice ? messages.score.black : (words.levels.names[game.level - 1] ?? '');
}

/** In half points, this game included. */
const scoreOf = (studyWasm: StudyWasm, { earlier }: FreeGame, { line, outcome }: View) =>
  bySide(
    (side) => (earlier?.[side] ?? 0) + studyWasm.matchHalfPoints(line.rules, outcome.result, side),
  );

/** There is none in a match's first game. */
export function runningScore(studyWasm: StudyWasm, game: FreeGame, view: View) {
  const halves = scoreOf(studyWasm, game, view);
  return (
    game.earlier &&
    scoreLine(
      bySide((side) => playerName(game, side)),
      bySide((side) => halves[side] / 2),
    )
  );
}

/** Counted from 1, among those that one defeat has led to. */
export const velaNumber = ({ earlier }: FreeGame) => (earlier?.velas ?? 0) + 1;

export const isVela = (rules: RulesName) => rules.startsWith('vela');

/** The players keep their colours, as the vela's rules name the side that lost. */
export function nextVela(
  studyWasm: StudyWasm,
  game: FreeGame,
  view: View,
  rules: RulesName,
): FreeGame {
  const velas = isVela(view.line.rules) ? velaNumber(game) : 0;
  return {
    ...newGame(studyWasm, { ...setupOf(game, view), rules, from: '' }),
    flipped: game.flipped,
    earlier: { ...scoreOf(studyWasm, game, view), velas },
  };
}

/** The colours are swapped, and each player keeps their own edge of the board. */
export function rematch(studyWasm: StudyWasm, game: FreeGame, view: View): FreeGame {
  const setup = setupOf(game, view);
  const numbered = { white: words.match.player(1), black: words.match.player(2) };
  return {
    ...newGame(studyWasm, {
      ...setup,
      rules: isVela(setup.rules) && !setup.from ? 'traditional' : setup.rules,
      ...(hasTwoPlayers(game)
        ? { names: swapped(game.names ?? numbered) }
        : { player: otherSide(game.player) }),
    }),
    flipped: !game.flipped,
    earlier: { ...swapped(scoreOf(studyWasm, game, view)), velas: 0 },
  };
}

/** What stands between the two players, if it is more than the rules' name. */
export const titleOfGame = (game: FreeGame, { line }: View) =>
  game.practice
    ? words.practice.title(game.practice.streak)
    : isVela(line.rules) && velaNumber(game) > 1
      ? words.match.vela(velaNumber(game))
      : undefined;
