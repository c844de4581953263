// A game of free play, as it is stored: the core's saved session, and who is playing it.

import { areNames, areTexts, isCount, isFields } from '../../base/checks';
import { raiseNotice } from '../../base/notices';
import type { StudyWasm } from '../../core/exports';
import { isLine, otherSide, randomSeed } from '../../core/lines';
import { LEVELS, MAX_STREAK, type RulesName, SIDES, type Side } from '../../terms/constants';
import type { Line, Question, TimeControl, View } from '../../terms/types';
import { to } from '../routes';
import { Kept } from './kept';
import { Slot, type Upgrade } from './slot';

export const PERSON = 0;

export interface Players {
  /** Or PERSON. */
  level: number;
  player: Side;
  /** Of two people. */
  names?: Record<Side, string> | undefined;
}

export interface Setup extends Players, TimeControl {
  rules: RulesName;
  /** The position to start from. An empty one is the usual start. */
  from: string;
}

export interface FreeGame extends Players {
  id: string;
  saved: string;
  flipped: boolean;
  /** Undo or a hint has been used. */
  helped?: boolean;
  /** In a match: the half points that each side had before this game, and the velas just played. */
  earlier?: Record<Side | 'velas', number>;
  /** The streak opponent, in place of a level. Such a game counts for nothing. */
  practice?: Omit<Question, 'position'>;
}

export const hasTwoPlayers = ({ level, practice }: FreeGame) => level === PERSON && !practice;

const isScore = (score: unknown) =>
  isFields(score) && [score.white, score.black, score.velas].every(isCount);

const isFreeGame = (game: unknown) =>
  isFields(game) &&
  areTexts([game.id, game.saved]) &&
  typeof game.flipped === 'boolean' &&
  isCount(game.level) &&
  game.level <= LEVELS &&
  SIDES.some((side) => side === game.player) &&
  (game.names === undefined || areNames(game.names)) &&
  (game.earlier === undefined || isScore(game.earlier));

/** Version 1 held the session's parts as fields. The core checks the record that they make. */
const toSavedSession: Upgrade = ({ game }) => {
  if (!isFields(game)) return { game };
  const { id, level, player, flipped, line, chain, start, increment, left, settled } = game;
  if (!isLine(line) || !areTexts(chain) || !isFields(left)) return { game };
  const tags = {
    Variant: line.rules,
    FEN: line.start,
    Chain: chain.at(-1),
    Computer: level !== PERSON && (player === 'white' ? 'Black' : 'White'),
    Clocks: [start, increment, left.white, left.black].join(' '),
  };
  const saved = [
    ...Object.entries(tags).flatMap(([name, value]) => (value ? `[${name} "${value}"]` : [])),
    ...line.turns,
    isFields(settled) ? settled.result : '*',
  ].join('\n');
  return { game: { id, level, player, flipped, saved } };
};

const isPractice = (practice: unknown) =>
  isFields(practice) &&
  isCount(practice.streak) &&
  practice.streak <= MAX_STREAK &&
  /^[\da-f]{1,16}$/.test(String(practice.seed));

export const freePlay = new Kept<{ game?: FreeGame }>(
  new Slot('free', ({ game }) => game === undefined || isFreeGame(game), [toSavedSession]),
  {},
);

/** It has a slot of its own, so that practising never costs a game of free play. */
export const practicePlay = new Kept<{ game?: FreeGame }>(
  new Slot(
    'practice',
    ({ game }) => isFreeGame(game) && isFields(game) && isPractice(game.practice),
  ),
  {},
);

export const storeOf = ({ practice }: FreeGame) => (practice ? practicePlay : freePlay);

export function storeGame(game: FreeGame): void {
  if (!storeOf(game).update(() => ({ game }))) raiseNotice('freeNotKept');
}

const newId = () => `free-${Date.now()}-${Math.random().toString(36).slice(2)}`;

export const USUAL_START: Line = { rules: 'house', start: '', turns: [] };

export const newPractice = (studyWasm: StudyWasm, streak: number, line: Line): FreeGame => ({
  id: newId(),
  saved: studyWasm.sessionStart(line, 'black', 0, 0).saved,
  level: PERSON,
  player: 'white',
  flipped: false,
  practice: { streak, seed: randomSeed().toString(16) },
});

export function newGame(studyWasm: StudyWasm, setup: Setup): FreeGame {
  const { rules, from, level, player, names, start, increment } = setup;
  const computer = level === PERSON ? undefined : otherSide(player);
  return {
    id: newId(),
    saved: studyWasm.sessionStart({ rules, start: from, turns: [] }, computer, start, increment)
      .saved,
    level,
    player,
    names,
    flipped: player === 'black',
  };
}

/** The choices that a game was begun with. */
export const setupOf = ({ level, player, names }: Players, { line, clocks }: View): Setup => ({
  rules: line.rules,
  from: line.start,
  level,
  player,
  names,
  start: clocks?.start ?? 0,
  increment: clocks?.increment ?? 0,
});

export const newGameAddress = ({ practice }: FreeGame) =>
  practice ? to('practise', 'new') : to('play', 'new');
