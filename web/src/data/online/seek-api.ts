// The routes of seeks.

import * as v from 'valibot';
import type { Api } from '../../terms';
import { askAsPlayer, ownKeyIfAny } from '../player/account';
import { askServer } from '../server/ask-server';
import { addressIn, type Terms } from '../server/online-api';

export type Seek = Api['Seek'];
export type Seekers = Api['Seeks'];

export interface SeekTerms extends Terms {
  rated: boolean;
}

export const areSameTerms = (a: SeekTerms, b: SeekTerms) =>
  a.rules === b.rules &&
  a.rated === b.rated &&
  a.clock?.seconds === b.clock?.seconds &&
  a.clock?.increment === b.clock?.increment;

/** Asking twice gives one seek, which other terms replace. */
export const postSeek = ({ rules, clock, rated }: SeekTerms, bots: boolean) =>
  askAsPlayer<Seek>('seeks', { rules, clock, rated, bots });

/** It also keeps the seek alive. */
export const pollSeek = (id: string) => askAsPlayer<Seek>(`seeks/${id}`);

/** If the answer has a game, the pairing came first. */
export const cancelSeek = (id: string) =>
  askAsPlayer<Seek>(`seeks/${id}/actions`, { action: 'cancel' });

/** For a page that is going. The request outlives it. */
export const pauseSeek = (id: string) =>
  askServer(addressIn(`seeks/${id}/actions`), v.unknown(), {
    body: { action: 'pause' },
    token: ownKeyIfAny(),
    outlivesPage: true,
  });

const SEEKERS = v.object({ waiting: v.array(v.object({})) });

/** The player's own seek is left out. */
export const fetchSeekers = () =>
  askServer<Seekers>(addressIn('seeks'), SEEKERS, { token: ownKeyIfAny() });
