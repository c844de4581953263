// The routes of online games and clubs, and the shapes of their answers.

import { type Fields, isFields } from '../../base/checks';
import type {
  Abandonment,
  Action,
  Ending,
  Result,
  RulesName,
  Side,
  Stage,
} from '../../terms/constants';
import { type Answer, askServer } from './ask-server';
import { HALL_ADDRESS } from './hall-api';

export const HAS_SERVER = HALL_ADDRESS !== undefined;

export interface Terms {
  rules: RulesName;
  clock: { seconds: number; increment: number } | null;
}

export interface Revised {
  id: string;
  revision: number;
}

/** Each side's field holds its player's name. */
export interface Summary extends Revised, Terms, Record<Side, string | null> {
  stage: Stage;
  played: number;
  position: string;
  toMove: Side;
  result: Result;
  reason: Ending | Abandonment | null;
  /** The rematch. */
  next: string | null;
  club: string | null;
}

export type Offer = 'draw' | 'takeBack' | 'rematch' | 'vela';

/** Its times are in milliseconds. */
export interface GameState extends Summary {
  turns: string[];
  clocks: Record<Side, number> | null;
  running: boolean;
  /** Until the mover's clock is charged. */
  delay: number;
  connected: Record<Side, boolean>;
  claimIn: number | null;
  /** Until a first turn is too late. */
  firstTurnIn: number | null;
  offers: Record<Offer, Side | null>;
  /** The side whose offer the last turn cancelled. */
  cancelled: Record<'draw' | 'takeBack', Side | null>;
  takeBacks: number;
  score: Record<Side, number>;
  actions: Record<Side, Action[]>;
}

/** A network's sign-in page may answer in our server's place, but not with JSON that has an id. */
const hasId = (body: unknown): body is Fields => isFields(body) && typeof body.id === 'string';

export const addressIn = (path: string) => `api/${path}`;

/** With a body it is a POST. */
export const ask = <Value>(path: string, token?: string, body?: object) =>
  askServer<Value>(addressIn(path), hasId, { token, body });

/** It may be only for now: the server says the same of what the host has hidden. */
export const isMissing = (answer: Answer<unknown>) =>
  answer.kind === 'refused' && answer.refusal.code === 'not_found';

/** With no ids, those of the lobby. */
export const fetchGames = (ids?: string[]) =>
  askServer<{ games: (Summary & Pick<GameState, 'connected'>)[] }>(
    addressIn(ids ? `games?ids=${ids}` : 'games'),
    (body) => isFields(body) && Array.isArray(body.games) && body.games.every(hasId),
  );

/** It could be an id or a token, and so is safe in an address or a header. */
export const isWord = (text = '') => /^\w{1,64}$/.test(text);
