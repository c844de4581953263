// A game of free play, as it is stored: the core's saved session, and who is playing it.

import { raiseNotice } from '../notices';
import { areTexts, isCount, isFields } from '../storage/checks';
import { Kept } from '../storage/kept';
import { Slot, type Upgrade } from '../storage/slot';
import { LEVELS, type RulesName, SIDES, type Side } from '../wasm/constants';
import type { StudyWasm } from '../wasm/exports';
import { isLine, otherSide } from '../wasm/lines';
import type { TimeControl, View } from '../wasm/types';

export const PERSON = 0;

export interface Players {
  /** Or PERSON. */
  level: number;
  player: Side;
}

export interface Setup extends Players, TimeControl {
  rules: RulesName;
}

export interface FreeGame extends Players {
  id: string;
  saved: string;
  flipped: boolean;
}

const isFreeGame = (game: unknown) =>
  isFields(game) &&
  areTexts([game.id, game.saved]) &&
  typeof game.flipped === 'boolean' &&
  isCount(game.level) &&
  game.level <= LEVELS &&
  SIDES.some((side) => side === game.player);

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

export const freeSlot = new Slot<{ game?: FreeGame }>(
  'free',
  ({ game }) => game === undefined || isFreeGame(game),
  [toSavedSession],
);
export const freePlay = new Kept(freeSlot, {});

export function storeGame(game: FreeGame): void {
  if (!freePlay.update(() => ({ game }))) raiseNotice('freeNotKept');
}

export function newGame(studyWasm: StudyWasm, setup: Setup): FreeGame {
  const { rules, level, player, start, increment } = setup;
  const computer = level === PERSON ? undefined : otherSide(player);
  return {
    id: `free-${Date.now()}-${Math.random().toString(36).slice(2)}`,
    saved: studyWasm.sessionStart({ rules, start: '', turns: [] }, computer, start, increment)
      .saved,
    level,
    player,
    flipped: player === 'black',
  };
}

/** The choices that a game was begun with. */
export const setupOf = ({ level, player }: Players, { line, clocks }: View): Setup => ({
  rules: line.rules,
  level,
  player,
  start: clocks?.start ?? 0,
  increment: clocks?.increment ?? 0,
});
