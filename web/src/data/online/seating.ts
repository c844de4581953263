// Taking and keeping places in games and clubs.

import { Observable } from '../../base/observable';
import { type Api, SIDES } from '../../terms';
import {
  type ClubSeat,
  clubSeats,
  gameSeats,
  joinings,
  type Key,
  type Seat,
  seats,
} from '../documents/seats';
import { account, askAsPlayer, ownKeyIfAny, playerName } from '../player/account';
import { sendWaitingName } from '../player/naming';
import { route } from '../route';
import { to } from '../routes';
import type { Answer } from '../server/ask-server';
import {
  ask,
  type ClubState,
  type GameState,
  pairingOf,
  type Summary,
  type Terms,
} from '../server/online-api';
import { randomHex } from '../store/collection';

/** The server keeps a hidden game in play for so long. */
const MISSING_MS = 30 * 86_400_000;

/** A seat that came in someone else's export, or was an earlier player's, is not this player's. */
export const isOwn = ({ token, player }: Seat | ClubSeat) =>
  token !== '' || player === account.value?.id;

const ifOwn = <Held extends Seat | ClubSeat>(held?: Held) =>
  held && isOwn(held) ? held : undefined;

export const seatIn = (id: string) => ifOwn(gameSeats.value.get(id));
export const placeIn = (id: string) => ifOwn(clubSeats.value.get(id));

/** What to send as the bearer, for a seat's token. A watcher sends the key, which opens a class's games. */
export const bearerFor = (token?: string) => token || ownKeyIfAny();

/** The token of a member's games. */
export const memberToken = ({ token, player }: ClubSeat) => (player ? '' : token);

/** The seat may have been claimed without this device hearing of it, so the key is tried too. */
export async function askAtSeat<Value>(path: string, token: string, body?: object) {
  if (token) {
    const answer = await ask<Value>(path, token, body);
    const isVoid = answer.kind === 'refused' && answer.refusal.code === 'wrong_token';
    if (!isVoid || !ownKeyIfAny()) return { answer, token };
  }
  return { answer: await askAsPlayer<Value>(path, body), token: '' };
}

/** If the seat is known already, all else that is known of it stays, such as a turn on its way. */
export function keepSeat(seat: Seat): void {
  const known = seatIn(seat.id);
  const player = seat.token ? undefined : account.value?.id;
  const kept = known?.side === seat.side ? known : undefined;
  gameSeats.change(seat.id, () => ({ at: Date.now(), ...kept, ...seat, player }));
}

/** For a seat of the player's that the server shows to be a guest's, as after a restored backup. */
function asBeforeClaim(id: string) {
  const token = account.value?.lost === 'shutOut' ? undefined : joinings.value.get(id)?.token;
  return token ? { token, player: undefined } : {};
}

/** Keeps a seat that the server shows to be the player's, on whichever device it was taken. */
export function adoptSeat(game: Summary): void {
  const { id, players, club, stage } = game;
  const own = account.value?.id;
  const side = SIDES.find((one) => own && players[one]?.id === own);
  const known = seatIn(id);
  if (side && (!known || (known.token && known.side === side)))
    keepSeat({ id, token: '', side, club: club ?? undefined });
  else if (known?.player && stage !== 'ended' && game[known.side] && !players[known.side])
    changeSeat(id, asBeforeClaim(id));
}

export const changeSeat = (id: string, change: Partial<Seat>) =>
  gameSeats.change(id, (seat) => seat && { ...seat, ...change });

/** A hidden game cannot be told from a deleted one, so it is waited for. */
export function noteMissing(id: string): void {
  const seat = seatIn(id);
  if (!seat || seat.done) return;
  if (!seat.missingSince) changeSeat(id, { missingSince: Date.now() });
  else if (Date.now() - seat.missingSince > MISSING_MS) changeSeat(id, { done: true });
}

export const isOpen = ({ done, missingSince }: Seat) => !done && !missingSince;

export const hasGameUnderWay = ({ games } = seats.value) =>
  games.some((seat) => isOwn(seat) && isOpen(seat));

export const keepPlace = (place: Omit<ClubSeat, 'seenAt'>) =>
  clubSeats.change(place.id, () => ({ ...place, seenAt: Date.now() }));

/** Keeps a membership that the server shows to be the player's. An organiser keeps the token. */
export function adoptPlace(id: string, name: string, member: number): void {
  const known = placeIn(id);
  const player = account.value?.id;
  if (!known) keepPlace({ id, token: '', player, name, organises: false, member });
  else if (known.player !== player && (known.member ?? member) === member)
    changePlace(id, { token: known.organises ? known.token : '', player, member });
}

export const changePlace = (id: string, change: Partial<ClubSeat>) =>
  clubSeats.change(id, (place) => place && { ...place, ...change });

/** It is always the same, so that asking twice takes one seat. */
function tokenToJoin(id: string): string {
  const token = joinings.value.get(id)?.token ?? randomHex(16);
  joinings.change(id, () => ({ id, token }));
  return token;
}

/** Asks as the player. Under `guestName`, or with no account to be had, it asks as a guest. */
async function askForSeat<Value>(path: string, body: object, guestName?: string, asGuest = {}) {
  if (guestName === undefined) await sendWaitingName();
  return guestName === undefined && ownKeyIfAny()
    ? askAsPlayer<Value>(path, body)
    : ask<Value>(path, undefined, { ...body, ...asGuest, name: guestName ?? playerName.value });
}

function keepGiven(answer: Answer<Api['Seat']>) {
  if (answer.kind === 'done') keepSeat({ ...answer.value, token: answer.value.token ?? '' });
  return answer;
}

export interface GameWish extends Terms {
  side?: string | undefined;
  listed?: boolean;
  rated?: boolean;
  /** The id of the only player who may join. */
  opponent?: string;
}

/** In place of the id of a game that is being made. */
const NEXT_GAME = 'next';

/** A listed game may meet an equal challenge, and so be under way at once. */
export async function makeGame(wish: GameWish, guestName?: string) {
  // The server cannot tell one guest's seats from another's, so it might seat this guest twice.
  const meet = !seats.value.games.some((seat) => seat.token && isOpen(seat) && !seat.club);
  const asGuest = { token: tokenToJoin(NEXT_GAME) };
  const answer = keepGiven(await askForSeat('games', { ...wish, meet }, guestName, asGuest));
  if (answer.kind === 'done') joinings.remove(NEXT_GAME);
  return answer;
}

export const joinGame = async (id: string, guestName?: string) =>
  keepGiven(await askForSeat(`games/${id}/join`, {}, guestName, { token: tokenToJoin(id) }));

/** An organiser who joins as a guest keeps one token for both parts. */
export async function joinClub({ id, name }: ClubState, guestName?: string) {
  const place = placeIn(id);
  const token = place?.token ?? tokenToJoin(id);
  const answer = await askForSeat<Api['Membership']>(`clubs/${id}/join`, {}, guestName, { token });
  if (answer.kind !== 'done') return answer;
  const { member } = answer.value;
  if (answer.value.token === null) adoptPlace(id, name, member);
  else keepPlace({ id, token, name, organises: place?.organises ?? false, member });
  return answer;
}

/** Those that await this player's answer, the latest first. */
export const challenges = new Observable<Summary[]>([]);

export const dropChallenge = (id: string) =>
  challenges.set(challenges.value.filter((one) => one.id !== id));

export async function declineChallenge(id: string): Promise<Answer<GameState>> {
  const answer = await askAsPlayer<GameState>(`games/${id}/actions`, { action: 'decline' });
  if (answer.kind !== 'later') dropChallenge(id);
  return answer;
}

/** Keeps the seat that a token opens, if it opens one. */
export async function claimSeat({ id, token: tried }: Key): Promise<Answer<unknown>> {
  const { answer, token } = await askAtSeat<Api['SeatedSide']>(`games/${id}/seat`, tried);
  if (answer.kind === 'done' && seatIn(id)?.token !== token)
    keepSeat({ id, token, side: answer.value.side });
  return answer;
}

export async function claimPlace({ id, token: tried }: Key): Promise<Answer<unknown>> {
  const { answer, token } = await askAtSeat<Api['ClubPart']>(`clubs/${id}/seat`, tried);
  if (answer.kind !== 'done') return answer;
  const name = placeIn(id)?.name ?? '';
  if (token) keepPlace({ ...answer.value, id, token, name });
  else if (answer.value.organises)
    keepPlace({ ...answer.value, id, token, name, player: account.value?.id });
  else if (answer.value.member !== null) adoptPlace(id, name, answer.value.member);
  return answer;
}

/** A club that has not been looked at for so long is no longer asked after. */
const EVENING_MS = 6 * 3_600_000;

export const isTonight = ({ seenAt }: ClubSeat) => Date.now() - seenAt < EVENING_MS;

const isAt = ({ id, token }: ClubSeat, seat?: Seat) =>
  seat?.club === id || (token !== '' && seat?.token === token);

/**
 * Takes the member's seat in a new round, and goes to it from the club or from its last game.
 * If the game `wasHidden`, it goes to a seat that it holds already too, as the clocks run again.
 */
export async function takeNewSeat(
  place: ClubSeat,
  club: ClubState,
  wasHidden = false,
): Promise<void> {
  const { id, member, organises } = place;
  if (place.player && member !== null && club.members[member]?.player === null)
    changePlace(id, asBeforeClaim(id));
  const { game, result } = pairingOf(club, member) ?? {};
  if (!game) return;
  if (seatIn(game) && !wasHidden) return;
  if (!seatIn(game) && (await claimSeat({ id: game, token: memberToken(place) })).kind !== 'done')
    return;
  changeSeat(game, { club: id });
  const [screen, shown = ''] = route.value;
  // The organiser's screen may be on a projector.
  const isWaiting =
    screen === 'club'
      ? shown === id && !organises
      : screen === 'online' && isAt(place, seatIn(shown));
  if (isWaiting && result === '*') location.assign(to('online', game));
}

/** For a member who is between games, and is not looking at the club. */
export async function followRound(place: ClubSeat): Promise<void> {
  const isPlaying = seats.value.games.some((seat) => isAt(place, seat) && isOpen(seat));
  if (
    place.member === null ||
    !isOwn(place) ||
    !isTonight(place) ||
    isPlaying ||
    route.value[1] === place.id
  )
    return;
  const answer = await ask<ClubState>(`clubs/${place.id}`, ownKeyIfAny());
  if (answer.kind !== 'done') return;
  await takeNewSeat(place, answer.value);
  // A class names its last tournament for as long as it has no other.
  if (answer.value.class && answer.value.finished) changePlace(place.id, { seenAt: 0 });
}
