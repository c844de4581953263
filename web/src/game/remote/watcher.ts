// Keeps an eye on all of this device's online games, whatever is on screen: says when it is the
// player's turn, follows rematches and new rounds, and puts finished games in the history.

import { dayOf } from '../../base/day';
import { awaited } from '../../base/notices';
import { Observable } from '../../base/observable';
import { otherSide } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { asForfeit, storeGame } from '../../data/documents/games';
import { idOfOnlineGame, type Seat, seats } from '../../data/documents/seats';
import { claimAll } from '../../data/online/claims';
import {
  adoptPlace,
  adoptSeat,
  challenges,
  changeSeat,
  claimSeat,
  dropChallenge,
  followRound,
  isOwn,
  isTonight,
  noteMissing,
  placeIn,
  seatIn,
} from '../../data/online/seating';
import { sendPendingTurns } from '../../data/online/turn-outbox';
import { account, askAsPlayer, ownKeyIfAny } from '../../data/player/account';
import { route } from '../../data/route';
import {
  ask,
  fetchGames,
  type GameState,
  HAS_SERVER,
  type Summary,
} from '../../data/server/online-api';
import { type Api, MAX_LISTED_GAMES, type Side } from '../../terms';
import { soundOfCall } from '../board/sound';

export const POLL_MS = 8000;
/** The clocks of a hidden game go on as soon as it is shown. */
const MISSING_POLL_MS = 1000;
/** Games with no clock, and news of new games, are asked after only at every so many polls. */
const UNHURRIED_POLLS = 4;

/** The latest word on each game, by its id. */
export const summaries = new Observable<Record<string, Summary>>({});

export const isDue = ({ side, pending, missingSince }: Seat, game?: Summary) =>
  game?.stage === 'playing' && game.toMove === side && !pending && !missingSince;

function callPlayer(): void {
  const due = seats.value.games.some((seat) => isDue(seat, summaries.value[seat.id]));
  const call = due ? 'yourTurn' : challenges.value.length > 0 ? 'challenged' : undefined;
  if (call !== awaited.value) awaited.set(call);
}

/** A record has nothing but the name to say that a player is a bot. */
const markedName = (game: Summary, side: Side) =>
  `${game[side] ?? ''}${game.players[side]?.bot ? ' (bot)' : ''}`;

async function file({ id, side, token }: Seat, { result }: Summary): Promise<void> {
  if (result !== '*') {
    const answer = await ask<GameState>(`games/${id}`, ownKeyIfAny());
    if (answer.kind !== 'done') return;
    const game = answer.value;
    const { rules, turns, reason, players, ended } = game;
    const line = { rules, start: '', turns };
    const written = studyWasm.writeRecord(
      line,
      result,
      markedName(game, 'white'),
      markedName(game, 'black'),
    );
    const record = reason === 'forfeit' ? asForfeit(written) : written;
    const other = otherSide(side);
    const opponent = {
      kind: 'friend',
      name: markedName(game, other),
      player: players[other]?.id,
    } as const;
    storeGame(idOfOnlineGame(id), { opponent, player: side, record });
    // It may have been played days ago, on another device.
    if (!token && ended)
      storeGame(idOfOnlineGame(id), { at: Date.parse(ended), ended: dayOf(new Date(ended)) });
  }
  changeSeat(id, { done: true });
}

export function learnOf(game: Summary): void {
  adoptSeat(game);
  if (game.stage !== 'waiting' && challenges.value.some(({ id }) => id === game.id))
    dropChallenge(game.id);
  const seat = seatIn(game.id);
  const known = summaries.value[game.id];
  if (!seat || (known && known.revision > game.revision)) return;
  summaries.set({ ...summaries.value, [game.id]: game });
  if (seat.missingSince) {
    changeSeat(game.id, { missingSince: undefined });
    if (isDue({ ...seat, missingSince: undefined }, game)) soundOfCall();
  }
  if (seat.pending) sendPendingTurns();
  // On screen, the other's turn has its own sounds.
  const isHeard = !document.hidden && route.value[1] === game.id && known?.stage === 'playing';
  if (known && !isHeard && isDue(seat, game) && (!isDue(seat, known) || known.played < game.played))
    soundOfCall();
  if (game.next && !seatIn(game.next)) void claimSeat({ id: game.next, token: seat.token });
  if (game.stage === 'ended' && !seat.done) void file(seat, game);
  else if (game.stage !== 'ended' && seat.done) changeSeat(game.id, { done: false });
}

/** Unless `wanted` says otherwise, the latest finished games are asked after too, for a rematch. */
export async function refreshGames(
  wanted = seats.value.games.filter(isOwn).filter(({ done }, i) => !done || i < MAX_LISTED_GAMES),
): Promise<void> {
  for (let i = 0; HAS_SERVER && i < wanted.length; i += MAX_LISTED_GAMES) {
    const some = wanted.slice(i, i + MAX_LISTED_GAMES);
    const answer = await fetchGames(
      some.map(({ id }) => id),
      ownKeyIfAny(),
    );
    if (answer.kind !== 'done') return;
    for (const { id } of some) {
      const game = answer.value.games.find((found) => found.id === id);
      if (game) learnOf(game);
      else noteMissing(id);
    }
  }
}

/**
 * Learns of the games that the player began on other devices, and of challenges. The games that have
 * ended are most of the answer, so they are asked for only after a time away.
 */
export async function refreshOwnGames(hasBeenAway = false): Promise<void> {
  const player = account.value?.id;
  if (!ownKeyIfAny()) return challenges.set([]);
  const answer = await askAsPlayer<Api['OwnGames']>(
    `players/${player}/games${hasBeenAway ? '' : '?unfinished=1'}`,
  );
  if (answer.kind !== 'done' || answer.value.id !== account.value?.id) return;
  const { games, clubs, challenges: received } = answer.value;
  for (const { id, name, member } of clubs) adoptPlace(id, name, member);
  for (const game of [...games].reverse()) {
    const seat = seatIn(game.id);
    const place = placeIn(game.club ?? '');
    // The game on screen has its own feed, and a club takes its member to a new round's game.
    const isNewRound = place && isTonight(place) && !seat && game.stage !== 'ended';
    const isOthersToTell = game.id === route.value[1] || isNewRound;
    const isOfNoUse = game.stage === 'ended' && game.result === '*' && !seat;
    if (!isOthersToTell && !isOfNoUse) learnOf(game);
  }
  const isNew = ({ id }: Summary) => !challenges.value.some((known) => known.id === id);
  if (received.some(isNew)) soundOfCall();
  if (received.length !== challenges.value.length || received.some(isNew)) challenges.set(received);
}

export function watchGames(): void {
  if (!HAS_SERVER) return;
  let polls = 0;
  function poll(all: boolean, hasBeenAway = false) {
    // The game on screen has its own feed.
    const wanted = seats.value.games.filter(isOwn).filter(({ id, done }) => {
      const { clock, stage } = summaries.value[id] ?? {};
      return !done && id !== route.value[1] && (all || clock !== null || stage === 'waiting');
    });
    void refreshGames(wanted);
    for (const place of seats.value.clubs) void followRound(place);
    if (!all) return;
    void refreshOwnGames(hasBeenAway);
    void claimAll();
  }
  const catchUp = () => poll(true, true);
  function pollMissing() {
    const wanted = seats.value.games.filter(
      ({ id, done, missingSince }) =>
        missingSince && !done && id !== route.value[1] && summaries.value[id]?.clock,
    );
    void refreshGames(wanted);
  }
  for (const source of [summaries, seats, challenges]) source.listen(callPlayer);
  account.listen(catchUp);
  setInterval(() => poll(++polls % UNHURRIED_POLLS === 0), POLL_MS);
  setInterval(pollMissing, MISSING_POLL_MS);
  addEventListener('online', catchUp);
  document.addEventListener('visibilitychange', () => document.hidden || catchUp());
  sendPendingTurns();
  catchUp();
}
