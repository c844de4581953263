// The positions of a drill, as flash cards.

import { lineWith, usualStart } from '../../core/lines';
import { studyWasm } from '../../core/study';
import type { ExploredTurn, Line, Results, RulesName, Side } from '../../terms';

/** Of the learner's own. */
const TURNS = 4;

/** A reply is a main one if so large a share of the games has it, and so many games. */
const MAIN_SHARE = 0.1;
const FEWEST_GAMES = 10;

/** So that Study can show progress without fetching the explorer's files. A test holds it to them. */
export const DECK_SIZES = {
  traditional: { white: 17, black: 33 },
  house: { white: 30, black: 24 },
};

export type Known = ReadonlyMap<string, boolean>;

export interface Card {
  /** The same however the position was reached. */
  id: string;
  line: Line;
  /** The turns that are right. The drill goes on from the first. */
  answers: ExploredTurn[];
}

export const countOf = ({ white, draw, black }: Results) => white + draw + black;

const byGames = (a: ExploredTurn, b: ExploredTurn) => countOf(b.games) - countOf(a.games);

/** Each line is followed to its end before the next begins. */
export function cardsOf(file: Uint8Array, rules: RulesName, side: Side) {
  const cards = new Map<string, Card>();
  function ask(line: Line, turnsLeft: number) {
    const { position, turns } = studyWasm.explore(file, line);
    const id = `${rules} ${position}`;
    const isProvedBest = ({ proved }: ExploredTurn) => Number(proved === side || proved === 'draw');
    const answers = turns
      .filter(({ sound }) => sound)
      .sort((a, b) => isProvedBest(b) - isProvedBest(a) || byGames(a, b));
    if (!answers[0] || cards.has(id)) return;
    cards.set(id, { id, line, answers });
    if (turnsLeft > 1) reply(lineWith(line, answers[0].turn), turnsLeft - 1);
  }
  function reply(line: Line, turnsLeft: number) {
    const { turns } = studyWasm.explore(file, line);
    const all = turns.reduce((sum, { games }) => sum + countOf(games), 0);
    // Every first turn is worth an answer.
    const fewest = line.turns.length === 0 ? 0 : Math.max(MAIN_SHARE * all, FEWEST_GAMES);
    for (const { turn, games } of turns.sort(byGames))
      if (countOf(games) >= fewest) ask(lineWith(line, turn), turnsLeft);
  }
  (side === 'white' ? ask : reply)(usualStart(rules), TURNS);
  return [...cards.values()];
}

/** A card's id gives its rules, and after the stones the side to move. */
export function knownIn(known: Known, rules: RulesName, side: Side): number {
  const ofDeck = new RegExp(`^${rules} \\S+ ${side.charAt(0)} `);
  return [...known].filter(([id, isKnown]) => isKnown && ofDeck.test(id)).length;
}

/** The next that is not known, going round from the one last asked. So a missed one comes back. */
export function nextCard(cards: Card[], known: Known, last?: Card): Card | undefined {
  const from = last ? cards.indexOf(last) + 1 : 0;
  return [...cards.slice(from), ...cards.slice(0, from)].find(({ id }) => !known.get(id));
}
