import type { Result } from '../../terms/constants';
import type { Revised, Summary, Terms } from './online-api';

/** Its players are numbers in the list of members. With no Black, it is a rest. */
export interface Pairing {
  white: number;
  black: number | null;
  result: Result;
  /** By the organiser. */
  entered: boolean;
  /** There is none at a wooden board, nor while the host hides it. */
  game: string | null;
  forfeit?: true;
  hidden?: true;
}

export interface ClubState extends Revised, Terms {
  name: string;
  finished: boolean;
  system: 'allPlayAll' | 'swiss';
  plannedRounds: number;
  members: { name: string; present: boolean; hasDevice: boolean }[];
  rounds: Pairing[][];
  standings: { member: number; rank: number; points: number; tieBreak: number }[];
  /** Those of the last round. */
  games: Summary[];
}

export const nameIn = ({ members }: ClubState, member: number | null) =>
  members[member ?? -1]?.name ?? '';

export const isWooden = ({ game, hidden }: Pairing) => !game && !hidden;

export const pairingOf = ({ rounds }: ClubState, member: number | null) =>
  member === null
    ? undefined
    : rounds.at(-1)?.find(({ white, black }) => white === member || black === member);
