import * as v from 'valibot';
import { askServer } from '../../data/server/ask-server';
import { language } from '../../messages';
import { host as en } from '../../messages/en/host';
import { host as fr } from '../../messages/fr/host';
import { host as mg } from '../../messages/mg/host';
import type { Api } from '../../terms';

export type Overview = Api['Overview'];
export type NameInUse = Overview['entries'][number];
export type UnapprovedName = Overview['waiting'][number];

export const KINDS = ['players', 'entries', 'games', 'clubs', 'collections'] as const;

export interface Order {
  action: string;
  subject?: string;
  name?: string;
}

/** Gives whether it was done. */
export type Act = (order: Order) => Promise<boolean>;

const OVERVIEW = v.object({ entries: v.array(v.unknown()) });

export const askAsHost = (secret: string, find: string, order?: Order) =>
  askServer<Overview>(`api/host?find=${encodeURIComponent(find)}`, OVERVIEW, {
    token: secret,
    body: order,
  });

export const hostWords = () => ({ en, fr, mg })[language.value];
