// The player's places in online games and clubs.
import * as v from 'valibot';
import { derived } from '../../base/observable';
import { SIDES } from '../../terms';
import { Collection } from '../store/collection';
import { COUNT, inherited, theLater } from '../store/document';
import { inheritSlot } from '../store/slots';

/** An empty token stands for the player's key, which is never in a document. */
const KEY = v.object({ id: v.string(), token: v.string() });

const HOLDER = {
  /** The id of the lasting player whose key opens it. */
  player: v.optional(v.string()),
  /** The server would not give it to the player, so it is not claimed again. */
  staysGuest: v.optional(v.boolean()),
};

const SEAT = v.object({
  ...KEY.entries,
  ...HOLDER,
  side: v.picklist(SIDES),
  /** The id of the club whose game it is. */
  club: v.optional(v.string()),
  /** When it was taken. */
  at: v.optional(COUNT),
  /** It has been played here, and the server has not yet said that it has it. */
  pending: v.optional(v.object({ number: COUNT, turn: v.string(), takeBacks: COUNT })),
  /** The game is over, and in the history if it has a result. */
  done: v.optional(v.boolean()),
  /** Since then the server has not found the game, which the host may have hidden. */
  missingSince: v.optional(COUNT),
});

/** An organiser has a token, even one who also plays with a key. Only a class's teacher has none. */
const CLUB_SEAT = v.object({
  ...KEY.entries,
  ...HOLDER,
  name: v.string(),
  organises: v.boolean(),
  member: v.nullable(COUNT),
  /** When it was last on screen, or 0 once the evening is over. */
  seenAt: COUNT,
});

export type Key = v.InferOutput<typeof KEY>;
export type Seat = v.InferOutput<typeof SEAT>;
export type SentTurn = NonNullable<Seat['pending']>;
export type ClubSeat = v.InferOutput<typeof CLUB_SEAT>;

/** The server keeps only a token's hash. A seat that the player's key opens has no token. */
const holdsToken = ({ token }: Key) => token !== '';

/** Someone else's export may hold another seat at the same table. */
const ownSeat = <Body extends Seat | ClubSeat>(merged: Body, own: Body, brought: Body) =>
  own.token === brought.token && own.player === brought.player ? merged : own;

/** The server ignores a turn that it has already played, so an unsent one outlives a merge. */
export const gameSeats = new Collection<Seat>({
  name: 'seat',
  owner: 'player',
  schema: SEAT,
  merge: (earlier, later) => ({
    ...later,
    // Once a seat has been claimed, its token opens nothing.
    ...(!earlier.token && earlier.side === later.side && { token: '', player: earlier.player }),
    pending: later.pending ?? earlier.pending,
  }),
  imported: ownSeat,
  isSecret: holdsToken,
});

export const clubSeats = new Collection<ClubSeat>({
  name: 'club',
  owner: 'player',
  schema: CLUB_SEAT,
  merge: (earlier, later) => (earlier.organises && !later.organises ? earlier : later),
  imported: ownSeat,
  isSecret: holdsToken,
});

/** A token is kept before it is sent, so that a seat is not lost with an answer or a claim. */
export const joinings = new Collection<Key>({
  name: 'joining',
  owner: 'device',
  schema: KEY,
  merge: theLater,
});

/** That of the game's own document, which is made once it has a result. */
export const idOfOnlineGame = (id: string) => `online-${id}`;

/** The latest come first. */
export const seats = derived([gameSeats, clubSeats], () => ({
  games: [...gameSeats.value.values()].sort((a, b) => (b.at ?? 0) - (a.at ?? 0)),
  clubs: [...clubSeats.value.values()].sort((a, b) => b.seenAt - a.seenAt),
}));

const OLD = v.object({ games: v.array(SEAT), clubs: v.array(CLUB_SEAT), joining: v.optional(KEY) });

inheritSlot('online', 1, (slot) => {
  const { games, clubs, joining } = v.parse(OLD, slot);
  const bringIn = <Body extends Key>(collection: Collection<Body>, all: Body[]) =>
    collection.bringIn(all.map((one) => inherited(collection.kind, one.id, one)));
  const inOrder = games.map((seat, index) => ({ ...seat, at: games.length - index }));
  return [
    bringIn(gameSeats, inOrder),
    bringIn(clubSeats, clubs),
    bringIn(joinings, joining ? [joining] : []),
  ];
});
