// What a player has earned. A mark is written as it is earned, and outlasts the game that earned it.
import * as v from 'valibot';
import { today } from '../../base/day';
import { Collection } from '../store/collection';
import { theLater } from '../store/document';

const marks = (name: string) =>
  new Collection({ name, owner: 'player', schema: v.literal(true), merge: theLater });

/** By the local date on which a game, a task or a puzzle was finished. */
export const daysPlayed = marks('day');

/** By number, those that were beaten with no help. */
export const levelsBeaten = marks('level');

/** By name, those under which a game against a level was played from the usual start to its end. */
export const rulesPlayed = marks('rules');

/** Call as something is finished, with the level if that was a win that counts. */
export function noteMarks({ day = today(), beaten }: { day?: string; beaten?: number } = {}): void {
  daysPlayed.change(day, () => true);
  if (beaten) levelsBeaten.change(String(beaten), () => true);
}
