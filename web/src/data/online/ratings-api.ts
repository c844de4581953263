// The routes of players' pages and the ranking.

import * as v from 'valibot';
import type { Api, RatedRules } from '../../terms';
import { account, askAsPlayer, ownKeyIfAny } from '../player/account';
import { askServer } from '../server/ask-server';
import { addressIn, ask } from '../server/online-api';

export type PlayerPage = Api['PlayerPage'];

const RANKING = v.object({ players: v.array(v.unknown()) });

/** The page is public, so a device whose key is refused still gets it, as a guest would. */
export async function fetchPlayer(id: string) {
  const answer = ownKeyIfAny() ? await askAsPlayer<PlayerPage>(`players/${id}`) : undefined;
  return answer && ownKeyIfAny() ? answer : ask<PlayerPage>(`players/${id}`);
}

export const fetchRanking = (rules: RatedRules) =>
  askServer<Api['Ranking']>(
    addressIn(`rankings?rules=${rules}&player=${account.value?.id ?? ''}`),
    RANKING,
  );

export const setBlocked = (player: string, isBlocked: boolean) =>
  askAsPlayer(
    `players/${account.value?.id}/actions`,
    { action: isBlocked ? 'block' : 'unblock', player },
    v.object({}),
  );
