// Games as they were stored and exported before there were documents.

import * as v from 'valibot';
import { type Fields, isFields } from '../../base/checks';
import { addDays, dayOf } from '../../base/day';
import { type Document, inherited } from '../store/document';
import { GAME, type Game, games } from './games';
import { LINE, TEXTS } from './notes';

/** No date was kept, but a date that the game is known to have marked is better than a new one. */
function dayAround(at: number, marked: string[]): string {
  const here = dayOf(new Date(at));
  return [0, -1, 1].map((by) => addDays(here, by)).find((day) => marked.includes(day)) ?? here;
}

/**
 * A row of the old History, or a game of an export of version 1. There is none if it is damaged.
 * `marked` is the export's days played, among which are those of all its games.
 */
export function gameOfRow(row: unknown, marked: string[] = []): Document<Game> | undefined {
  if (!isFields(row) || typeof row.id !== 'string' || typeof row.date !== 'string')
    return undefined;
  const at = Date.parse(row.date);
  if (Number.isNaN(at)) return undefined;
  const game = v.safeParse(GAME, { ended: dayAround(at, marked), ...row, at });
  return game.success ? inherited(games.kind, row.id, game.output, at, row) : undefined;
}

/** Version 1 held the session's parts as fields. The core checks the record that they make. */
function savedSessionOf({ level, player, line, chain, start, increment, left, settled }: Fields) {
  if (!v.is(LINE, line) || !v.is(TEXTS, chain) || !isFields(left)) return undefined;
  const result = isFields(settled) ? settled.result : '*';
  const tags = {
    Variant: line.rules,
    FEN: line.start,
    Chain: chain.at(-1),
    Computer: level !== 0 && (player === 'white' ? 'Black' : 'White'),
    Clocks: [start, increment, left.white, left.black].join(' '),
  };
  return [
    ...Object.entries(tags).flatMap(([name, value]) => (value ? `[${name} "${value}"]` : [])),
    ...line.turns,
    result,
  ].join('\n');
}

/** The game in the slot of free play or of practice. It throws if that is damaged. */
export function gameOfSlot(old: Fields, at: number): Game {
  const { level, names, practice, earlier, saved } = old;
  return v.parse(GAME, {
    ...old,
    opponent: isFields(practice)
      ? { kind: 'practice', ...practice }
      : level === 0
        ? { kind: 'person', names }
        : { kind: 'level', level },
    record: saved ?? savedSessionOf(old),
    match: earlier ?? (names && { white: 0, black: 0, velas: 0 }),
    at,
  });
}
