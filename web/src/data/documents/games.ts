// A game is one document, from its first turn to History. Looking at it never changes it.

import * as v from 'valibot';
import { today } from '../../base/day';
import { LEVELS, MAX_STREAK, RESULTS, type Result, SIDES } from '../../terms';
import { COUNT, canonical } from '../store/document';
import { LargeCollection } from '../store/large-collection';
import { mergeNotes, NO_NOTES, NOTES, withLostNotes } from './notes';

const streak = v.pipe(COUNT, v.maxValue(MAX_STREAK));
const day = v.pipe(v.string(), v.isoDate());

const OPPONENT = v.variant('kind', [
  v.object({ kind: v.literal('streak'), streak }),
  v.object({ kind: v.literal('daily'), streak, date: day }),
  // The streak opponent, in a game that counts for nothing.
  v.object({
    kind: v.literal('practice'),
    streak,
    seed: v.pipe(v.string(), v.hexadecimal(), v.maxLength(16)),
  }),
  v.object({ kind: v.literal('level'), level: v.pipe(COUNT, v.minValue(1), v.maxValue(LEVELS)) }),
  // Someone on another device. In a game by link, the name is empty. A lasting player has an id.
  v.object({ kind: v.literal('friend'), name: v.string(), player: v.optional(v.string()) }),
  v.object({
    kind: v.literal('person'),
    names: v.optional(v.object({ white: v.string(), black: v.string() })),
  }),
]);

const PLAY = v.object({
  opponent: OPPONENT,
  player: v.picklist(SIDES),
  /** A record, which for a game played here is the core's saved session. */
  record: v.string(),
  /** When it was last played, in milliseconds since 1970. */
  at: v.pipe(COUNT, v.maxValue(8e15)),
  /** The player's own date when it ended. With one, it is in History. */
  ended: v.optional(day),
  /** Undo or a hint was used. */
  helped: v.optional(v.boolean()),
  flipped: v.optional(v.boolean()),
  /** It is a newcomer's warm-up, and so leads on to the streak. */
  warmUp: v.optional(v.boolean()),
  /** The half points that each side had before this game, and the velas just played. */
  match: v.optional(v.object({ white: COUNT, black: COUNT, velas: COUNT })),
  /** The game that went on from this one, or empty if its match was ended here. */
  next: v.optional(v.string()),
});

export const GAME = v.object({
  ...PLAY.entries,
  /** Other continuations, which were played apart. Each soon becomes a game of its own. */
  forks: v.optional(v.array(PLAY)),
  notes: v.optional(NOTES),
});

export type Opponent = v.InferOutput<typeof OPPONENT>;
type Play = v.InferOutput<typeof PLAY>;
export type Game = v.InferOutput<typeof GAME>;
export type ListedGame = Game & { id: string };

/** The core wrote the record, so its tags can be found without replaying it. */
export const tagInRecord = (record: string, name: string) =>
  record.match(new RegExp(`^\\[${name} "(.*)"]`, 'm'))?.[1];

/** A saved session may have a second game, which is the furthest point that can be redone. */
const firstGameOf = ({ record }: Play) => record.split('\n\n[')[0] ?? '';

export function resultOf(play: Play): Result {
  const game = firstGameOf(play).trimEnd();
  return RESULTS.find((result) => game.endsWith(result)) ?? '*';
}

/** The turns of a record cannot show that it was forfeited, so a tag says so. */
export const asForfeit = (record: string) => record.replace('\n', '\n[Termination "forfeit"]\n');
export const isForfeit = ({ record }: Play) => tagInRecord(record, 'Termination') === 'forfeit';

/** Its steps and then its result, as a text that only grows while the game goes on. */
export function courseOf(play: Play): string {
  const game = firstGameOf(play);
  const turns = game.replace(/^\[.*/gm, '').match(/[a-i]\d\S*/g) ?? [];
  return [...turns, tagInRecord(game, 'Chain') ?? resultOf(play).replace('*', '')].join(' ').trim();
}

const goesOnFrom = (one: Play, other: Play) => courseOf(one).startsWith(courseOf(other));

export const playOf = (game: Game): Play => v.parse(PLAY, game);

/** The copy that has got further stands. If neither leads to the other, the earlier is a fork. */
function mergeGames(earlier: Game, later: Game): Game {
  const isAhead = goesOnFrom(earlier, later) && !goesOnFrom(later, earlier);
  const [main, other] = isAhead ? [earlier, later] : [later, earlier];
  const forks = [...(earlier.forks ?? []), ...(later.forks ?? [])];
  const merged = { ...other, ...main };
  if (!goesOnFrom(main, other)) {
    forks.push(playOf(other));
    Object.assign(merged, { ended: main.ended, next: main.next, helped: main.helped });
  } else if (other.ended) Object.assign(merged, { ended: other.ended, at: other.at });
  if (earlier.notes && later.notes) merged.notes = mergeNotes(earlier.notes, later.notes);
  if (forks.length > 0) merged.forks = [...new Map(forks.map((f) => [canonical(f), f])).values()];
  return merged;
}

/** No note is lost, and a friend's copy of the game leaves the player on their own side. */
function importedGame(merged: Game, own: Game, brought: Game): Game {
  let game = merged;
  for (const { notes } of [own, brought])
    if (notes) game = { ...game, notes: withLostNotes(game.notes ?? NO_NOTES, notes) };
  if (own.opponent.kind !== 'friend' || own.player === brought.player) return game;
  const side = { player: own.player, opponent: own.opponent, flipped: own.flipped };
  return { ...game, ...side, forks: game.forks?.map((fork) => ({ ...fork, ...side })) };
}

export const games = new LargeCollection<Game>({
  name: 'game',
  owner: 'player',
  schema: GAME,
  merge: mergeGames,
  imported: importedGame,
  isUnderWay: ({ ended }) => !ended,
});

/** A change in its course also dates the game, and puts it in History or takes it out. */
export function storeGame(id: string, changed: Partial<Game>): void {
  games.change(id, (old) => {
    const game = v.parse(GAME, { at: 0, ...old, ...changed });
    if (old && courseOf(old) === courseOf(game)) return game;
    const ends = resultOf(game) !== '*' && game.opponent.kind !== 'practice';
    return { ...game, at: Date.now(), ended: ends ? today() : undefined };
  });
}

/** The latest first. */
export const listOf = (all = games.value): ListedGame[] =>
  [...all].map(([id, game]) => ({ ...game, id })).sort((a, b) => b.at - a.at);

/** Those that are in History, the latest first. */
export const finishedGames = (all = games.value) => listOf(all).filter(({ ended }) => ended);
