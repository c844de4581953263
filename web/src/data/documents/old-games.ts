// Games as they were stored and exported before there were documents.
import * as v from 'valibot';
import { isFields } from '../../base/checks';
import { dayOf } from '../../base/day';
import { type Document, inherited } from '../store/document';
import { GAME, type Game, games } from './games';

/** A row of the old History, or a game of an export of version 1. There is none if it is damaged. */
export function gameOfRow(row: unknown): Document<Game> | undefined {
  if (!isFields(row) || typeof row.id !== 'string' || typeof row.date !== 'string')
    return undefined;
  const { opponent, player, record, helped } = row;
  const at = Date.parse(row.date);
  if (Number.isNaN(at)) return undefined;
  const game = { opponent, player, record, helped, at, ended: dayOf(new Date(at)) };
  return v.is(GAME, game) ? inherited(games.kind, row.id, game, at) : undefined;
}
