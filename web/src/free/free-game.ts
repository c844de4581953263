// A game of free play, as it is stored, and how it is taken back and played again.

import { Kept } from '../storage/kept';
import { areTexts, isCount, isFields, Slot } from '../storage/slot';
import { isLine, lineUntil, SIDES } from '../wasm/lines';
import { LEVELS } from '../wasm/master-messages';
import type { Line, Result, RulesName, View } from '../wasm/study-types';
import type { Side } from '../wasm/types';

export const PERSON = 0;

export interface Setup {
  rules: RulesName;
  /** Or PERSON. */
  level: number;
  player: Side;
  /** In milliseconds. A start of 0 is no clock. */
  start: number;
  increment: number;
}

const REASONS = ['resigned', 'agreed', 'time'] as const;

/** An ending that the board does not show. */
export interface Settlement {
  result: Result;
  reason: (typeof REASONS)[number];
}

/** What undo and redo move between. */
export interface Standing {
  line: Line;
  /** The text of the open chain after each of its steps. */
  chain: string[];
  settled?: Settlement | undefined;
}

export interface FreeGame extends Standing, Omit<Setup, 'rules'> {
  id: string;
  left: Record<Side, number>;
  flipped: boolean;
}

function isFreeGame(game: unknown): boolean {
  if (!isFields(game) || !isFields(game.left)) return false;
  const { settled } = game;
  return (
    typeof game.id === 'string' &&
    typeof game.flipped === 'boolean' &&
    isLine(game.line) &&
    areTexts(game.chain) &&
    [game.level, game.start, game.increment, game.left.white, game.left.black].every(isCount) &&
    Number(game.level) <= LEVELS &&
    SIDES.some((side) => side === game.player) &&
    (settled === undefined ||
      (isFields(settled) &&
        ['1-0', '0-1', '1/2-1/2'].includes(String(settled.result)) &&
        REASONS.some((reason) => reason === settled.reason)))
  );
}

export const freeSlot = new Slot<{ game?: FreeGame }>(
  'free',
  ({ game }) => game === undefined || isFreeGame(game),
);
export const freePlay = new Kept(freeSlot, {});

export function newGame({ rules, level, player, start, increment }: Setup): FreeGame {
  return {
    id: `free-${Date.now()}-${Math.random().toString(36).slice(2)}`,
    line: { rules, start: '', turns: [] },
    chain: [],
    level,
    player,
    start,
    increment,
    left: { white: start, black: start },
    flipped: player === 'black',
  };
}

export const winFor = (side: Side): Result => (side === 'white' ? '1-0' : '0-1');

export const resultOf = (game: FreeGame, view: View) => game.settled?.result ?? view.outcome.result;

export const isComputers = (game: FreeGame, side: Side) =>
  game.level !== PERSON && side !== game.player;

/** One step of an open chain, or else back to the player's last turn. */
export function undone(game: FreeGame, view: View): Standing | undefined {
  const { line, chain } = game;
  if (game.settled) return { line, chain, settled: undefined };
  if (chain.length > 0) return { line, chain: chain.slice(0, -1) };
  const count = game.level === PERSON || isComputers(game, view.side) ? 1 : 2;
  return line.turns.length < count ? undefined : { line: lineUntil(line, -count), chain };
}
