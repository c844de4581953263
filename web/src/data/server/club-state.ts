import type { Api } from '../../terms';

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
