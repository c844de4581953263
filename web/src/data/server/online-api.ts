// The routes of online games and clubs.

import * as v from 'valibot';
import type { Api } from '../../terms';
import { type Answer, askServer, bearer, WITH_ID } from './ask-server';
import { HALL_ADDRESS } from './hall-api';

export const HAS_SERVER = HALL_ADDRESS !== undefined;

export type Summary = Api['GameSummary'];
export type GameState = Api['Game'];
export type Terms = Pick<Summary, 'rules' | 'clock'>;
export type Revised = Pick<Summary, 'id' | 'revision'>;

const GAMES = v.object({ games: v.array(WITH_ID) });

export const addressIn = (path: string) => `api/${path}`;

/** With a body it is a POST. */
export const ask = <Value>(path: string, token?: string, body?: object) =>
  askServer<Value>(addressIn(path), WITH_ID, { token, body });

/** It may be only for now: the server says the same of what the host has hidden. */
export const isMissing = (answer: Answer<unknown>) =>
  answer.kind === 'refused' && answer.refusal.code === 'not_found';

/** With no ids, those of the lobby. A class's games are given only for a `key` of that class. */
export const fetchGames = (ids?: string[], key?: string) =>
  askServer<Api['Games']>(addressIn(ids ? `games?ids=${ids}` : 'games'), GAMES, { token: key });

/** For a file that a plain link cannot fetch, as it needs a key. */
export const fetchFile = (path: string, key?: string) =>
  fetch(addressIn(path), { headers: bearer(key) })
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);

/** It could be an id or a token, and so is safe in an address or a header. */
export const isWord = (text = '') => /^\w{1,64}$/.test(text);

/** Its players are numbers in the list of members. With no Black, it is a rest. */
export type Pairing = Api['Pairing'];
export type ClubState = Api['Club'];

export const nameIn = ({ members }: ClubState, member: number | null) =>
  members[member ?? -1]?.name ?? '';

export const isWooden = ({ game, hidden }: Pairing) => !game && !hidden;

export const pairingOf = ({ rounds }: ClubState, member: number | null) =>
  member === null
    ? undefined
    : rounds.at(-1)?.find(({ white, black }) => white === member || black === member);
